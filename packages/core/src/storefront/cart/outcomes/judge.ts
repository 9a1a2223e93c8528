import type { HandcartError } from '../../../errors/error'
import { isInconclusive } from '../../../errors/outage'
import type { AddEdit, Edit, LineEdit } from '../edits/edits'
import { hasCoupon, hasSetting, isOtherCart, lineOf } from '../edits/targets'
import { buyable } from '../wire/to-lines'
import { cartError, lineNotFound, outcomeUnknown, shortOfStock } from './errors'
import { explainRefusal, judgeAdds } from './judge-lines'
import { stockProblem } from './stock'
import type { Evidence, Judgement } from './types'

const APPLIED: Judgement = { verdict: 'applied' }

function refused(error: HandcartError): Judgement {
  return { verdict: 'refused', error }
}

/** Judges a repeatable edit by the resulting cart. Returns undefined if the cart proves nothing. */
function judgeByCart(edit: Edit, edits: Edit[], evidence: Evidence): Judgement | undefined {
  const { before, after, failure } = evidence
  // Of several notes in one request, the last one counts.
  const last = edits.at(-1) as Edit
  if (!after) return undefined
  // A clear replaces the cart by design, so compare its `cartId` with the cart from before it.
  if (isOtherCart(edit.kind === 'clear' ? before : after, edit)) return refused(lineNotFound())
  const appliedIf = (shown: boolean): Judgement | undefined => (shown ? APPLIED : undefined)

  switch (edit.kind) {
    case 'quantity': {
      const line = lineOf(after, edit)
      if (!line) return refused(lineNotFound())
      const sent = (edits as LineEdit[]).filter(({ target }) => target === edit.target).pop()
      if (buyable(line) === sent?.quantity) return APPLIED
      if (failure) return undefined
      if (buyable(line) >= edit.quantity) return APPLIED
      const arrived = buyable(line) - (lineOf(before, edit)?.quantity ?? 0)
      const stock = stockProblem(after, line, edit.quantity, { arrived, inCart: line.quantity })
      return refused(shortOfStock(stock))
    }
    case 'remove':
      return appliedIf(!lineOf(after, edit))
    case 'coupon':
      return appliedIf(hasCoupon(after, edit.code))
    case 'giftCard':
      return appliedIf(edit.code ? !!after.giftCard && !before.giftCard : !after.giftCard)
    case 'note':
      return appliedIf(!failure || hasSetting(after, last))
    case 'clear':
      return appliedIf(!after.id || after.id !== before.id)
    default:
      return appliedIf(!failure)
  }
}

/** True for a refusal that says that the cart is as the edit wants it, as after a late request. */
function isAlreadyDone(edit: Edit, { code = '' }: Partial<HandcartError> = {}): boolean {
  if ('code' in edit && edit.code) return code === 'COUPON_ALREADY_EXISTS'
  return (
    /remove|clear|coupon|giftCard/.test(edit.kind) && /CART_NOT_FOUND|NOT_FOUND_IN_CART/.test(code)
  )
}

/** Decides the outcome of each edit in one request. It is a pure function. */
export function judgeEdits(edits: Edit[], evidence: Evidence): Judgement[] {
  const { after, failure } = evidence
  const wasRefused = !!failure && !isInconclusive(failure)
  // Skip the count if Wix refused the add, because any increase then came from somewhere else.
  if (edits[0]?.kind === 'add' && !wasRefused) {
    if (after) return judgeAdds(edits as AddEdit[], { ...evidence, after })
    return edits.map(() => ({
      verdict: 'unknown',
      error: outcomeUnknown(failure as HandcartError),
    }))
  }
  return edits.map((edit) => {
    const proven = judgeByCart(edit, edits, evidence)
    if (proven) return proven
    if (edits.length === 1 && isAlreadyDone(edit, failure)) return APPLIED
    if (!failure) return refused(cartError('EDIT_IGNORED', `Wix ignored the ${edit.kind} edit`))
    // One bad edit fails the whole request, so a refused batch is retried in smaller parts.
    if (!wasRefused || edits.length > 1) return { verdict: 'retry', error: failure }
    return refused(explainRefusal(edit, after ?? evidence.before, failure))
  })
}

import type { HandcartError } from '../../http/error'
import { isInconclusive } from '../../http/outage'
import type { Cart } from './api'
import type { AddEdit, Edit, LineEdit } from './edits'
import { lineNotFound, outcomeUnknown, shortOfStock } from './errors'
import { explainRefusal, inStock, judgeAdds } from './judge-lines'
import { refusal, stockProblem } from './refusal'
import { hasCoupon, isOtherCart, lineOf } from './targets'

/** All that is known about one request. */
export interface Evidence {
  before: Cart
  /** The answer, or a read made after the failure. Missing when there is neither. */
  after?: Cart
  failure?: HandcartError
  isV1?: boolean
}

/** `retry` means that sending the edit again is safe. `error` is what its promise would reject with. */
export interface Judgement {
  verdict: 'applied' | 'refused' | 'retry' | 'unknown'
  error?: HandcartError
}

const APPLIED: Judgement = { verdict: 'applied' }

function refused(error: HandcartError): Judgement {
  return { verdict: 'refused', error }
}

/** What the cart proves about an edit that is safe to repeat. Gives nothing if it does not show. */
function judgeByCart(edit: Edit, edits: Edit[], evidence: Evidence): Judgement | undefined {
  const { before, after, failure } = evidence
  // Of several notes in one request, the last one counts.
  const last = edits.at(-1) as Edit
  if (!after) return undefined
  // A cart that follows a clear is new because of it.
  if (isOtherCart(edit.kind === 'clear' ? before : after, edit)) return refused(lineNotFound())
  const appliedIf = (shown: boolean): Judgement | undefined => (shown ? APPLIED : undefined)

  switch (edit.kind) {
    case 'quantity': {
      const line = lineOf(after, edit)
      if (!line) return refused(lineNotFound())
      const sent = (edits as LineEdit[]).filter(({ target }) => target === edit.target).pop()
      if (inStock(line) === sent?.quantity) return APPLIED
      if (failure) return undefined
      if (inStock(line) >= edit.quantity) return APPLIED
      const arrived = inStock(line) - (lineOf(before, edit)?.quantity ?? 0)
      return refused(shortOfStock(stockProblem(line, edit.quantity, arrived)))
    }
    case 'remove':
      return appliedIf(!lineOf(after, edit))
    case 'coupon':
      return appliedIf(hasCoupon(after, edit.code))
    case 'giftCard':
      return appliedIf(edit.code ? !!after.giftCard && !before.giftCard : !after.giftCard)
    case 'note':
      return appliedIf(!failure || (last.kind === 'note' && (after.note ?? '') === last.note))
    case 'clear':
      return appliedIf(!after.id || after.id !== before.id)
    default:
      return appliedIf(!failure)
  }
}

/** Says what became of each edit of one request. It is pure. */
export function judgeEdits(edits: Edit[], evidence: Evidence): Judgement[] {
  const { after, failure } = evidence
  const wasRefused = !!failure && !isInconclusive(failure)
  // After a refusal, more of an item can only have come from elsewhere.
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
    if (!failure)
      return refused(refusal('EDIT_IGNORED', `The platform ignored the ${edit.kind} edit`))
    // One bad edit fails the request that it shares with good ones.
    if (!wasRefused || edits.length > 1) return { verdict: 'retry', error: failure }
    return refused(explainRefusal(edit, after ?? evidence.before, failure))
  })
}

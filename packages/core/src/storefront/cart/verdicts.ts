import type { HandcartError } from '../../http/error'
import { type Cart, refusal } from './api'
import { type Edit, type EditOf, findLine } from './edits'
import type { Item } from './items'
import { hasCoupon } from './send-edits'
import type { CartLine } from './types'

/** The carts on either side of a request. */
export interface Evidence {
  before: Cart
  after: Cart
  /** The request failed, and `after` comes from a read. */
  failed: boolean
  lowersSilently?: boolean
}

type Verdict = HandcartError | undefined

function shortOfStock({ name, quantity }: CartLine): HandcartError {
  return refusal('INSUFFICIENT_INVENTORY', `Only ${quantity} of ${name} in stock`)
}

function judgeAdds(edits: EditOf<'add'>[], evidence: Evidence): Verdict[] {
  const { before, after, failed, lowersSilently } = evidence
  const keys = new Set(edits.flatMap(({ items }) => items.map(({ key }) => key)))
  // The platform may echo a reference in another form, so the product's other lines count too.
  const count = ({ lines }: Cart, { key, catalogReference }: Item): number =>
    lines
      .filter((line) =>
        keys.has(line.key) ? line.key === key : line.productId === catalogReference.catalogItemId,
      )
      .reduce((sum, line) => sum + line.quantity, 0)
  // Lines can have left the cart elsewhere, as when it was paid for.
  const kept = { lines: before.lines.filter(({ id }) => findLine(after, id)) }
  const expected = new Map<string, number>()

  function judge(item: Item): Verdict {
    const had = count(kept, item)
    const has = count(after, item)
    const wanted = (expected.get(item.key) ?? had) + item.quantity
    expected.set(item.key, wanted)
    if (has >= wanted) return undefined
    const line = findLine(after, item.key)
    if (lowersSilently && line && line.quantity === line.availableQuantity)
      return shortOfStock(line)
    // Any other shortfall after a 200 comes from an edit in another tab.
    if (!failed && has && !(lowersSilently && has === had)) return undefined
    const name = item.preview?.name ?? item.catalogReference.catalogItemId
    return refusal(
      'ITEM_NOT_ADDED',
      `${name} was not added: it is sold out, or its product, variant or options are unknown`,
    )
  }
  return edits.map(({ items }) => items.map(judge).find(Boolean))
}

function judgeQuantity(
  edit: EditOf<'quantity'>,
  edits: EditOf<'quantity'>[],
  { after, failed }: Evidence,
): Verdict {
  const line = findLine(after, edit.target)
  if (!line) return refusal('LINE_NOT_FOUND', 'The cart has no such line')
  const sent = edits.filter(({ target }) => target === edit.target).pop()?.quantity
  const met = line.quantity === sent || (!failed && line.quantity >= edit.quantity)
  return met ? undefined : shortOfStock(line)
}

/** Says of each edit why the cart does not show it, or nothing when it does. */
export function judgeEdits(edits: Edit[], evidence: Evidence): Verdict[] {
  const { after, failed } = evidence
  const last = edits.at(-1) as Edit
  const judgeEach = (isShown: (edit: Edit) => boolean): Verdict[] =>
    edits.map((edit) =>
      isShown(edit)
        ? undefined
        : refusal('EDIT_IGNORED', `The platform ignored the ${edit.kind} edit`),
    )

  switch (last.kind) {
    case 'add':
      return judgeAdds(edits as EditOf<'add'>[], evidence)
    case 'quantity':
      return (edits as EditOf<'quantity'>[]).map((edit, _, all) =>
        judgeQuantity(edit, all, evidence),
      )
    case 'remove':
      return judgeEach((edit) => !findLine(after, (edit as EditOf<'remove'>).target))
    case 'coupon':
      return judgeEach(() => hasCoupon(after, last.code))
    case 'note':
      return judgeEach(() => !failed || (after.note ?? '') === last.note)
    case 'clear':
      return judgeEach(() => !after.lines.length)
  }
}

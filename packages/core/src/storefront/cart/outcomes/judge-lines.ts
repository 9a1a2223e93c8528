import { referenceKey } from '../../../ecom/reference-key'
import type { CatalogReference } from '../../../ecom/types/line-item'
import type { HandcartError } from '../../../errors/error'
import { type AddEdit, type Edit, findLine, newLine } from '../edits/edits'
import type { Item } from '../edits/items'
import { contradicts } from '../edits/targets'
import type { CartLine } from '../types'
import type { Cart } from '../wire/cart'
import { buyable } from '../wire/to-lines'
import { itemNotAdded, outcomeUnknown, shortOfStock } from './errors'
import { stockProblem } from './stock'
import type { Evidence, Judgement } from './types'

/** An entry of `invalidItems`, in the error with which Cart V2 refuses an item. */
interface InvalidItem {
  id?: InvalidItem
  catalogReference?: CatalogReference
  availableQuantity?: number
}

/** Wix may add fields to an item's reference or drop some, which gives its line a different key. */
function mayHold(line: CartLine, { catalogReference }: Item): boolean {
  return (
    line.productId === catalogReference.catalogItemId &&
    !contradicts(line.catalogReference?.options, catalogReference.options)
  )
}

/** Judges adds by how many of each item the cart has gained. */
export function judgeAdds(edits: AddEdit[], evidence: Evidence & { after: Cart }): Judgement[] {
  const { before, after, failure } = evidence
  const keys = new Set(edits.flatMap(({ items }) => items.map(({ key }) => key)))

  function counter(lines: CartLine[]): (item: Item) => number {
    const quantities = new Map(lines.map(({ key, quantity }) => [key, quantity]))
    const others = lines.filter(({ key }) => !keys.has(key))
    return (item) =>
      others
        .filter((line) => mayHold(line, item))
        .reduce((sum, line) => sum + line.quantity, quantities.get(item.key) ?? 0)
  }
  // Leave out lines that were removed elsewhere, for example because the cart was paid for.
  const ids = new Set(after.id === before.id ? after.lines.map(({ id }) => id) : [])
  const countBefore = counter(before.lines.filter(({ id }) => ids.has(id)))
  const countAfter = counter(after.lines)
  const expected = new Map<string, number>()

  function judge(item: Item): Judgement {
    const had = countBefore(item)
    const has = countAfter(item)
    const wanted = (expected.get(item.key) ?? had) + item.quantity
    expected.set(item.key, wanted)
    if (failure && has === had) return { verdict: 'retry', error: failure }

    const line =
      findLine(after, item.key) ??
      after.lines.find((each) => mayHold(each, item) && !findLine(before, each.key))
    // Cart V2 can respond 200 with a line whose quantity exceeds the stock.
    const missing = wanted - has + (line ? line.quantity - buyable(line) : 0)
    if (missing <= 0) return { verdict: 'applied' }
    if (line && line.quantity >= (line.availableQuantity ?? Infinity)) {
      const stock = stockProblem(after, line, buyable(line) + missing, {
        arrived: item.quantity - missing,
      })
      return { verdict: 'refused', error: shortOfStock(stock) }
    }
    if (failure) return { verdict: 'unknown', error: outcomeUnknown(failure) }
    // Any other shortfall after a 200 comes from an edit in another tab.
    if (has) return { verdict: 'applied' }
    return { verdict: 'refused', error: itemNotAdded(newLine(item)) }
  }

  return edits.map(({ items }) => {
    const judgements = items.map(judge)
    const retries = judgements.filter(({ verdict }) => verdict === 'retry').length
    // Sending the edit again would double the items that did arrive.
    if (failure && retries && retries < items.length) {
      return { verdict: 'unknown', error: outcomeUnknown(failure) }
    }
    return judgements.find(({ error }) => error) ?? { verdict: 'applied' }
  })
}

/** Adds the details that a page needs, such as the item's name and stock, to Wix's error. */
export function explainRefusal(edit: Edit, cart: Cart, failure: HandcartError): HandcartError {
  const entries = failure.details?.applicationError?.data?.invalidItems as InvalidItem[] | undefined
  const entry = entries?.[0] ?? {}
  const { catalogReference } = entry.id ?? entry
  const key = catalogReference && referenceKey(catalogReference)
  const item = 'items' in edit && (edit.items.find((each) => each.key === key) ?? edit.items[0])
  const line = item
    ? (findLine(cart, item.key) ?? newLine(item))
    : 'target' in edit && findLine(cart, edit.target)

  if (item && line && failure.code === 'ITEM_NOT_FOUND_IN_CATALOG')
    return itemNotAdded(line, failure)
  if (!line || failure.code !== 'INSUFFICIENT_INVENTORY') return failure
  const requested = 'target' in edit ? edit.quantity : line.quantity + (item as Item).quantity
  // Wix omits the quantity when it is 0.
  const available = entries ? (entry.availableQuantity ?? 0) : line.availableQuantity
  const inCart = 'target' in edit ? line.quantity : undefined
  return shortOfStock(stockProblem(cart, line, requested, { available, inCart }), failure)
}

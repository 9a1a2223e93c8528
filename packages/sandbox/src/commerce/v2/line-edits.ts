import {
  type Input,
  optionalObject,
  readStrings,
  requireString,
  violation,
} from '../../kernel/body'
import {
  type CustomLineLayout,
  customLineReader,
  readAdditions,
  readEach,
  readQuantity,
} from '../cart/input'
import { editLines } from '../cart/line-editor'
import { lookUp } from '../cart/lines'
import { type Cart, type Line, MAX_LINES, MAX_LINES_PER_CALL, MAX_QUANTITY } from '../cart/model'
import { refusal } from '../refusals'
import type { Edit } from '../shop'
import type { Wire } from '../wire'

const customLineLayout: CustomLineLayout = {
  name: 'name.original',
  quantity: 'quantityInfo.requestedQuantity',
  available: 'quantityInfo.availableQuantity',
  price: 'pricing.price.amount',
  fullPrice: 'pricing.fullPrice.amount',
  image: 'attributes.image',
  itemType: 'attributes.itemType',
  physical: 'attributes.physicalProperties',
}

const perCall = { min: 1, max: MAX_LINES_PER_CALL }

function assertSold(invalidItems: Wire[]): void {
  if (invalidItems.length === 0) return
  throw refusal('ITEM_NOT_FOUND_IN_CATALOG', 'The catalog has no such item.', { invalidItems })
}

function assertInStock(lines: Line[], identify: (line: Line) => Wire): void {
  const short = lines.filter((line) => line.requested > line.available)
  if (short.length === 0) return
  const description = short.map(({ item, available }) => `${item.name}: ${available} in stock.`)
  throw refusal('INSUFFICIENT_INVENTORY', description.join(' '), {
    invalidItems: short.map((line) => ({
      id: identify(line),
      requestedQuantity: line.requested,
      availableQuantity: line.available,
    })),
  })
}

function assertInCart(cart: Cart, ids: string[]): void {
  const present = new Set(cart.lines.map((line) => line.id))
  const lineItemIds = ids.filter((id) => !present.has(id))
  if (lineItemIds.length === 0) return
  throw refusal('LINE_ITEM_NOT_FOUND_IN_CART', 'The cart has no such line item.', { lineItemIds })
}

/** Adds all of a request's items, if it has any. Guess: one bad item fails a whole add. */
export const addItems: Edit = (shop, cart, input, caller) => {
  const additions = readAdditions(input.catalogItems, 'catalogItems', MAX_LINES)
  const read = customLineReader(shop, caller, customLineLayout)
  const customLines = readEach(input.customItems, 'customItems', { max: MAX_LINES }, read)

  const unknown = additions.filter(({ reference }) => !lookUp(shop, reference))
  assertSold(unknown.map(({ reference }) => ({ catalogReference: reference })))
  const lines = editLines(shop, cart)
  const added = new Set<string>()
  for (const [index, addition] of additions.entries()) {
    const line = lines.lineFor(addition)
    if (!line) continue
    if (line.requested > MAX_QUANTITY) {
      const description = `would raise the line above ${MAX_QUANTITY}`
      throw violation(`catalogItems[${index}].quantity`, description, 'MAX')
    }
    added.add(lines.put(line).id)
  }
  for (const line of customLines) added.add(lines.put(line).id)
  if (shop.context.settings.refusedAdds === 'line') return
  const changed = cart.lines.filter((line) => added.has(line.id))
  assertInStock(changed, (line) => ({ catalogReference: line.reference }))
}

export const addLineItems: Edit = (shop, cart, input, caller) => {
  const hasEntries = (list: unknown): boolean => Array.isArray(list) && list.length > 0
  addItems(shop, cart, input, caller)
  if (!hasEntries(input.catalogItems) && !hasEntries(input.customItems)) {
    throw refusal('NO_LINE_ITEMS_TO_ADD', 'Give at least one catalog item or custom item.')
  }
}

export const removeLineItems: Edit = (_shop, cart, input) => {
  const ids = readStrings(input.lineItemIds, 'lineItemIds', perCall)
  assertInCart(cart, ids)
  const removed = new Set(ids)
  cart.lines = cart.lines.filter((line) => !removed.has(line.id))
}

/** The new quantity of each line, by id. */
function readUpdates(input: Input): Map<string, number> {
  const updates = readEach(input.lineItems, 'lineItems', perCall, (entry, path) => {
    const id = requireString(entry.lineItemId, `${path}.lineItemId`)
    const quantity = optionalObject(entry.quantity, `${path}.quantity`)
    if (!quantity) {
      throw refusal('EMPTY_LINE_ITEM_UPDATES', 'An update changes nothing.', { lineItemIds: [id] })
    }
    return [id, readQuantity(quantity.newQuantity, `${path}.quantity.newQuantity`)] as const
  })
  const ids = updates.map(([id]) => id)
  const duplicateLineItemIds = [...new Set(ids.filter((id, index) => ids.indexOf(id) !== index))]
  if (duplicateLineItemIds.length > 0) {
    const description = 'A line item is updated more than once.'
    throw refusal('DUPLICATE_LINE_ITEM_UPDATES', description, { duplicateLineItemIds })
  }
  return new Map(updates)
}

export const updateLineItems: Edit = (shop, cart, input) => {
  const quantities = readUpdates(input)
  assertInCart(cart, [...quantities.keys()])
  // All quantities change before any is checked, as one line may free the stock that another takes.
  cart.lines = cart.lines.map((line) => ({
    ...line,
    requested: quantities.get(line.id) ?? line.requested,
  }))
  const lines = editLines(shop, cart)
  const updated = cart.lines
    .filter((line) => quantities.has(line.id))
    .map((line) => lines.withQuantity(line, line.requested))
  assertSold(updated.filter((line) => line.removed).map((line) => ({ lineItemId: line.id })))
  assertInStock(updated, (line) => ({ lineItemId: line.id }))
  for (const line of updated) lines.put(line)
}

import { type Call, notFound } from '../../access'
import { attempt, type BulkResult } from '../../bulk'
import type { Product, Stock, Variant } from '../../model'
import type { CatalogState } from '../../state'
import { changeStock } from '../../stock-changes'
import { checkRevision } from '../input'
import { outcomeFor } from '../inventory/items'
import { createdStock, updatedStock } from '../inventory/levels'
import type { VariantInput } from './variant-input'

/** An item that is sent without its id replaces the one that the variant has. */
function stockFor(
  variant: Variant,
  { id, revision, level }: NonNullable<VariantInput['inventoryItem']>,
  now: number,
): Stock {
  if (!id) return createdStock(level, now)
  if (id !== variant.record?.id) throw notFound('inventory item', id)
  checkRevision(variant.record, revision)
  return updatedStock(variant, level, now)
}

/** Writes the inventory items of a product that was just saved, and adds how each went to `results`. */
export function saveInventory(
  state: CatalogState,
  call: Call,
  product: Product,
  given: VariantInput[],
  results: BulkResult[],
): void {
  const outcome = outcomeFor(state, call)
  const changes = new Map<Variant, Stock>()
  given.forEach(({ inventoryItem }, i) => {
    const variant = product.variants[i]
    if (!variant || !inventoryItem) return
    const result = attempt(results.length, { id: inventoryItem.id }, () => {
      const stock = stockFor(variant, inventoryItem, state.context.clock.now())
      changes.set(variant, stock)
      return outcome({ product, variant: { ...variant, ...stock } })
    })
    results.push(result)
  })
  if (changes.size === 0) return
  changeStock(state, product, { reason: 'MANUAL', caller: call.caller }, () => {
    for (const [variant, stock] of changes) Object.assign(variant, stock)
  })
}

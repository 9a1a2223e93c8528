import { isDeepStrictEqual } from 'node:util'
import type { PlatformEvent } from '../../kernel/context'
import { stableId } from '../ids'
import type { Product, Variant } from '../model'
import type { CatalogState } from '../state'
import { isInStock, preordersLeft } from '../stock'
import { projection } from './fields'
import { productView } from './product-view'
import { inventorySummary } from './summaries'

const PREFIX = 'wix.stores.catalog.v3.'

function levelOf(product: Product, variant: Variant): object {
  const { trackQuantity, preorder } = product
  const whenGone = preordersLeft(product, variant) > 0 ? 'PREORDER' : 'OUT_OF_STOCK'
  return {
    trackQuantity,
    ...(trackQuantity ? { quantity: variant.quantity } : { inStock: variant.inStock }),
    availabilityStatus: isInStock(product, variant) ? 'IN_STOCK' : whenGone,
    preorderInfo: preorder ?? { enabled: false },
  }
}

/** V3 has an inventory item for each variant, where V1 has one for each product. */
function inventoryItemView(
  product: Product,
  variant: Variant,
): { id: string } & Record<string, unknown> {
  const { count = 0, at = product.createdAt } = product.stockChange ?? {}
  return {
    id: stableId('inventory item', variant.id),
    revision: String(count + 1),
    createdDate: new Date(product.createdAt).toISOString(),
    updatedDate: new Date(at).toISOString(),
    productId: product.id,
    variantId: variant.id,
    locationId: stableId('default location'),
    ...levelOf(product, variant),
  }
}

export function v3StockEvents(
  state: CatalogState,
  before: Product,
  after: Product,
  reason: string,
): PlatformEvent[] {
  const events: PlatformEvent[] = []
  const add = (
    name: string,
    kind: PlatformEvent['kind'],
    entityId: string,
    payload: object,
  ): void => {
    events.push({ type: PREFIX + name, kind, entityId, payload })
  }
  after.variants.forEach((variant, i) => {
    const old = before.variants[i] ?? variant
    if (isDeepStrictEqual(levelOf(before, old), levelOf(after, variant))) return
    const item = inventoryItemView(after, variant)
    const inStock = isInStock(after, variant)
    add('inventory_item_updated', 'updated', item.id, item)
    add('inventory_item_updated_with_reason', 'action', item.id, { currentEntity: item, reason })
    if (inStock !== isInStock(before, old))
      add('inventory_item_stock_status_updated', 'action', item.id, { inStock })
  })
  // Guess: the product counts as updated when its own `inventory` field changes.
  if (!isDeepStrictEqual(inventorySummary(before), inventorySummary(after))) {
    add(
      'product_updated',
      'updated',
      after.id,
      productView(state, projection(state, [], true), after),
    )
  }
  return events
}

import { dequal } from 'dequal'
import type { PlatformEvent } from '../../kernel/context'
import { itemsOf } from '../locations'
import type { Product, Variant } from '../model'
import type { CatalogState } from '../state'
import { isInStock } from '../stock'
import { projection } from './fields'
import { inventoryItemView } from './inventory/view'
import { productView } from './product-view'
import { inventorySummary } from './summaries'

export const EVENT_PREFIX = 'wix.stores.catalog.v3.'

export function productEvent(
  state: CatalogState,
  kind: 'created' | 'updated' | 'deleted',
  product: Product,
): PlatformEvent {
  const payload = productView(projection(state), product)
  return { type: `${EVENT_PREFIX}product_${kind}`, kind, entityId: product.id, payload }
}

function byItemId(variants: Variant[]): Map<string, Variant> {
  return new Map(variants.flatMap(itemsOf).map((each) => [each.record?.id ?? '', each]))
}

/** An event for each inventory item that was made, changed or deleted between two states of a product. */
export function inventoryEvents(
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
    events.push({ type: `${EVENT_PREFIX}inventory_item_${name}`, kind, entityId, payload })
  }
  const [old, current] = [byItemId(before.variants), byItemId(after.variants)]
  for (const [id, variant] of old) {
    if (!current.has(id)) add('deleted', 'deleted', id, inventoryItemView(state, before, variant))
  }
  for (const [id, variant] of current) {
    const earlier = old.get(id)
    if (earlier?.record === variant.record) continue
    const item = inventoryItemView(state, after, variant)
    if (!earlier) {
      add('created', 'created', id, item)
      continue
    }
    const inStock = isInStock(variant)
    add('updated', 'updated', id, item)
    add('updated_with_reason', 'action', id, { currentEntity: item, reason })
    if (inStock !== isInStock(earlier)) add('stock_status_updated', 'action', id, { inStock })
  }
  return events
}

export function v3StockEvents(
  state: CatalogState,
  before: Product,
  after: Product,
  reason: string,
): PlatformEvent[] {
  const events = inventoryEvents(state, before, after, reason)
  // Guess: a product's update event is raised when its own `inventory` field changes.
  const isSame = dequal(inventorySummary(before), inventorySummary(after))
  return isSame ? events : [...events, productEvent(state, 'updated', after)]
}

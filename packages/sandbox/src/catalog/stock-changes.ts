import type { Caller } from '../kernel/context'
import type { Product } from './model'
import type { CatalogState } from './state'
import { v1StockEvents } from './v1/stock-events'
import { v3StockEvents } from './v3/stock-events'

export interface StockCause {
  reason: 'ORDER' | 'MANUAL' | 'REVERT_INVENTORY_CHANGE'
  caller?: Caller
}

/** Applies a checked change to a product's stock, and announces whatever it altered. */
export function changeStock(
  state: CatalogState,
  product: Product,
  { reason, caller }: StockCause,
  change: () => void,
): void {
  const { context } = state
  const now = context.clock.now()
  const before = structuredClone(product)
  state.products.update(product, () => {
    change()
    product.stockChange = { count: (before.stockChange?.count ?? 0) + 1, at: now }
  })
  const events =
    context.settings.catalog === 'v1'
      ? v1StockEvents(before, product, now)
      : v3StockEvents(state, before, product, reason)
  for (const event of events) context.emit({ ...event, caller })
}

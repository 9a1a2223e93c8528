import type { Caller } from '../kernel/context'
import type { Product, Stock } from './model'
import type { CatalogState } from './state'
import { nextRecord } from './stock'
import { v1StockEvents } from './v1/stock-events'
import { v3StockEvents } from './v3/stock-events'

export const STOCK_REASONS = ['ORDER', 'MANUAL', 'REVERT_INVENTORY_CHANGE'] as const

export interface StockCause {
  reason: (typeof STOCK_REASONS)[number]
  caller?: Caller
}

const LEVEL_KEYS = ['trackQuantity', 'quantity', 'inStock', 'preorder'] as const

function needsNewRevision(before: Stock | undefined, after: Stock): boolean {
  return before?.record === after.record && LEVEL_KEYS.some((key) => before?.[key] !== after[key])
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
  const before = { ...product, variants: product.variants.map((variant) => ({ ...variant })) }
  state.products.update(product, () => {
    change()
    product.stockChangedAt = now
    product.variants.forEach((variant, i) => {
      if (needsNewRevision(before.variants[i], variant)) variant.record = nextRecord(variant, now)
    })
  })
  const events =
    context.settings.catalog === 'v1'
      ? v1StockEvents(before, product, now)
      : v3StockEvents(state, before, product, reason)
  for (const event of events) context.emit({ ...event, caller })
}

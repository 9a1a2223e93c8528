import type { Caller } from '../kernel/context'
import type { Product } from './model'
import type { CatalogState } from './state'

export interface StockCause {
  reason: 'ORDER' | 'MANUAL'
  caller?: Caller
}

export function changeStock(
  state: CatalogState,
  product: Product,
  _cause: StockCause,
  change: () => void,
): void {
  state.products.update(product, change)
}

export { createCartStore } from './create-cart-store'
export type { CartCheckoutOptions, CartStore, CartStoreOptions } from './store-types'
export type { CartEstimateOptions, CartProblem, CartTotals } from './totals/types'
export type {
  CartDelivery,
  CartEvent,
  CartLine,
  CartLinePlan,
  CartState,
  CartStockProblem,
  LineAvailability,
} from './types'

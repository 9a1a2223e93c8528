export { createCartStore } from './create-cart-store'
export type { CartCheckoutOptions, CartStore, CartStoreOptions } from './store-types'
export { type DeliveryMethod, listDeliveryMethods } from './totals/delivery-methods'
export type { CartEstimateOptions, CartProblem, CartTotals, NamedDiscount } from './totals/types'
export type {
  CartDelivery,
  CartEvent,
  CartLine,
  CartLinePlan,
  CartState,
  CartStockProblem,
  LineAvailability,
} from './types'

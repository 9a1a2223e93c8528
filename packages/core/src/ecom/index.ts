export type { Walkable } from '../query/walkable'
export * from './back-in-stock'
export { type CurrentCartOnV2Methods, currentCartOnV2 } from './cart-on-v2/current-cart-on-v2'
export { keepCartV1 } from './cart-on-v2/keep/keep-cart-v1'
export { type CartV2Methods, cartV2 } from './cart-v2'
export {
  CartV2DiscountScope,
  CartV2ItemStatus,
  CartV2ViolationCode,
  CartV2ViolationScope,
  InvalidCouponReason,
} from './cart-v2-enums'
export { type CheckoutMethods, checkout } from './checkout'
export { type CurrentCartMethods, currentCart } from './current-cart'
export { type CurrentCartV2Methods, currentCartV2 } from './current-cart-v2'
export {
  AdditionalFeeSource,
  AppliedDiscountType,
  ChannelType,
  CheckoutUserType,
  ItemAvailabilityStatus,
  ItemTypePreset,
  JurisdictionType,
  PaymentOptionType,
  PickupMethod,
  ShippingChargeType,
  SubscriptionFrequency,
  TaxableAddressType,
  TaxRateType,
  ViolationSeverity,
  WeightUnit,
} from './enums'
export { type OrderBillingMethods, orderBilling } from './order-billing'
export {
  FulfillmentStatus,
  InvoiceStatus,
  OrderActivityType,
  OrderStatus,
  PaymentStatus,
  RefundStatus,
  TransactionStatus,
} from './order-enums'
export { type OrderFulfillmentsMethods, orderFulfillments } from './order-fulfillments'
export { type OrderTransactionsMethods, orderTransactions } from './order-transactions'
export { type OrdersMethods, orders } from './orders'
export * from './recommendations'
export type * from './types/cart'
export type * from './types/cart-v2'
export type * from './types/cart-v2-inputs'
export type * from './types/cart-v2-summary'
export type * from './types/checkout'
export type * from './types/common'
export type * from './types/line-item'
export type * from './types/order'
export type * from './types/order-billing'
export type * from './types/order-changes'
export type * from './types/order-fulfillments'
export type * from './types/order-search'
export type * from './types/order-transactions'
export type * from './types/shipping'
export type * from './types/totals'

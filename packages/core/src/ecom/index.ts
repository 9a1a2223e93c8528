export type { Walkable } from '../query/walkable'
export type {
  BackInStockItemDetails,
  BackInStockNotificationRequest,
  BackInStockNotificationsMethods,
  BackInStockRequestInput,
} from './back-in-stock'
export type { CurrentCartOnV2Methods } from './cart-on-v2/current-cart-on-v2'
export { keepCartV1 } from './cart-on-v2/keep/keep-cart-v1'
export type { CartV2Methods } from './cart-v2'
export {
  CartV2DiscountScope,
  CartV2ItemStatus,
  CartV2ViolationCode,
  CartV2ViolationScope,
  InvalidCouponReason,
} from './cart-v2-enums'
export { checkout, currentCart, currentCartOnV2 } from './checked/carts-v1'
export { cartV2, currentCartV2 } from './checked/carts-v2'
export { orderBilling, orderFulfillments, orders, orderTransactions } from './checked/orders'
export { backInStockNotifications, recommendations } from './checked/shop-extras'
export type { CheckoutMethods } from './checkout'
export type { CurrentCartMethods } from './current-cart'
export type { CurrentCartV2Methods } from './current-cart-v2'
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
export { linesToShip } from './lines-to-ship'
export type { OrderBillingMethods } from './order-billing'
export {
  FulfillmentStatus,
  InvoiceStatus,
  OrderActivityType,
  OrderStatus,
  PaymentStatus,
  RefundStatus,
  TransactionStatus,
} from './order-enums'
export type { OrderFulfillmentsMethods } from './order-fulfillments'
export type { OrderTransactionsMethods } from './order-transactions'
export type { OrdersMethods } from './orders'
export type {
  GetRecommendationOptions,
  GetRecommendationResponse,
  ListAvailableAlgorithmsResponse,
  RecommendationAlgorithm,
  RecommendationsMethods,
} from './recommendations'
export type {
  AddToCurrentCartOptions,
  Cart,
  CartLineItem,
  CartTotalsEstimate,
  CreateCheckoutFromCurrentCartOptions,
  EstimateCurrentCartTotalsOptions,
  LineItemInput,
  LineItemQuantityUpdate,
  UpdateCurrentCartOptions,
} from './types/cart'
export type { CartV2, CartV2LineItem } from './types/cart-v2'
export type {
  AddLineItemsToCurrentCartOptions,
  CalculateCurrentCartOptions,
  CartV2Input,
  CatalogItemInput,
  CouponInput,
  CreateCurrentCartOptions,
  DeliveryMethodInput,
  EstimateCurrentCartOptions,
  GiftCardInput,
  UpdateLineItemsInCurrentCartOptions,
} from './types/cart-v2-inputs'
export type { CartV2Summary, CartV2WithSummary } from './types/cart-v2-summary'
export type { Checkout, CheckoutLineItem, CreateCheckoutOptions } from './types/checkout'
export type {
  Address,
  AddressWithContact,
  ContactDetails,
  MultiCurrencyPrice,
  OrderPrice,
} from './types/common'
export type { CatalogReference, DescriptionLine } from './types/line-item'
export type { Order, OrderLineItem } from './types/order'
export type {
  OrderRefundability,
  RefundCalculation,
  RefundItems,
  RefundOptions,
  RefundResult,
} from './types/order-billing'
export type { CancelOrderOptions, OrderUpdate } from './types/order-changes'
export type {
  BulkFulfillmentsResult,
  CreatedFulfillment,
  Fulfillment,
  FulfillmentUpdate,
  NewFulfillment,
  OrderFulfillments,
  TrackingInfo,
} from './types/order-fulfillments'
export type { OrderSearch, OrderSearchResult } from './types/order-search'
export type {
  AddedPayments,
  LineQuantity,
  NewOrderPayment,
  OrderPayment,
  OrderRefund,
  OrderTransactions,
} from './types/order-transactions'
export type { PriceSummary } from './types/totals'

export type { Fulfillment, OrderFulfillments } from '../ecom/types/order-fulfillments'
export type {
  Chargeback,
  OrderPayment,
  OrderRefund,
  OrderTransactions,
} from '../ecom/types/order-transactions'
export { type LambdaRequest, type LambdaResponse, toLambdaHandler } from './adapters/lambda'
export { type NodeRequest, type NodeResponse, toNodeHandler } from './adapters/node'
export type { WebHandler } from './adapters/request'
export type { RawBody } from './body'
export { createWebhooks } from './create-webhooks'
export type { DeliveryClaim, DeliveryStore } from './delivery-store'
export {
  AbandonedCheckoutStatus,
  BackInStockRequestStatus,
  CalculationBehavior,
  CalculationType,
  DiscountRuleStatus,
  FulfillmentStatusWithCanceled,
  IdentityType,
  ManualCalculationReason,
  OrderSource,
  ShippingRuleType,
  SiteStatus,
  TipType,
} from './enums'
export { memoryDeliveryStore } from './memory-delivery-store'
export { type CatalogChange, onCatalogChange } from './on-catalog-change'
export { createServicePlugins } from './plugins/create-service-plugins'
export type { ServicePluginErrorCode, ServicePluginType } from './plugins/definitions'
export type * from './plugins/payloads/additional-fees'
export type * from './plugins/payloads/common'
export type * from './plugins/payloads/shipping-rates'
export type * from './plugins/payloads/validations'
export { ServicePluginError } from './plugins/plugin-error'
export type * from './plugins/types'
export {
  type RedisCommand,
  type RedisDeliveryStoreOptions,
  redisDeliveryStore,
} from './redis-delivery-store'
export type * from './types/catalog-v3'
export type * from './types/checkouts'
export type { EntityTags, ExternalReference, TagChanges } from './types/common'
export type * from './types/discounts'
export type * from './types/event'
export type * from './types/event-map'
export type * from './types/legacy'
export type * from './types/orders'
export type * from './types/payments'
export type * from './types/shipping'
export type * from './types/sign-on'
export type * from './types/tax'
export type * from './types/webhooks'
export type { VerifyOptions } from './verifier'

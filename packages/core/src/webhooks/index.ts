export type { Fulfillment, OrderFulfillments } from '../ecom/types/order-fulfillments'
export type { OrderPayment, OrderRefund, OrderTransactions } from '../ecom/types/order-transactions'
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
export type {
  CalculateAdditionalFeesRequest,
  CalculateAdditionalFeesResponse,
} from './plugins/payloads/additional-fees'
export type {
  GetShippingRatesRequest,
  GetShippingRatesResponse,
  ShippingRate,
} from './plugins/payloads/shipping-rates'
export type {
  GetValidationViolationsRequest,
  GetValidationViolationsResponse,
} from './plugins/payloads/validations'
export { ServicePluginError } from './plugins/plugin-error'
export type {
  ServicePluginCall,
  ServicePluginMetadata,
  ServicePluginMethods,
  ServicePlugins,
  ServicePluginsOptions,
} from './plugins/types'
export {
  type RedisCommand,
  type RedisDeliveryStoreOptions,
  redisDeliveryStore,
} from './redis-delivery-store'
export type { Brand, Customization, InfoSection, InventoryItemV3, Ribbon } from './types/catalog-v3'
export type { AbandonedCheckout } from './types/checkouts'
export type { DiscountRule } from './types/discounts'
export type { AppEvent, EventIdentity, UnlistedEvent } from './types/event'
export type { WebhookEvent, WebhookEventMap, WebhookEventType } from './types/event-map'
export type { Webhooks, WebhooksOptions } from './types/webhooks'

import type { FulfillmentStatus, PaymentStatus } from '../../ecom/order-enums'
import type { Cart } from '../../ecom/types/cart'
import type { CartV2 } from '../../ecom/types/cart-v2'
import type { CartV2Summary } from '../../ecom/types/cart-v2-summary'
import type { Checkout } from '../../ecom/types/checkout'
import type { Order } from '../../ecom/types/order'
import type { OrderFulfillments } from '../../ecom/types/order-fulfillments'
import type { RedirectSession } from '../../redirects/types'
import type { InventoryChangeReason } from '../../stores/enums'
import type { ProductV3 } from '../../stores/types/product-v3'
import type {
  BackInStockRequest,
  Brand,
  Customization,
  InfoSection,
  InventoryItemV3,
  Promotion,
  Ribbon,
} from './catalog-v3'
import type { AbandonedCheckout, CheckoutSettings, CheckoutTemplate } from './checkouts'
import type { TagChanges } from './common'
import type { DiscountRule } from './discounts'
import type { ActionEvent, CreatedEvent, DeletedEvent, LegacyEvent, UpdatedEvent } from './event'
import type {
  CartAbandonedData,
  CartRecoveredData,
  CollectionChangedData,
  CollectionCreatedData,
  CollectionDeletedData,
  InventoryItemChangedData,
  InventoryVariantsChangedData,
  ProductChangedData,
  ProductCreatedData,
  ProductDeletedData,
  VariantsChangedData,
} from './legacy'
import type { DraftOrder, OrderCommit, OrdersSettings, SubscriptionContract } from './orders'
import type {
  ChargebackChange,
  OrderPaymentRequest,
  OrderTransactionsChange,
  RefundCompletion,
} from './payments'
import type {
  DeliveryProfile,
  DeliveryRegionChange,
  ShippingOption,
  ShippoConfiguration,
} from './shipping'
import type { SignOnPolicy } from './sign-on'
import type {
  ContactTaxDetails,
  ManualTaxMapping,
  TaxExemptGroup,
  TaxGroup,
  TaxRegion,
} from './tax'

/** The three events that most entities have. */
type Lifecycle<Name extends string, Entity> = Record<`${Name}_created`, CreatedEvent<Entity>> &
  Record<`${Name}_updated`, UpdatedEvent<Entity>> &
  Record<`${Name}_deleted`, DeletedEvent<Entity>>

interface PurchaseEvents
  extends Lifecycle<'wix.ecom.v1.cart', Cart>,
    Lifecycle<'wix.ecom.v2.cart', CartV2>,
    Lifecycle<'wix.ecom.v1.checkout', Checkout>,
    Lifecycle<'wix.ecom.v1.checkout_template', CheckoutTemplate>,
    Lifecycle<'wix.ecom.v1.abandoned_checkout', AbandonedCheckout>,
    Lifecycle<'wix.ecom.v1.back_in_stock_notification_request', BackInStockRequest> {
  'wix.ecom.v2.cart_calculated': ActionEvent<CartV2Summary>
  'wix.ecom.v1.checkout_completed': ActionEvent<{ checkout: Checkout }>
  'wix.ecom.v1.checkout_template_used': ActionEvent<{
    checkoutTemplate: CheckoutTemplate
    checkout: Checkout
  }>
  'wix.ecom.v1.abandoned_checkout_recovered': ActionEvent<{ abandonedCheckout: AbandonedCheckout }>
  'wix.headless.v1.redirect_session_created': CreatedEvent<RedirectSession>
}

interface OrderEvents
  extends Lifecycle<'wix.ecom.v1.draft_order', DraftOrder>,
    Lifecycle<'wix.ecom.subscription_contracts.v1.subscription_contract', SubscriptionContract> {
  'wix.ecom.v1.order_created': CreatedEvent<Order>
  'wix.ecom.v1.order_updated': UpdatedEvent<Order>
  'wix.ecom.v1.order_approved': ActionEvent<{ order: Order }>
  'wix.ecom.v1.order_canceled': ActionEvent<{
    order: Order
    restockAllItems?: boolean
    sendOrderCanceledEmail?: boolean
    customMessage?: string
  }>
  'wix.ecom.v1.order_committed': ActionEvent<OrderCommit>
  'wix.ecom.v1.order_fulfilled': ActionEvent<{
    order: Order
    previousFulfillmentStatus?: FulfillmentStatus
    newFulfillmentStatus?: FulfillmentStatus
    action?: string
  }>
  'wix.ecom.v1.order_imported': ActionEvent<{ order: Order }>
  'wix.ecom.v1.order_imported_order_deleted': ActionEvent<{ order: Order }>
  'wix.ecom.v1.order_payment_status_updated': ActionEvent<{
    order: Order
    previousPaymentStatus?: PaymentStatus
  }>
  'wix.ecom.v1.fulfillments_updated': UpdatedEvent<OrderFulfillments>
}

type PaymentRequestAction = ActionEvent<{ orderPaymentRequest: OrderPaymentRequest }>

interface PaymentEvents
  extends Lifecycle<'wix.ecom.v1.order_payment_request', OrderPaymentRequest> {
  'wix.ecom.v1.order_payment_request_expired': PaymentRequestAction
  'wix.ecom.v1.order_payment_request_paid': PaymentRequestAction
  'wix.ecom.v1.order_payment_request_voided': PaymentRequestAction
  'wix.ecom.v1.order_transactions_chargeback_approved': ActionEvent<ChargebackChange>
  'wix.ecom.v1.order_transactions_chargeback_reversed': ActionEvent<ChargebackChange>
  'wix.ecom.v1.order_transactions_details_updated': ActionEvent<OrderTransactionsChange>
  'wix.ecom.v1.order_transactions_refund_completed': ActionEvent<RefundCompletion>
  /** @deprecated Use `order_transactions_details_updated`. */
  'wix.ecom.v1.order_transactions_updated': ActionEvent<OrderTransactionsChange>
}

interface SettingsEvents
  extends Lifecycle<'wix.ecom.discounts.v1.discount_rule', DiscountRule>,
    Lifecycle<'wix.ecom.v1.delivery_profile', DeliveryProfile>,
    Lifecycle<'wix.ecom.v1.shipping_option', ShippingOption>,
    Lifecycle<'wix.ecom.v1.shippo_configuration', ShippoConfiguration> {
  'wix.ecom.v1.checkout_settings_updated': UpdatedEvent<CheckoutSettings>
  'wix.ecom.v1.orders_settings_updated': UpdatedEvent<OrdersSettings>
  'wix.ecom.v1.delivery_profile_region_added': ActionEvent<DeliveryRegionChange>
  'wix.ecom.v1.delivery_profile_region_updated': ActionEvent<DeliveryRegionChange>
  'wix.ecom.v1.delivery_profile_region_removed': ActionEvent<{
    deliveryProfileId: string
    deliveryRegionId: string
  }>
  'wix.iam.signon.v1.sign_on_policy_updated': UpdatedEvent<SignOnPolicy>
}

interface TaxEvents
  extends Lifecycle<'wix.billing.v1.contact_tax_details', ContactTaxDetails>,
    Lifecycle<'wix.billing.v1.manual_tax_mapping', ManualTaxMapping>,
    Lifecycle<'wix.billing.v1.tax_exempt_group', TaxExemptGroup>,
    Lifecycle<'wix.billing.v1.tax_group', TaxGroup>,
    Lifecycle<'wix.billing.v1.tax_region', TaxRegion> {
  'wix.billing.v1.contact_tax_details_tags_modified': ActionEvent<
    TagChanges & { contactTaxDetails: ContactTaxDetails }
  >
  'wix.billing.v1.tax_exempt_group_tags_modified': ActionEvent<
    TagChanges & { taxExemptGroup: TaxExemptGroup }
  >
}

interface CatalogV3Events
  extends Lifecycle<'wix.stores.catalog.v3.product', ProductV3>,
    Lifecycle<'wix.stores.catalog.v3.brand', Brand>,
    Lifecycle<'wix.stores.catalog.v3.customization', Customization>,
    Lifecycle<'wix.stores.catalog.v3.info_section', InfoSection>,
    Lifecycle<'wix.stores.catalog.v3.inventory_item', InventoryItemV3>,
    Lifecycle<'wix.stores.catalog.v3.promotion', Promotion>,
    Lifecycle<'wix.stores.catalog.v3.ribbon', Ribbon> {
  'wix.stores.catalog.v3.inventory_item_stock_status_updated': ActionEvent<{ inStock?: boolean }>
  'wix.stores.catalog.v3.inventory_item_updated_with_reason': ActionEvent<{
    currentEntity: InventoryItemV3
    reason?: InventoryChangeReason
    appId?: string
  }>
  'wix.stores.catalog.v3.promotion_tags_modified': ActionEvent<
    TagChanges & { promotion: Promotion }
  >
}

interface LegacyEvents {
  'com.wix.ecommerce.catalog.api.v1.ProductCreated': LegacyEvent<ProductCreatedData>
  'com.wix.ecommerce.catalog.api.v1.ProductChanged': LegacyEvent<ProductChangedData>
  'com.wix.ecommerce.catalog.api.v1.ProductDeleted': LegacyEvent<ProductDeletedData>
  'com.wix.ecommerce.catalog.api.v1.VariantsChanged': LegacyEvent<VariantsChangedData>
  'com.wix.ecommerce.catalog.api.v1.CollectionCreated': LegacyEvent<CollectionCreatedData>
  'com.wix.ecommerce.catalog.api.v1.CollectionChanged': LegacyEvent<CollectionChangedData>
  'com.wix.ecommerce.catalog.api.v1.CollectionDeleted': LegacyEvent<CollectionDeletedData>
  'com.wix.ecommerce.inventory.api.v1.InventoryItemChanged': LegacyEvent<InventoryItemChangedData>
  'com.wix.ecommerce.inventory.api.v1.InventoryVariantsChanged': LegacyEvent<InventoryVariantsChangedData>
  /** @deprecated Use `wix.ecom.v1.abandoned_checkout_created`. */
  'com.wix.ecommerce.cart.abandonment.api.v1.CartAbandonedEvent': LegacyEvent<CartAbandonedData>
  /** @deprecated Use `wix.ecom.v1.abandoned_checkout_recovered`. */
  'com.wix.ecommerce.cart.abandonment.api.v1.CartRecoveredEvent': LegacyEvent<CartRecoveredData>
}

/** Every listed event by its wire name. The names are types only, so they add nothing to a bundle. */
export interface WebhookEventMap
  extends PurchaseEvents,
    OrderEvents,
    PaymentEvents,
    SettingsEvents,
    TaxEvents,
    CatalogV3Events,
    LegacyEvents {}

export type WebhookEventType = keyof WebhookEventMap

/** The event of one type, or a union that `type` narrows. */
export type WebhookEvent<Type extends WebhookEventType = WebhookEventType> = {
  [Name in Type]: { type: Name } & WebhookEventMap[Name]
}[Type]

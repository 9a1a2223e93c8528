import { it } from 'vitest'
import type { WebhookEvent, WebhookEventType } from '../index'

/** Whether a dotted path leads to a declared field. Lists are stepped through. */
type Has<Value, Path> =
  NonNullable<Value> extends readonly (infer Item)[]
    ? Has<Item, Path>
    : Path extends `${infer Head extends string & keyof NonNullable<Value>}.${infer Rest}`
      ? Has<NonNullable<Value>[Head], Rest>
      : Path extends keyof NonNullable<Value>
        ? true
        : false

declare function entityOf<Type extends WebhookEventType>(
  type: Type,
): {
  has<const Paths extends string[]>(
    ...paths: Paths & {
      [At in keyof Paths]: Has<WebhookEvent<Type>['entity'], Paths[At]> extends true
        ? unknown
        : never
    }
  ): void
}

it('fails on a field that is not declared', () => {
  // @ts-expect-error No such field.
  entityOf('wix.ecom.v1.order_created').has('id', 'lineItems.digitalFile.size')
})

it('declares the fields of carts and checkouts', () => {
  entityOf('wix.ecom.v1.cart_created').has(
    'createdDate',
    'updatedDate',
    'appliedDiscounts',
    'contactInfo.address.geocode.latitude',
    'contactInfo.address.streetAddress.apt',
    'contactInfo.address.formattedAddress',
    'contactInfo.address.subdivisionFullname',
    'lineItems.url',
    'lineItems.image.urlExpirationDate',
    'lineItems.image.focalPoint.x',
    'lineItems.catalogOverrideFields.image',
    'lineItems.catalogOverrideFields.physicalProperties',
    'lineItems.physicalProperties.weight',
    'lineItems.subscriptionOptionInfo.subscriptionSettings.startDate',
    'lineItems.serviceProperties.scheduledDate',
  )
  entityOf('wix.ecom.v1.checkout_created').has(
    'lineItems.media',
    'lineItems.url',
    'billingInfo.address',
    'shippingInfo.shippingDestination.address',
    'shippingInfo.selectedCarrierServiceOption.logistics.deliveryTimeSlot.from',
    'shippingInfo.carrierServiceOptions.shippingOptions.logistics.pickupDetails.address',
    'membershipOptions.eligibleMemberships.expirationDate',
    'membershipOptions.invalidMemberships.membership.expirationDate',
    'subscriptionCharges.charges.cycleBillingDate',
    'appliedDiscounts.merchantDiscount.percentage',
  )
  entityOf('wix.ecom.v1.abandoned_checkout_created').has(
    'checkoutRecoveredDate',
    'activities.createdDate',
  )
  entityOf('wix.ecom.v1.checkout_template_created').has(
    'lineItems.catalogReference',
    'customLineItems.price',
  )
  entityOf('wix.ecom.v1.checkout_settings_updated').has('checkoutBrand.header.logo.image')
  entityOf('wix.headless.v1.redirect_session_created').has(
    'fullUrl',
    'urlDetails.endpoint',
    'sessionToken',
  )
})

it('declares the fields of orders', () => {
  entityOf('wix.ecom.v1.order_created').has(
    'purchasedDate',
    'activities',
    'lineItems.digitalFile.expirationDate',
    'recipientInfo',
    'billingInfo',
  )
  entityOf('wix.ecom.subscription_contracts.v1.subscription_contract_created').has(
    'subscriptionSettings.frequency',
    'lineItems.quantity',
  )
  entityOf('wix.ecom.v1.fulfillments_updated').has('orderId', 'fulfillments.trackingInfo')
  entityOf('wix.ecom.v1.orders_settings_updated').has('inventoryUpdateTrigger')
})

it("declares the fields of a store's rules and catalog", () => {
  entityOf('wix.ecom.discounts.v1.discount_rule_created').has(
    'status',
    'activeTimeInfo.start',
    'activeTimeInfo.end',
    'discounts.values.percentage',
  )
  entityOf('wix.ecom.v1.shipping_option_created').has('rates.conditions.type')
  entityOf('wix.billing.v1.tax_group_created').has('name')
  entityOf('wix.billing.v1.tax_region_created').has('country', 'taxIncludedInPrice')
  entityOf('wix.ecom.v1.back_in_stock_notification_request_created').has(
    'email',
    'catalogReference',
  )
  entityOf('wix.stores.catalog.v3.product_created').has(
    'variantsInfo.variants.media.image.focalPoint.y',
    'variantsInfo.variants.media.video.resolutions',
    'variantsInfo.variants.media.video.posters',
    'variantsInfo.variants.media.video.urlExpirationDate',
  )
})

import type { ModuleContext } from '../http/module'
import type { CartV2 } from './types/cart-v2'
import type { Address } from './types/common'
import type { ShippingInfo } from './types/shipping'

/**
 * Asks Calculate Totals for the ways to deliver a cart's lines to an address. That call stores
 * nothing, and is not among those that Wix removes with Cart V1.
 */
export function calculateDelivery(
  { service }: ModuleContext,
  cart: CartV2,
  shippingAddress: Address,
): Promise<{ shippingInfo?: ShippingInfo }> {
  const lineItems = (cart.lineItems ?? [])
    .filter((line) => line.quantityInfo?.confirmedQuantity)
    .map(({ id, name, quantityInfo, pricing, source, attributes, deliveryConfig }) => ({
      id,
      productName: name?.original,
      quantity: quantityInfo?.confirmedQuantity,
      // The calculation applies automatic discounts itself.
      price: (pricing?.breakdown?.salePrice ?? pricing?.unitPrice)?.amount,
      catalogReference: source?.catalogReference,
      rootCatalogItemId: source?.rootCatalogItemId,
      itemType: attributes?.itemType,
      physicalProperties: attributes?.physicalProperties,
      deliveryProfileId: deliveryConfig?.deliveryProfileId,
    }))
  const body = {
    lineItems,
    shippingAddress,
    couponCode: cart.coupons?.[0]?.code,
    businessLocationId: cart.businessInfo?.locationId,
  }
  return service('ecom').read('/ecom/v1/calculate-totals', { body })
}

import {
  type GetShippingRatesRequest,
  type GetShippingRatesResponse,
  type ServicePluginCall,
  ServicePluginError,
} from '@handcart/core/webhooks'

const BASE_CENTS = 400
const CENTS_PER_ITEM = 150

/** A courier that delivers within the United States, and charges by the item. */
export function getShippingRates({
  request: { lineItems = [], shippingDestination },
  metadata,
}: ServicePluginCall<GetShippingRatesRequest>): GetShippingRatesResponse {
  if (shippingDestination?.country !== 'US' || metadata.currency !== 'USD')
    return { shippingRates: [] }
  if (!shippingDestination.postalCode) throw new ServicePluginError('MISSING_POSTAL_CODE')

  const items = lineItems.reduce((count, { quantity = 1 }) => count + quantity, 0)
  const price = ((BASE_CENTS + items * CENTS_PER_ITEM) / 100).toFixed(2)
  return {
    shippingRates: [
      {
        code: 'courier',
        title: 'Courier',
        logistics: { deliveryTime: '1-2 days' },
        cost: { price, currency: metadata.currency },
      },
    ],
  }
}

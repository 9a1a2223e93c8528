import { apiKeyStrategy, createClient } from '@handcart/core'
import { orderBilling, orderFulfillments } from '@handcart/core/ecom'
import { discountRules } from '@handcart/core/merchant'
import type { Sandbox } from '@handcart/sandbox'

const STORES_APP = '215238eb-22a5-4c36-9e7b-e7c08025e04e'

export function merchantOf({ apiKey, siteId, fetch }: Sandbox) {
  return createClient({ auth: apiKeyStrategy({ apiKey, siteId }), fetch })
}

export async function discountEverything(sandbox: Sandbox, name: string, percentage: number) {
  await merchantOf(sandbox)
    .use(discountRules)
    .createDiscountRule({
      name,
      active: true,
      discounts: {
        values: [
          {
            discountType: 'PERCENTAGE',
            percentage,
            targetType: 'SPECIFIC_ITEMS',
            specificItemsInfo: {
              scopes: [
                {
                  id: 'all',
                  type: 'CATALOG_ITEM',
                  catalogItemFilter: { catalogAppId: STORES_APP },
                },
              ],
            },
          },
        ],
      },
    })
}

/** Sends one unit of the order's first line. */
export async function shipOne(sandbox: Sandbox, orderId: string, trackingNumber: string) {
  const order = sandbox.shop.orders().find(({ id }) => id === orderId)
  await merchantOf(sandbox)
    .use(orderFulfillments)
    .createFulfillment(orderId, {
      lineItems: [{ id: order?.lineItems[0]?.id ?? '', quantity: 1 }],
      trackingInfo: { shippingProvider: 'ups', trackingNumber },
    })
}

export async function refund(sandbox: Sandbox, orderId: string, amount: string) {
  const billing = merchantOf(sandbox).use(orderBilling)
  const { payments } = await billing.getOrderRefundability(orderId)
  const paymentId = payments?.at(-1)?.payment?.paymentId ?? ''
  await billing.refundPayments(orderId, { paymentRefunds: [{ paymentId, amount: { amount } }] })
}

import { apiKeyStrategy, createClient } from '@handcart/core'
import { orderBilling, orderFulfillments } from '@handcart/core/ecom'
import { categoriesAdmin, discountRules, productsV3Admin } from '@handcart/core/merchant'
import { products, productsV3 } from '@handcart/core/stores'
import type { Shop } from './shop'

const STORES_APP = '215238eb-22a5-4c36-9e7b-e7c08025e04e'

/** What a merchant does in the dashboard. */
export function merchantOf({ sandbox, productId }: Shop) {
  const { apiKey, siteId, fetch } = sandbox
  const client = createClient({ auth: apiKeyStrategy({ apiKey, siteId }), fetch })
  return {
    async setPrice(slug: string, amount: string) {
      const { id, revision, variantsInfo } = await client
        .use(productsV3)
        .getProduct(productId(slug))
      const price = { actualPrice: { amount } }
      const variants = variantsInfo.variants.map(({ id, choices }) => ({ id, choices, price }))
      await client.use(productsV3Admin).updateProduct(id, { revision, variantsInfo: { variants } })
    },

    setPriceOnV1: (slug: string, price: number) =>
      client.use(products).updateProduct(productId(slug), { priceData: { price } }),

    async addCategory(name: string, parentId?: string) {
      const treeReference = { appNamespace: '@wix/stores' }
      const parentCategory = parentId && { id: parentId }
      return client.use(categoriesAdmin).createCategory({ name, parentCategory }, { treeReference })
    },

    discount(name: string, slug: string, percentage: number) {
      const catalogItemFilter = { catalogAppId: STORES_APP, catalogItemIds: [productId(slug)] }
      const specificItemsInfo = { scopes: [{ id: 'own', type: 'CATALOG_ITEM', catalogItemFilter }] }
      const value = { discountType: 'PERCENTAGE', percentage, targetType: 'SPECIFIC_ITEMS' }
      const discounts = { values: [{ ...value, specificItemsInfo }] }
      return client.use(discountRules).createDiscountRule({ name, active: true, discounts })
    },

    ship: ({ id, lineItems: [line] }, quantity: number, trackingNumber: string) =>
      client.use(orderFulfillments).createFulfillment(id, {
        lineItems: [{ id: line.id, quantity }],
        trackingInfo: { shippingProvider: 'ups', trackingNumber },
      }),

    async refund({ id }, amount: string) {
      const billing = client.use(orderBilling)
      const { paymentId } = (await billing.getOrderRefundability(id)).payments.at(-1).payment
      await billing.refundPayments(id, { paymentRefunds: [{ paymentId, amount: { amount } }] })
    },
  }
}

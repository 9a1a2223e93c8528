import { describe, expect, it, vi } from 'vitest'
import { openMerchant } from '../../test/merchant'
import { wireClient } from '../../test/wire'
import * as ecom from '../ecom/index'
import * as identity from '../identity/index'
import * as merchant from '../merchant/index'
import { redirects } from '../redirects/index'
import * as stores from '../stores/index'

const fetch = vi.fn(async () => Response.json({ cart: {} }))
const use = (module) => wireClient({}, { fetch }).use(module)
const newVariant = { variantsInfo: { variants: [{ inventoryItem: { qty: 1 } }] } }

describe('a misspelt option is refused by name, and nothing is sent', () => {
  it.each([
    [
      'dryRun',
      stores.products,
      'bulkAdjustProductProperty',
      { price: { amount: 1 } },
      ['p'],
      { dryRun: true },
    ],
    ['dryRun', stores.products, 'deleteProduct', 'p', { dryRun: true }],
    ['priceData.prize', stores.products, 'updateProduct', 'p', { priceData: { prize: 1 } }],
    [
      'discount.valeu',
      stores.products,
      'updateProduct',
      'p',
      { numericId: '1', discount: { valeu: 1 } },
    ],
    ['filters', stores.products, 'queryProducts', { filters: {} }],
    ['field', stores.productsV3, 'queryProducts', { filter: {} }, { field: [] }],
    ['filter', stores.inventory, 'queryInventory', { filter: {} }],
    [
      'lineItems[0].qty',
      ecom.orderFulfillments,
      'createFulfillment',
      'o',
      { lineItems: [{ id: 'l', qty: 1 }] },
    ],
    [
      'paymentRefunds[0].externalrefund',
      ecom.orderBilling,
      'refundPayments',
      'o',
      { paymentRefunds: [{ externalrefund: true }] },
    ],
    ['filters', ecom.orders, 'searchOrders', { filters: {} }],
    ['lineItems', ecom.currentCartV2, 'addLineItemsToCurrentCart', { lineItems: [] }],
    ['[0]._id', ecom.currentCartOnV2, 'updateCurrentCartLineItemQuantity', [{ _id: 'l' }]],
    [
      'filters',
      merchant.productsV3Admin,
      'bulkUpdateProductsByFilter',
      { filters: {}, product: {} },
    ],
    [
      'variantsInfo.variants[0].inventoryItem.qty',
      merchant.productsV3Admin,
      'createProductWithInventory',
      newVariant,
    ],
    [
      'trigger.and.triggers[0].subTotalRange',
      merchant.discountRules,
      'createDiscountRule',
      { trigger: { and: { triggers: [{ subTotalRange: {} }] } } },
    ],
    ['firstName', identity.members, 'updateMember', 'm', { firstName: 'Ada' }],
    [
      'callbacks.thankYouUrl',
      redirects,
      'createRedirectSession',
      { login: {}, callbacks: { thankYouUrl: '/' } },
    ],
  ])('%s', async (place, module, method, ...args) => {
    fetch.mockClear()
    await expect(use(module)[method](...args)).rejects.toMatchObject({
      kind: 'usage',
      message: expect.stringContaining(`Unknown option "${place}" in ${method}`),
    })
    expect(fetch).not.toHaveBeenCalled()
  })

  it('in a loop, and at the start of a builder', async () => {
    const loop = async () => {
      for await (const order of use(ecom.orders).searchOrders({ filters: {} })) return order
    }
    await expect(loop()).rejects.toThrow('"filters"')
    expect(() => use(stores.productsV3).queryProducts({ filters: {} })).toThrow('"filters"')
  })
})

it("lets a library pass its own context to a shopper's call", async () => {
  const added = use(ecom.currentCartV2).addCouponToCurrentCart({ code: 'A' }, { meta: {} })
  expect(await added).toEqual({})
})

it('takes back what was read, with fields that Wix has added since', async () => {
  const { client, ids } = await openMerchant({ catalog: 'v3' })
  const admin = client.use(merchant.productsV3Admin)
  const read = await admin.getProduct(ids[0], { fields: ['MERCHANT_DATA', 'CURRENCY'] })
  const variants = read.variantsInfo.variants.map((variant) => ({ ...variant, novelty: 1 }))
  const changed = { ...read, novelty: 1, name: 'Renamed', variantsInfo: { variants } }
  expect(await admin.updateProduct(read.id, changed)).toMatchObject({ name: 'Renamed' })
})

describe('takes what was read from Wix', () => {
  const address = { id: 'a', country: 'US' }
  const option = { code: 'post', title: 'Post', cost: {} }
  const shippingInfo = {
    code: 'post',
    title: 'Post',
    logistics: { deliveryTime: 'Soon', shippingDestination: { address } },
  }
  it.each([
    [
      'a product with a field that Wix has added further in',
      stores.products,
      'updateProduct',
      'p',
      { numericId: '1', productOptions: [{ name: 'Size', choices: [{ value: 'S', novelty: 1 }] }] },
    ],
    ['an order', ecom.orders, 'updateOrder', 'o', { createdDate: '', number: '1', shippingInfo }],
    ["an order's shipping", ecom.orders, 'updateOrder', 'o', { shippingInfo }],
    [
      "an order's lines, to ship",
      ecom.orderFulfillments,
      'createFulfillment',
      'o',
      { lineItems: [{ id: 'l', quantity: 1, productName: {}, price: {} }] },
    ],
    [
      "a member's address and an estimate's shipping option",
      ecom.currentCart,
      'estimateCurrentCartTotals',
      { shippingAddress: address, selectedShippingOption: option },
    ],
  ])('%s', async (_, module, method, ...args) => {
    const sent = vi.fn(async () => Response.json({ order: {}, product: {} }))
    await wireClient({}, { fetch: sent })
      .use(module)
      [method](...args)
    expect(sent).toHaveBeenCalledOnce()
  })
})

import { discountRules } from '@handcart/core/merchant'
import { expect } from 'vitest'

export const NEW_YORK = { country: 'US', subdivision: 'US-NY' }
export const lineId = (number) => `00000000-0000-0000-0000-00000000000${number}`

/** Missing when a coupon takes something off the whole cart. */
export const LINE_SHARES =
  /(pricesBreakdown|lineItems\.\d)\.(totalDiscount|discount|totalPrice|taxDetails\.taxableAmount)/

/** Each yields the calls whose results are compared. `except` names fields that are known to differ. */
export const cartScenarios = {
  'no cart': {
    *steps({ cart }) {
      yield cart.getCurrentCart()
      yield cart.updateCurrentCart({ couponCode: 'SAVE10' })
      yield cart.removeLineItemsFromCurrentCart([lineId(1)])
      yield cart.updateCurrentCartLineItemQuantity([{ id: lineId(1), quantity: 1 }])
      yield cart.removeCouponFromCurrentCart()
      yield cart.estimateCurrentCartTotals()
      yield cart.createCheckoutFromCurrentCart({ channelType: 'WEB' })
      yield cart.deleteCurrentCart()
    },
  },
  'adding, changing, removing and deleting': {
    *steps({ cart, add, item }) {
      yield add(item('stoneware-mug', 2), item('canvas-tote'), item('stoneware-mug'))
      yield add(item('leather-notebook', 1, { customTextFields: { Monogram: 'Zoë' } }))
      yield cart.updateCurrentCartLineItemQuantity([
        { id: lineId(2), quantity: 3 },
        { id: 'gone', quantity: 1 },
      ])
      yield cart.updateCurrentCartLineItemQuantity([{ id: lineId(2), quantity: 0 }])
      yield cart.removeLineItemsFromCurrentCart([lineId(1), 'gone'])
      yield cart.removeLineItemsFromCurrentCart(['gone'])
      yield cart.getCurrentCart()
      yield cart.deleteCurrentCart()
      yield cart.getCurrentCart()
    },
  },
  'what cannot be had': {
    *steps({ cart, add, item }) {
      yield add(item('cast-iron-skillet'))
      yield cart.createCheckoutFromCurrentCart({ channelType: 'WEB' })
      yield add(
        item('unknown'),
        item('canvas-tote', 3),
        item('cast-iron-skillet'),
        item('stoneware-mug'),
      )
      yield add(item('canvas-tote', 9))
      yield add(item('canvas-tote'))
      yield cart.updateCurrentCartLineItemQuantity([
        { id: lineId(1), quantity: 50 },
        { id: lineId(2), quantity: 4 },
      ])
    },
  },
  'an add that is refused with 200': {
    sandbox: { refusedAdds: 'line' },
    *steps({ cart, add, item }) {
      yield add(item('canvas-tote', 9))
      yield cart.getCurrentCart()
    },
  },
  'stock that falls': {
    *steps({ cart, add, item, setStock }) {
      yield add(item('canvas-tote', 4))
      setStock('canvas-tote', 3)
      yield cart.getCurrentCart()
      yield add(item('canvas-tote'))
      setStock('canvas-tote', 0)
      yield cart.updateCurrentCartLineItemQuantity([{ id: lineId(1), quantity: 2 }])
      yield cart.estimateCurrentCartTotals()
    },
  },
  coupons: {
    except: LINE_SHARES,
    *steps({ cart, add, item }) {
      yield add(item('stoneware-mug', 2), item('canvas-tote'))
      for (const couponCode of ['SAVE10', 'save10', 'FIVEOFF', 'NOPE', 'EXPIRED', 'OVER100']) {
        yield cart.updateCurrentCart({ couponCode })
      }
      yield cart.estimateCurrentCartTotals()
      yield cart.removeCouponFromCurrentCart()
      yield cart.removeCouponFromCurrentCart()
    },
  },
  'details, free shipping and a gift card': {
    *steps({ cart, item, v2 }) {
      yield cart.addToCurrentCart({
        lineItems: [item('stoneware-mug', 3)],
        businessLocationId: 'shop-1',
      })
      const contactInfo = { address: NEW_YORK, contactDetails: { firstName: 'Ada' } }
      const cartInfo = {
        buyerNote: 'Ring',
        buyerInfo: { email: 'ada@example.com' },
        contactInfo,
        selectedShippingOption: { code: 'express' },
      }
      yield cart.updateCurrentCart({ cartInfo, couponCode: 'FREESHIP' })
      yield cart.updateCurrentCart({ cartInfo: { buyerNote: '' } })
      yield cart.updateCurrentCart({ cartInfo: { selectedShippingOption: { code: 'pigeon' } } })
      yield v2
        .addGiftCardToCurrentCart({ code: 'GIFT-0001' })
        .then(() => cart.estimateCurrentCartTotals())
      yield cart.estimateCurrentCartTotals({ calculateTax: false, calculateShipping: false })
    },
  },
  'lines in an update': {
    except: /lineItems\.\d\._?id$/,
    *steps({ cart, add, item }) {
      yield add(item('canvas-tote'), item('stoneware-mug'))
      yield cart.updateCurrentCart({
        lineItems: [item('canvas-tote', 9), item('ceramic-table-lamp')],
      })
    },
  },
  'estimates on a store whose prices include tax': {
    sandbox: { pricesIncludeTax: true, deliveryCountries: ['GB'] },
    *steps({ cart, add, item }) {
      yield add(item('canvas-tote', 2), item('stoneware-mug'))
      yield cart.estimateCurrentCartTotals()
      yield cart.estimateCurrentCartTotals({ shippingAddress: NEW_YORK })
      yield cart.estimateCurrentCartTotals({
        shippingAddress: { country: 'GB' },
        selectedShippingOption: { code: 'express' },
      })
    },
  },
  'an estimate for elsewhere, which leaves the cart as it is': {
    // Nor has the sold-out line a tax rate there.
    except: new RegExp(`${LINE_SHARES.source}|calculatedLineItems.0.*taxRate`),
    *steps({ cart, add, item, v2, setStock }) {
      yield add(item('ceramic-table-lamp'), item('canvas-tote'), item('stoneware-mug', 2))
      yield cart.removeLineItemsFromCurrentCart([lineId(1)])
      const contactInfo = { address: { ...NEW_YORK, city: 'Albany', addressLine: '1 Main St' } }
      const cartInfo = { contactInfo, selectedShippingOption: { code: 'express' } }
      yield cart.updateCurrentCart({ cartInfo, couponCode: 'SAVE10' })
      setStock('canvas-tote', 0)
      yield v2
        .addGiftCardToCurrentCart({ code: 'GIFT-0001' })
        .then(() => cart.estimateCurrentCartTotals({ shippingAddress: { country: 'GB' } }))
      yield cart.estimateCurrentCartTotals({ selectedShippingOption: { code: 'pickup' } })
      yield cart.estimateCurrentCartTotals({ selectedShippingOption: { code: 'pigeon' } })
      yield cart.getCurrentCart()
    },
    check(results) {
      expect(results.at(-1)).toMatchObject({
        contactInfo: { address: { city: 'Albany' } },
        selectedShippingOption: { code: 'express' },
      })
    },
  },
  'a coupon that needs the lines of its own update': {
    except: /lineItems\.\d\._?id$/,
    *steps({ cart, add, item }) {
      yield add(item('stoneware-mug'))
      yield cart.updateCurrentCart({ lineItems: [item('stoneware-mug', 6)], couponCode: 'OVER100' })
    },
  },
  plugins: {
    *steps({ cart, add, item, sandbox }) {
      const violations = [{ severity: 'WARNING', description: 'Fragile', target: { other: {} } }]
      sandbox.shop.addPlugin('ECOM_VALIDATIONS', () => Response.json({ violations }))
      sandbox.shop.addPlugin('ECOM_ADDITIONAL_FEES', () =>
        Response.json({ additionalFees: [{ name: 'Wrap', price: '4' }] }),
      )
      yield add(item('stoneware-mug'))
      yield cart.estimateCurrentCartTotals()
    },
  },
  'Catalog V3, in French and yen': {
    sandbox: { catalog: 'v3' },
    headers: {
      'x-wix-linguist': 'fr|fr-fr|false|00000000-0000-0000-0000-000000000000',
      'x-wix-currency': 'JPY',
    },
    *steps({ cart, add, item }) {
      yield add(item('stoneware-mug', 100))
      yield cart.estimateCurrentCartTotals()
    },
  },
  'an automatic discount, which V1 and V2 count in different rows': {
    merchant: true,
    *steps({ cart, add, item, client }) {
      const catalogItemFilter = { catalogAppId: item('stoneware-mug').catalogReference.appId }
      const specificItemsInfo = { scopes: [{ id: 'all', type: 'CATALOG_ITEM', catalogItemFilter }] }
      const values = [
        {
          targetType: 'SPECIFIC_ITEMS',
          specificItemsInfo,
          discountType: 'PERCENTAGE',
          percentage: 10,
        },
      ]
      yield client
        .use(discountRules)
        .createDiscountRule({ name: 'Sale', active: true, discounts: { values } })
        .then(() => add(item('stoneware-mug', 2), item('canvas-tote')))
      yield cart.estimateCurrentCartTotals()
    },
    check([, { priceSummary }]) {
      expect([priceSummary.subtotal.amount, priceSummary.discount.amount]).toEqual([
        '60.00',
        '6.00',
      ])
    },
  },
  "a merchant's custom line": {
    merchant: true,
    *steps({ cart }) {
      const line = {
        productName: { original: 'Wrap' },
        itemType: { preset: 'PHYSICAL' },
        price: '4.5',
        quantity: 5,
        quantityAvailable: 2,
      }
      yield cart.addToCurrentCart({ customLineItems: [line] })
    },
  },
}

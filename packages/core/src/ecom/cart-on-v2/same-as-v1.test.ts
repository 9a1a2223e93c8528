import { createSandbox } from '@handcart/sandbox'
import { describe, expect, it } from 'vitest'
import { apiKeyStrategy, createClient, oauthStrategy } from '../../index'
import { currentCart, currentCartOnV2, currentCartV2 } from '../index'

const NEW_YORK = { country: 'US', subdivision: 'US-NY' }
const lineId = (number) => `00000000-0000-0000-0000-00000000000${number}`

/** What differs between any two carts. */
const OWN =
  /\.(id|revision|createdDate|updatedDate|purchaseFlowId|buyerInfo\.visitorId|checkoutId)$/
const isOwn = (path) => OWN.test(path) && !/lineItems|coupon|giftCard/.test(path)

/** What docs/migration.md lists as missing from every estimate. */
const NOT_IN_V2 =
  /shippingInfo\.(region|carrierServiceOptions|selectedCarrierServiceOption\.logistics)|additionalFees\.\d\.(price(Before|After)Tax|translatedName)|discountRule\.id|applicationError\.description/
/** Missing when a coupon takes something off the whole cart. */
const LINE_SHARES = /pricesBreakdown\.(totalDiscount|totalPrice|taxDetails\.taxableAmount)/
/** An estimate stores these on the cart. */
const STORED = /cart\.(contactInfo|selectedShippingOption)/

/** Every value by its dotted path. Absent, empty and false read alike on the wire. */
function fieldsOf(value, path = '') {
  if (typeof value !== 'object') return value || value === 0 ? [[path, value]] : []
  return Object.entries(value).flatMap(([key, each]) => fieldsOf(each, `${path}.${key}`))
}

async function run(module, { steps, sandbox: options, client: clientOptions, merchant }) {
  const sandbox = await createSandbox({ ...options, cartV1: module === currentCart })
  const auth = merchant
    ? apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId })
    : oauthStrategy({ clientId: sandbox.clientId })
  const client = createClient({ auth, fetch: sandbox.fetch, ...clientOptions })
  const products = sandbox.catalog.products()
  const idOf = (slug) => products.find((product) => product.slug === slug)?.id ?? slug
  const item = (slug, quantity = 1, options = undefined) => ({
    catalogReference: {
      appId: '215238eb-22a5-4c36-9e7b-e7c08025e04e',
      catalogItemId: idOf(slug),
      options,
    },
    quantity,
  })
  const cart = client.use(module)
  const results = []
  const tools = {
    cart,
    item,
    sandbox,
    v2: client.use(currentCartV2),
    add: (...lineItems) => cart.addToCurrentCart({ lineItems }),
    setStock: (slug, quantity) => sandbox.catalog.setStock(idOf(slug), quantity),
  }
  const failure = ({ kind, code, details }) => ({
    kind,
    code,
    wire: details?.applicationError?.code,
  })
  for (const step of steps(tools)) results.push(await step.catch(failure))
  return results
}

const scenarios = {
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
      for (const couponCode of ['SAVE10', 'save10', 'FIVEOFF', 'NOPE', 'EXPIRED']) {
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
    except: /lineItems\.\d\.id$/,
    *steps({ cart, add, item }) {
      yield add(item('canvas-tote'), item('stoneware-mug'))
      yield cart.updateCurrentCart({
        lineItems: [item('canvas-tote', 9), item('ceramic-table-lamp')],
      })
    },
  },
  'estimates on a store whose prices include tax': {
    sandbox: { pricesIncludeTax: true, deliveryCountries: ['GB'] },
    except: STORED,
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
    client: { language: 'fr', currency: 'JPY' },
    *steps({ cart, add, item }) {
      yield add(item('stoneware-mug', 100))
      yield cart.estimateCurrentCartTotals()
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

describe('currentCartOnV2 on a store without Cart V1, beside currentCart', () => {
  it.each(Object.entries(scenarios))('gives the same fields: %s', async (_, scenario) => {
    const compared = (results) =>
      Object.fromEntries(
        fieldsOf(results).filter(
          ([path]) => !(isOwn(path) || NOT_IN_V2.test(path) || scenario.except?.test(path)),
        ),
      )
    const onV1 = await run(currentCart, scenario)
    expect(compared(await run(currentCartOnV2, scenario))).toEqual(compared(onV1))
    expect(onV1.some((result) => result?.lineItems?.length || result?.code)).toBe(true)
  })
})

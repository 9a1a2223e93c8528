import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { importSPKI, jwtVerify } from 'jose'
import { describe, expect, it, onTestFinished } from 'vitest'
import { amounts, NEW_YORK, openShop, V1, V2 } from '../../../test/commerce'

const cost = { price: '7.00', currency: 'USD' }
const courier = { code: 'courier', title: 'Courier', cost }
const lineId = '00000000-0000-0000-0000-000000000001'

/** Two mugs, 36.00, bound for New York, with a plugin that always gives `answer`. */
async function cartWith(componentType, answer, status = 200) {
  const shop = await openShop()
  const { sandbox, visitor, item } = shop
  const remove = sandbox.shop.addPlugin(componentType, () => Response.json(answer, { status }))
  const catalogItems = [item('stoneware-mug', 2)]
  const { cart } = await visitor.post(V2, {
    catalogItems,
    cart: { deliveryInfo: { address: NEW_YORK } },
  })
  const url = await visitor.checkoutUrl(cart.id)
  return {
    ...shop,
    url,
    remove,
    calculate: async () => (await visitor.post(`${V2}/calculate`)).summary,
    page: async () => (await sandbox.fetch(url)).text(),
    order: (details?) => sandbox.shop.completeCheckout(url, details),
  }
}

describe('a shipping-rates plugin', () => {
  it('gets a signed request at its base URL', async () => {
    const { sandbox, calculate } = await cartWith('ECOM_SHIPPING_RATES', {})
    const received = {}
    const server = createServer(async (request, response) => {
      Object.assign(received, { path: request.url, token: await text(request) })
      response.end('{"shippingRates":[]}')
    }).listen(0, '127.0.0.1')
    await once(server, 'listening')
    onTestFinished(() => void server.close())
    sandbox.shop.addPlugin('ECOM_SHIPPING_RATES', `http://127.0.0.1:${server.address().port}/spi/`)
    sandbox.clock.advance(3_600_000)
    await calculate()

    expect(received.path).toBe('/spi/v1/getRates')
    const key = await importSPKI(sandbox.publicKey, 'RS256')
    const expected = { issuer: 'wix.com', audience: sandbox.appId, maxTokenAge: 60 }
    expect((await jwtVerify(received.token, key, expected)).payload.data).toMatchObject({
      metadata: {
        appExtensionType: 'ECOM_SHIPPING_RATES',
        instanceId: sandbox.instanceId,
        currency: 'USD',
      },
      request: {
        shippingDestination: NEW_YORK,
        lineItems: [{ name: 'Stoneware Mug', quantity: 2, price: '18.00', totalPrice: '36.00' }],
      },
    })
  })

  it('prices V1, V2, the page and the order with its rate', async () => {
    const rate = { ...courier, cost: { ...cost, additionalCharges: [{ price: '1.5' }] } }
    const { sandbox, visitor, calculate, page, order } = await cartWith('ECOM_SHIPPING_RATES', {
      shippingRates: [rate],
    })
    const v1 = await visitor.post(`${V1}/estimate-totals`, {
      selectedShippingOption: { code: 'courier' },
    })
    expect(v1.priceSummary.shipping.amount).toBe('8.50')
    const choose = (code) => visitor.post(`${V2}/set-delivery-method`, { deliveryMethod: { code } })
    expect((await choose('pigeon')).code).toBe('DELIVERY_METHOD_NOT_FOUND')
    expect((await choose('courier')).cart.deliveryInfo.method.appId).toBe(sandbox.appId)
    expect((await calculate()).priceSummary.delivery.amount).toBe('8.50')
    expect(await page()).toContain('value="courier" checked')
    const [first, second] = await Promise.all([order(), order()])
    expect(second.orderId).toBe(first.orderId)
    expect(sandbox.shop.orders()).toMatchObject([
      { shippingInfo: { code: 'courier' }, priceSummary: { total: { amount: '47.70' } } },
    ])
  })

  it('may answer with an error that it declares, which blocks nothing', async () => {
    const applicationError = { code: 'MISSING_POSTAL_CODE' }
    const { sandbox, calculate } = await cartWith('ECOM_SHIPPING_RATES', { applicationError }, 400)
    expect((await calculate()).violations).toEqual([])
    expect(sandbox.shop.pluginCalls).toMatchObject([
      { status: 400, errorCode: applicationError.code },
    ])
  })
})

it('adds the fees of a plugin, with tax where it asks for that, until it is removed', async () => {
  const additionalFees = [
    { name: 'Gift wrap', price: '4', taxDetails: { taxable: true } },
    { name: 'Deposit', price: '1.00', lineItemIds: [lineId] },
  ]
  const shop = await cartWith('ECOM_ADDITIONAL_FEES', { additionalFees })
  const expected = { additionalFees: '5.00', tax: '3.56', total: '49.56' }
  expect(amounts((await shop.calculate()).priceSummary)).toMatchObject(expected)
  expect(amounts((await shop.visitor.post(`${V1}/estimate-totals`)).priceSummary)).toMatchObject(
    expected,
  )
  expect((await shop.visitor.post(`${V2}/estimate`)).summary.additionalFees).toEqual([])
  expect(await shop.page()).toContain('Gift wrap')
  await shop.order()
  expect(shop.sandbox.shop.orders()[0].additionalFees).toMatchObject([
    { name: 'Gift wrap', priceAfterTax: { amount: '4.36' } },
    { name: 'Deposit', priceAfterTax: { amount: '1.00' } },
  ])
  shop.remove()
  await shop.visitor.addV2(shop.item('stoneware-mug'))
  expect((await shop.calculate()).additionalFees).toEqual([])
})

it.each([
  ['ERROR', 0],
  ['WARNING', 1],
])('shows a validation %s, and then makes %i orders', async (severity, orders) => {
  const violations = [{ severity, description: 'One <each>', target: { lineItem: { id: lineId } } }]
  const { sandbox, visitor, calculate, page, url } = await cartWith('ECOM_VALIDATIONS', {
    violations,
  })
  expect((await calculate()).violations).toMatchObject([{ code: 'CUSTOM_VALIDATION', severity }])
  expect((await visitor.post(`${V1}/estimate-totals`)).violations).toMatchObject(violations)
  expect(await page()).toContain('One &lt;each&gt;')
  await sandbox.fetch(url, { method: 'POST' })
  expect(sandbox.shop.orders()).toHaveLength(orders)
  const sources = sandbox.shop.pluginCalls.map(({ request }) => request.sourceInfo.source)
  expect(sources).toEqual(['CHECKOUT', 'CART', 'CHECKOUT', 'CHECKOUT'])
})

it.each([
  ['ECOM_SHIPPING_RATES', { rates: [courier] }, 'shippingRates is missing'],
  ['ECOM_SHIPPING_RATES', [courier], 'other than a JSON object'],
  ['ECOM_SHIPPING_RATES', { shippingRates: [courier, courier] }, 'code of an earlier rate'],
  [
    'ECOM_SHIPPING_RATES',
    { shippingRates: [{ ...courier, cost: { ...cost, price: 7 } }] },
    'cost.price must be a string',
  ],
  [
    'ECOM_SHIPPING_RATES',
    { shippingRates: [{ ...courier, cost: { ...cost, currency: 'EUR' } }] },
    'must be one of USD',
  ],
  [
    'ECOM_ADDITIONAL_FEES',
    { additionalFees: [{ name: 'Wrap', price: '$4' }] },
    'price must be an amount',
  ],
  [
    'ECOM_ADDITIONAL_FEES',
    { additionalFees: [{ name: 'Wrap', price: '4', lineItemIds: ['x'] }] },
    'not the id of a line',
  ],
  [
    'ECOM_VALIDATIONS',
    { violations: [{ severity: 'ERROR', description: 'No', target: {} }] },
    'one of lineItem and other',
  ],
  ['ECOM_VALIDATIONS', {}, 'answered with status 500', 500],
])('complains when %s answers %j', async (componentType, answer, problem, status) => {
  const { sandbox, calculate, order } = await cartWith(componentType, answer, status)
  const description = expect.stringContaining(problem)
  expect((await calculate()).violations).toMatchObject([{ severity: 'ERROR', description }])
  expect(sandbox.shop.pluginCalls).toMatchObject([{ componentType, problem: description }])
  await expect(order()).rejects.toThrow(problem)
})

it('refuses a plugin that it would never call', async () => {
  const { shop } = (await openShop()).sandbox
  expect(() => shop.addPlugin('ECOM_CATALOG', 'http://127.0.0.1')).toThrow('takes one of')
  expect(() => shop.addPlugin('ECOM_VALIDATIONS', 'localhost:3000')).toThrow('http(s) URL')
})

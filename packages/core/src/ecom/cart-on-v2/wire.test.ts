import nock from 'nock'
import { describe, expect, it } from 'vitest'
import { HOST, useNock, wireClient } from '../../../test/wire'
import { currentCartOnV2 } from '../index'

const CART = '/ecom/v2/carts/current'
const catalogReference = { appId: 'app', catalogItemId: 'mug' }
const line = { id: 'line-1', source: { catalogReference }, quantityInfo: { confirmedQuantity: 2 } }
const cart = { id: 'cart-1', lineItems: [line], businessInfo: { currencyCode: 'USD' } }
const refused = (code, data?) => [428, { details: { applicationError: { code, data } } }]

/** Answers each request with the next of `answers`, and then with the cart. */
function platform(...answers) {
  const sent = []
  for (const method of ['GET', 'POST', 'PATCH']) {
    nock(HOST)
      .persist()
      .intercept(/.*/, method)
      .reply((path, body) => {
        sent.push([`${method} ${path.replace(CART, '')}`.trim(), ...(body ? [body] : [])])
        return answers.shift() ?? [200, { cart, summary: {} }]
      })
  }
  return { sent, calls: wireClient({}, { retries: 0 }).use(currentCartOnV2) }
}

describe('currentCartOnV2 at the wire', () => {
  useNock()

  it('adds again with less when the stock is short, also if the refusal names a line id', async () => {
    const invalidItems = [
      { id: { lineItemId: 'line-1' }, requestedQuantity: 9, availableQuantity: 5 },
    ]
    const { sent, calls } = platform(refused('INSUFFICIENT_INVENTORY', { invalidItems }))
    await calls.addToCurrentCart({ lineItems: [{ catalogReference, quantity: 7 }] })
    const add = (quantity) => [
      'POST /add-line-items',
      { catalogItems: [{ catalogReference, quantity }], customItems: [] },
    ]
    expect(sent).toEqual([add(7), ['GET'], add(3), ['POST /refresh', {}]])
  })

  it('passes on a refusal that does not say what to lower', async () => {
    const { sent, calls } = platform(refused('INSUFFICIENT_INVENTORY'))
    const adding = calls.addToCurrentCart({ lineItems: [{ catalogReference, quantity: 7 }] })
    await expect(adding).rejects.toMatchObject({ code: 'INSUFFICIENT_INVENTORY' })
    expect(sent).toHaveLength(1)
  })

  it('reports an add as made when only the read after it fails', async () => {
    const { calls } = platform(undefined, [503, {}])
    const added = await calls.addToCurrentCart({ lineItems: [{ catalogReference, quantity: 2 }] })
    expect(added.lineItems).toMatchObject([{ id: 'line-1', quantity: 2 }])
  })

  it('puts the old coupon back when the new one is refused after its removal', async () => {
    const withOld = [200, { cart: { ...cart, coupons: [{ id: 'old-1', code: 'OLD' }] } }]
    const disabled = refused('INVALID_COUPON_STATUS', { reason: 'DISABLED' })
    const { sent, calls } = platform(
      withOld,
      refused('MAX_COUPONS_PER_CART_EXCEEDED'),
      undefined,
      disabled,
    )
    await expect(calls.updateCurrentCart({ couponCode: 'NEW' })).rejects.toMatchObject({
      code: 'ERROR_COUPON_IS_DISABLED',
    })
    expect(sent.slice(2)).toEqual([
      ['POST /remove-coupon', { couponId: 'old-1' }],
      ['POST /add-coupon', { coupon: { code: 'NEW' } }],
      ['POST /add-coupon', { coupon: { code: 'OLD' } }],
    ])
  })

  it("does not take a gateway's 404 for a missing cart", async () => {
    const { calls } = platform([404, '<h1>Not Found</h1>'])
    await expect(calls.getCurrentCart()).rejects.not.toHaveProperty('code', 'OWNED_CART_NOT_FOUND')
  })

  it("stores a checkout's details on the cart, whose id is the checkout's", async () => {
    const { sent, calls } = platform()
    const address = { country: 'GB' }
    const result = await calls.createCheckoutFromCurrentCart({
      channelType: 'WEB',
      email: 'ada@example.com',
      shippingAddress: address,
      billingAddress: address,
      selectedShippingOption: { code: 'express', carrierId: 'carrier-1' },
    })
    expect(result).toEqual({ checkoutId: 'cart-1' })
    const fields = {
      source: { channelType: 'WEB' },
      customerInfo: { email: 'ada@example.com' },
      deliveryInfo: { address },
      paymentInfo: { billingAddress: address },
    }
    expect(sent.slice(1)).toEqual([
      ['PATCH', { cart: fields }],
      ['POST /set-delivery-method', { deliveryMethod: { code: 'express', appId: 'carrier-1' } }],
    ])
  })

  it.each([
    ['merchantDiscounts', 'updateCurrentCart', { merchantDiscounts: [{ amount: '5' }] }],
    ['cartFieldmask', 'updateCurrentCart', { cartFieldmask: ['buyerNote'] }],
    [
      'lineItems[].id',
      'addToCurrentCart',
      { lineItems: [{ id: 'mine', catalogReference, quantity: 1 }] },
    ],
    [
      'selectedMemberships',
      'estimateCurrentCartTotals',
      { selectedMemberships: { memberships: [{}] } },
    ],
  ])('refuses %s by name, and sends nothing', async (name, method, options) => {
    const { sent, calls } = platform()
    await expect(calls[method](options)).rejects.toMatchObject({
      code: 'NOT_ON_CART_V2',
      message: expect.stringContaining(name),
    })
    expect(sent).toEqual([])
  })
})

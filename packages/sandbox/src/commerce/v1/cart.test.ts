import { describe, expect, it } from 'vitest'
import { amounts, NEW_YORK, openShop, V1, V2, violatedField } from '../../../test/commerce'

describe('Cart V1', () => {
  it('answers 404 until something is added, and again after a delete', async () => {
    const { visitor, item } = await openShop()
    const missing = { status: 404, code: 'OWNED_CART_NOT_FOUND' }
    expect(await visitor.get(V1)).toMatchObject(missing)
    expect(await visitor.patch(V1, { couponCode: 'SAVE10' })).toMatchObject(missing)
    await visitor.addV1(item('stoneware-mug'))
    expect((await visitor.get(V1)).status).toBe(200)
    expect(await visitor.delete(V1)).toEqual({ status: 200 })
    expect(await visitor.get(V1)).toMatchObject(missing)
  })

  it('prices lines as formatted strings and carries its subtotals', async () => {
    const { visitor, item } = await openShop()
    const { cart } = await visitor.addV1(item('stoneware-mug', 2))
    expect(cart.lineItems).toMatchObject([
      {
        quantity: 2,
        productName: { original: 'Stoneware Mug' },
        price: { amount: '18.00', convertedAmount: '18.00', formattedAmount: '$18.00' },
        url: { relativePath: '/product-page/stoneware-mug' },
        image: { url: expect.stringContaining('/media/') },
        availability: { status: 'AVAILABLE' },
      },
    ])
    expect((await visitor.patch(V1, { couponCode: 'SAVE10' })).cart).toMatchObject({
      subtotal: { amount: '36.00', formattedAmount: '$36.00' },
      subtotalAfterDiscounts: { amount: '32.40' },
    })
  })

  it.each([
    ['an unknown product', 'no-such-product', undefined],
    ['a sold-out product', 'cast-iron-skillet', undefined],
    ['a product without its variant', 'linen-shirt', undefined],
    ['an unknown choice', 'wool-socks', { options: { Size: 'Giant' } }],
  ])('answers 200 and adds nothing for %s', async (_name, slug, options) => {
    const { visitor, item } = await openShop()
    const answer = await visitor.addV1(item(slug, 1, options))
    expect(answer).toMatchObject({ status: 200, cart: { lineItems: [] } })
  })

  it('lowers a quantity to the stock without a word', async () => {
    const { visitor, item } = await openShop()
    const [line] = (await visitor.addV1(item('canvas-tote', 9))).cart.lineItems
    expect(line).toMatchObject({ quantity: 5, availability: { status: 'AVAILABLE' } })
    const update = async (quantity) => {
      const lineItems = [{ id: line.id, quantity }]
      const { cart } = await visitor.post(`${V1}/update-line-items-quantity`, { lineItems })
      return cart.lineItems[0].quantity
    }
    expect([await update(2), await update(50)]).toEqual([2, 5])
  })

  it('shows on the next read that stock has gone', async () => {
    const { visitor, item, setStock } = await openShop()
    await visitor.addV1(item('canvas-tote', 3))
    const availability = async () => (await visitor.get(V1)).cart.lineItems[0].availability
    setStock('canvas-tote', 2)
    expect(await availability()).toEqual({ status: 'PARTIALLY_AVAILABLE', quantityAvailable: 2 })
    setStock('canvas-tote', 0)
    expect(await availability()).toEqual({ status: 'NOT_AVAILABLE', quantityAvailable: 0 })
  })

  it('names the field of a quantity or list that is out of bounds', async () => {
    const { visitor, item } = await openShop()
    for (const quantity of [0, 1.5, 100_001, 'many']) {
      const answer = await visitor.addV1(item('stoneware-mug', quantity))
      expect(violatedField(answer)).toBe('lineItems[0].quantity')
    }
    const tooMany = Array(101).fill(item('stoneware-mug'))
    expect(violatedField(await visitor.addV1(...tooMany))).toBe('lineItems')
    expect((await visitor.get(V1)).status).toBe(404)
  })

  it('replaces a coupon, and keeps it when the next code is bad', async () => {
    const { visitor, item } = await openShop()
    await visitor.addV1(item('stoneware-mug'))
    const apply = (couponCode) => visitor.patch(V1, { couponCode })
    await apply('SAVE10')
    await apply('FIVEOFF')
    expect((await apply('NOPE')).code).toBe('ERROR_COUPON_DOES_NOT_EXIST')
    expect((await apply('EXPIRED')).code).toBe('ERROR_COUPON_HAS_EXPIRED')
    const { cart } = await visitor.get(V1)
    expect(cart.appliedDiscounts).toMatchObject([{ coupon: { code: 'FIVEOFF' } }])
    expect((await visitor.post(`${V1}/remove-coupon`)).cart.appliedDiscounts).toEqual([])
  })

  it('estimates for an address without storing it', async () => {
    const { visitor, item } = await openShop()
    await visitor.addV1(item('stoneware-mug', 2))
    await visitor.patch(V1, { couponCode: 'SAVE10' })
    const estimate = await visitor.post(`${V1}/estimate-totals`, {
      shippingAddress: NEW_YORK,
      selectedShippingOption: { code: 'express' },
    })
    expect(amounts(estimate.priceSummary)).toEqual({
      subtotal: '36.00',
      discount: '3.60',
      shipping: '15.00',
      tax: '2.88',
      additionalFees: '0.00',
      total: '50.28',
    })
    expect((await visitor.post(`${V1}/estimate-totals`)).priceSummary.total.amount).toBe('32.40')
  })

  it('keeps custom lines to the merchant', async () => {
    const { visitor, merchant } = await openShop()
    const body = {
      customLineItems: [{ quantity: 1, price: '4.5', productName: { original: 'Wrap' } }],
    }
    expect((await visitor.post(`${V1}/add-to-cart`, body)).status).toBe(403)
    const { cart } = await merchant.post(`${V1}/add-to-cart`, body)
    expect(cart.lineItems).toMatchObject([{ price: { amount: '4.50' }, customLineItem: true }])
  })
})

describe('Checkout V1', () => {
  const create = (shopper) => shopper.post(`${V1}/create-checkout`, { channelType: 'WEB' })

  it('needs a channel type and a line', async () => {
    const { visitor, item } = await openShop()
    await visitor.addV1(item('cast-iron-skillet'))
    expect(violatedField(await visitor.post(`${V1}/create-checkout`))).toBe('channelType')
    expect((await create(visitor)).code).toBe('EMPTY_CART')
  })

  it('is updated, not doubled, by a second call', async () => {
    const { visitor, item } = await openShop()
    await visitor.addV1(item('stoneware-mug'))
    const { checkoutId } = await create(visitor)
    const lines = async () =>
      (await visitor.get(`/ecom/v1/checkouts/${checkoutId}`)).checkout.lineItems
    await visitor.addV1(item('canvas-tote'))
    expect(await lines()).toHaveLength(1)
    expect((await create(visitor)).checkoutId).toBe(checkoutId)
    expect(await lines()).toHaveLength(2)
  })

  it('is hidden from other shoppers, and ends the cart when it is ordered', async () => {
    const { sandbox, visitor, newVisitor, item } = await openShop()
    await visitor.addV1(item('stoneware-mug'))
    const { checkoutId } = await create(visitor)
    const path = `/ecom/v1/checkouts/${checkoutId}`
    expect((await (await newVisitor()).get(path)).status).toBe(404)
    await sandbox.shop.completeCheckout(await visitor.checkoutUrl(checkoutId))
    expect((await visitor.get(path)).checkout.completed).toBe(true)
    expect((await visitor.get(V1)).status).toBe(404)
    expect(sandbox.shop.orders()).toMatchObject([{ checkoutId }])
  })
})

describe('one cart behind both APIs', () => {
  it('shows each API what the other did', async () => {
    const { visitor, item } = await openShop()
    const { cart } = await visitor.addV1(item('stoneware-mug'))
    await visitor.patch(V1, { cartInfo: { buyerNote: 'Ring twice' }, couponCode: 'SAVE10' })
    expect((await visitor.addV2(item('stoneware-mug', 2))).cart).toMatchObject({
      id: cart.id,
      note: 'Ring twice',
      coupons: [{ code: 'SAVE10' }],
      lineItems: [{ id: cart.lineItems[0].id, quantityInfo: { confirmedQuantity: 3 } }],
    })
    await visitor.post(`${V1}/remove-line-items`, { lineItemIds: [cart.lineItems[0].id] })
    expect((await visitor.get(V2)).cart.lineItems).toEqual([])
  })

  it('still sells through V2 once V1 is removed', async () => {
    const { sandbox, visitor, item, buy } = await openShop()
    await visitor.addV1(item('stoneware-mug'))
    const { checkoutId } = await visitor.post(`${V1}/create-checkout`, { channelType: 'WEB' })
    sandbox.configure({ cartV1: false })
    const answers = [
      await visitor.get(V1),
      await visitor.addV1(item('stoneware-mug')),
      await visitor.get(`/ecom/v1/checkouts/${checkoutId}`),
    ]
    for (const answer of answers) expect(answer).toMatchObject({ status: 404, code: undefined })
    await buy(visitor, item('canvas-tote'))
    expect(sandbox.shop.orders()[0].lineItems).toHaveLength(2)
  })
})

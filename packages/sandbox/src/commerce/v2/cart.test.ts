import { describe, expect, it } from 'vitest'
import { NEW_YORK, openShop, V2, violatedField } from '../../../test/commerce'

const setQuantity = (shopper, ...updates) =>
  shopper.post(`${V2}/update-line-items`, {
    lineItems: updates.map(([lineItemId, newQuantity]) => ({
      lineItemId,
      quantity: { newQuantity },
    })),
  })
const quantities = ({ cart }) => cart.lineItems.map((line) => line.quantityInfo.confirmedQuantity)
const monogram = (text) => ({ customTextFields: { Monogram: text } })

describe('Cart V2 lines', () => {
  it('creates the cart on the first add, with prices that have no formatted text', async () => {
    const { visitor, item } = await openShop()
    expect((await visitor.get(V2)).status).toBe(404)
    const { cart } = await visitor.addV2(item('stoneware-mug', 2))
    expect(cart.subtotal).toEqual({ amount: '36.00', convertedAmount: '36.00' })
    expect(cart.lineItems).toMatchObject([
      {
        name: { original: 'Stoneware Mug' },
        pricing: { unitPrice: { amount: '18.00' }, totalPrice: { amount: '36.00' } },
        status: 'IN_STOCK',
      },
    ])
    expect(JSON.stringify(cart)).not.toContain('formatted')
  })

  it('prices and describes a variant', async () => {
    const { visitor, item, product } = await openShop()
    const blue = product('enamel-bowl').variants.find(({ choices }) => choices.Color === 'Blue')
    const { cart } = await visitor.addV2(item('enamel-bowl', 1, { variantId: blue.id }))
    expect(cart.lineItems[0]).toMatchObject({
      pricing: { unitPrice: { amount: '15.00' }, breakdown: { fullPrice: { amount: '25.00' } } },
      attributes: { descriptionLines: [{ colorInfo: { original: 'Blue' } }] },
    })
  })

  it('needs a variant id for a product with options on Catalog V3', async () => {
    const { visitor, item, product } = await openShop({ catalog: 'v3' })
    expect((await visitor.addV2(item('enamel-bowl'))).code).toBe('ITEM_NOT_FOUND_IN_CATALOG')
    const variantId = product('enamel-bowl').variants[0].id
    expect(quantities(await visitor.addV2(item('enamel-bowl', 1, { variantId })))).toEqual([1])
  })

  it('joins equal references, and lets different ones share a stock', async () => {
    const { visitor, item, setStock } = await openShop()
    setStock('leather-notebook', 4)
    const notebook = (text, quantity) => item('leather-notebook', quantity, monogram(text))
    const answer = await visitor.addV2(notebook('A', 1), notebook('B', 1), notebook('A', 2))
    expect(quantities(answer)).toEqual([3, 1])
    expect((await visitor.addV2(notebook('C', 1))).code).toBe('INSUFFICIENT_INVENTORY')
    const [a, b] = answer.cart.lineItems
    expect(quantities(await setQuantity(visitor, [b.id, 3], [a.id, 1]))).toEqual([1, 3])
  })

  it.each([
    ['no-such-product', 1, 404, 'ITEM_NOT_FOUND_IN_CATALOG'],
    ['cast-iron-skillet', 1, 428, 'INSUFFICIENT_INVENTORY'],
    ['canvas-tote', 6, 428, 'INSUFFICIENT_INVENTORY'],
  ])('refuses a whole add for %s × %i', async (slug, quantity, status, code) => {
    const { sandbox, visitor, item } = await openShop()
    const answer = await visitor.addV2(item('stoneware-mug'), item(slug, quantity))
    expect(answer).toMatchObject({ status, code })
    expect(sandbox.shop.carts()).toEqual([])
  })

  it('refuses a bad update and changes nothing', async () => {
    const { visitor, item } = await openShop()
    await visitor.addV2(item('canvas-tote', 2))
    const before = await visitor.get(V2)
    const { id } = before.cart.lineItems[0]
    expect((await setQuantity(visitor, [id, 6])).details.applicationError).toMatchObject({
      code: 'INSUFFICIENT_INVENTORY',
      data: { invalidItems: [{ requestedQuantity: 6, availableQuantity: 5 }] },
    })
    expect((await setQuantity(visitor, [id, 1], [id, 3])).code).toBe('DUPLICATE_LINE_ITEM_UPDATES')
    expect((await setQuantity(visitor, [id, 1], ['x', 1])).code).toBe('LINE_ITEM_NOT_FOUND_IN_CART')
    expect(violatedField(await setQuantity(visitor, [id, 0]))).toMatch(/newQuantity$/)
    const removal = await visitor.post(`${V2}/remove-line-items`, { lineItemIds: [id, 'x'] })
    expect(removal.code).toBe('LINE_ITEM_NOT_FOUND_IN_CART')
    expect(await visitor.get(V2)).toEqual(before)
  })

  it('holds 300 lines and 100,000 of an item', async () => {
    const { visitor, item } = await openShop()
    await visitor.addV2(item('stoneware-mug', 100_000))
    expect((await visitor.addV2(item('stoneware-mug'))).status).toBe(400)
    const { catalogReference } = item('leather-notebook')
    const notebook = (text) => ({
      catalogReference: { ...catalogReference, options: monogram(text) },
      quantity: 1,
    })
    const full = await visitor.addV2(...Array.from({ length: 299 }, (_, n) => notebook(`${n}`)))
    expect(full.cart.lineItems).toHaveLength(300)
    expect((await visitor.addV2(notebook('more'))).code).toBe('MAX_LINE_ITEMS_EXCEEDED')
  })

  it('loses none of twenty adds that arrive together', async () => {
    const { visitor, item } = await openShop()
    await Promise.all(Array.from({ length: 20 }, () => visitor.addV2(item('stoneware-mug'))))
    expect(quantities(await visitor.get(V2))).toEqual([20])
  })

  it('learns of a fall in stock from a refresh, not from a read', async () => {
    const { visitor, item, setStock } = await openShop()
    await visitor.addV2(item('canvas-tote', 3))
    setStock('canvas-tote', 1)
    expect(quantities(await visitor.get(V2))).toEqual([3])
    const { cart } = await visitor.post(`${V2}/refresh`)
    expect(cart.subtotal.amount).toBe('24.00')
    expect(cart.lineItems[0]).toMatchObject({
      status: 'PARTIALLY_IN_STOCK',
      quantityInfo: { requestedQuantity: 3, confirmedQuantity: 1 },
    })
    setStock('canvas-tote', 0)
    const { summary } = await visitor.post(`${V2}/estimate`, { refreshCart: true })
    expect(summary.violations).toMatchObject([{ code: 'LINE_ITEMS_OUT_OF_STOCK' }])
  })
})

describe('a V2 cart', () => {
  it('holds one coupon, which is removed by its id', async () => {
    const { visitor, item } = await openShop()
    await visitor.addV2(item('stoneware-mug'))
    const add = (code) => visitor.post(`${V2}/add-coupon`, { coupon: { code } })
    const remove = (couponId) => visitor.post(`${V2}/remove-coupon`, { couponId })
    expect((await add('NOPE')).code).toBe('INVALID_COUPON_CODE')
    expect((await add('EXPIRED')).code).toBe('INVALID_COUPON_STATUS')
    const [coupon] = (await add('save10')).cart.coupons
    expect((await add('SAVE10')).code).toBe('COUPON_ALREADY_EXISTS')
    expect((await add('FIVEOFF')).code).toBe('MAX_COUPONS_PER_CART_EXCEEDED')
    expect((await remove('SAVE10')).code).toBe('COUPON_NOT_FOUND_IN_CART')
    expect((await remove(coupon.id)).cart.coupons).toEqual([])
  })

  it('changes only the fields of an update', async () => {
    const { visitor } = await openShop()
    await visitor.post(V2, { cart: { note: 'Ring twice' } })
    expect((await visitor.post(V2)).status).toBe(409)
    const update = (cart) => visitor.patch(V2, { cart })
    const { cart } = await update({ customerInfo: { email: 'ada@example.com' } })
    expect(cart).toMatchObject({ note: 'Ring twice', customerInfo: { email: 'ada@example.com' } })
    const bad = await update({ note: 'Lost', deliveryInfo: { address: { country: 'France' } } })
    expect(violatedField(bad)).toBe('cart.deliveryInfo.address.country')
    expect((await visitor.get(V2)).cart).toEqual(cart)
    expect((await update({ note: '' })).cart).not.toHaveProperty('note')
  })

  it('takes a delivery method only after an address', async () => {
    const { visitor, item } = await openShop()
    await visitor.addV2(item('stoneware-mug'))
    const choose = (code) => visitor.post(`${V2}/set-delivery-method`, { deliveryMethod: { code } })
    expect((await choose('express')).code).toBe('DELIVERY_METHOD_MISSING_ADDRESS')
    await visitor.patch(V2, { cart: { deliveryInfo: { address: NEW_YORK } } })
    expect((await choose('pigeon')).code).toBe('DELIVERY_METHOD_NOT_FOUND')
    expect((await choose('express')).cart.deliveryInfo.method.code).toBe('express')
    const { cart } = await visitor.post(`${V2}/remove-delivery-method`)
    expect(cart.deliveryInfo).not.toHaveProperty('method')
  })

  it('is open to its owner and the merchant only', async () => {
    const { visitor, newVisitor, merchant, stranger, item } = await openShop()
    const { cart } = await visitor.addV2(item('stoneware-mug'))
    const other = await newVisitor()
    const path = `/ecom/v2/carts/${cart.id}`
    const statuses = [visitor, merchant, other, stranger].map(
      async (each) => (await each.get(path)).status,
    )
    expect(await Promise.all(statuses)).toEqual([200, 200, 404, 401])
    expect((await other.get(V2)).status).toBe(404)
    expect((await other.delete(path)).status).toBe(404)
    expect((await other.redirect({ ecomCheckout: { checkoutId: cart.id } })).status).toBe(404)
  })

  it.each([
    [false, [1]],
    [true, [3, 2]],
  ])('with mergeCartsAtLogin %s, gives the member %j', async (mergeCartsAtLogin, expected) => {
    const { visitor, newVisitor, signIn, item } = await openShop({ mergeCartsAtLogin })
    await (await signIn(await newVisitor())).addV2(item('stoneware-mug'))
    await visitor.addV2(item('stoneware-mug', 2), item('canvas-tote', 2))
    expect(quantities(await (await signIn(visitor)).get(V2))).toEqual(expected)
  })
})

import { describe, expect, it } from 'vitest'
import { openCart, RETURN, usd } from '../../../../test/cart'
import { failureOf } from '../../../../test/shop'
import { apiKeyStrategy, createClient } from '../../../index'
import { discountRules } from '../../../merchant/index'
import { listDeliveryMethods } from '../../index'

const NEW_YORK = { country: 'US', subdivision: 'US-NY' }
const cents = (money) => Math.round(Number(money.amount) * 100)

async function withThreeMugs(options) {
  const shop = await openCart(options)
  await shop.cart.add({ ...shop.mug, quantity: 3 })
  return shop
}

it('tells delivery that has no price from delivery that is free', async () => {
  const { cart } = await withThreeMugs({ deliveryCountries: ['US'] })
  expect(await cart.estimate()).toMatchObject({ delivery: usd('0.00'), deliveryPriced: false })
  expect(await cart.estimate({ address: { country: 'FR' } })).toMatchObject({
    delivery: usd('0.00'),
    deliveryPriced: false,
    problems: [{ code: 'MISSING_DELIVERY_METHOD', severity: 'error' }],
  })
  await expect(cart.checkout(RETURN)).resolves.toHaveProperty('url')
  await cart.applyCoupon('FREESHIP')
  expect(await cart.estimate({ address: NEW_YORK })).toMatchObject({
    deliveryPriced: true,
    problems: [],
  })
})

it.each([false, true])('has rows that add up (tax included: %s)', async (pricesIncludeTax) => {
  const { cart } = await withThreeMugs({ pricesIncludeTax })
  await cart.applyCoupon('SAVE10')
  const totals = await cart.estimate({ address: NEW_YORK })
  const { subtotal, discount, delivery, additionalFees, tax, total } = totals
  const added = cents(subtotal) - cents(discount) + cents(delivery) + cents(additionalFees)
  expect(cents(tax)).toBeGreaterThan(0)
  expect(added + (totals.taxIncluded ? 0 : cents(tax))).toBe(cents(total))
  expect(totals).toMatchObject({ taxIncluded: pricesIncludeTax, due: total })
})

it('prices the delivery method that is set', async () => {
  const { cart, sandbox } = await withThreeMugs()
  await cart.setDelivery({ address: NEW_YORK })
  const usual = await cart.estimate()
  await cart.setDelivery({ method: { code: 'express' } })
  expect(cart.getState().delivery).toMatchObject({
    address: NEW_YORK,
    method: { code: 'express' },
  })
  expect(sandbox.shop.carts()[0].deliveryCode).toBe('express')
  expect(cents((await cart.estimate()).delivery)).toBeGreaterThan(cents(usual.delivery))

  await failureOf(cart.setDelivery({ method: { code: 'by-owl' } }))
  expect(cart.getState().delivery.method.code).toBe('express')
})

describe('discounts', () => {
  async function withSale() {
    const shop = await openCart({ quirks: false })
    const { apiKey, siteId, fetch } = shop.sandbox
    const catalogItemFilter = { catalogAppId: '215238eb-22a5-4c36-9e7b-e7c08025e04e' }
    const specificItemsInfo = { scopes: [{ id: 'all', type: 'CATALOG_ITEM', catalogItemFilter }] }
    const value = { targetType: 'SPECIFIC_ITEMS', discountType: 'PERCENTAGE', percentage: 10 }
    await createClient({ auth: apiKeyStrategy({ apiKey, siteId }), fetch })
      .use(discountRules)
      .createDiscountRule({
        name: 'Spring sale',
        active: true,
        discounts: { values: [{ ...value, specificItemsInfo }] },
      })
    await shop.cart.add({ ...shop.mug, quantity: 3 })
    return shop
  }

  it('are named, and taken off rows that are before them', async () => {
    const { cart } = await withSale()
    await cart.applyCoupon('FREESHIP')
    const sale = { name: 'Spring sale', amount: usd('5.40') }
    expect((await cart.estimate()).discounts).toEqual([sale])
    expect(await cart.estimate({ address: { country: 'JP' } })).toMatchObject({
      subtotal: usd('54.00'),
      discounts: [sale, { name: 'FREESHIP', amount: usd('5.00') }],
      discount: usd('10.40'),
      delivery: usd('5.00'),
      tax: usd('4.86'),
      total: usd('53.46'),
    })
  })

  it("leave each line its part of the subtotal, but not while the line's quantity is in doubt", async () => {
    const { cart, idOf } = await withSale()
    const before = () => cart.getState().lines[0].totalBeforeDiscounts
    expect(before()).toEqual((await cart.estimate()).subtotal)
    const saved = cart.setQuantity(idOf(0), 1)
    expect(before()).toBeUndefined()
    await saved
    expect(before()).toEqual(usd('18.00'))
  })

  it('leave out a coupon whose minimum the cart has fallen below', async () => {
    const { cart, mug, idOf } = await openCart()
    await cart.add({ ...mug, quantity: 6 })
    await cart.applyCoupon('OVER100')
    expect((await cart.estimate()).discounts).toEqual([{ name: 'OVER100', amount: usd('15.00') }])
    await cart.setQuantity(idOf(0), 1)
    expect(await cart.estimate({ address: NEW_YORK })).toMatchObject({
      discounts: [],
      problems: [{ code: 'INVALID_COUPON_STATUS' }],
    })
  })
})

describe('an estimate for an address', () => {
  const home = { ...NEW_YORK, city: 'Albany', addressLine: '1 Main St' }
  const elsewhere = { address: { country: ' gb ' } }
  async function atHome(options) {
    const shop = await withThreeMugs(options)
    await shop.cart.setDelivery({ address: home, method: { code: 'express' } })
    return shop
  }

  it('keeps the saved one, and gives what saving it would', async () => {
    const { cart, sandbox, tote } = await atHome()
    await cart.add(tote)
    await cart.applyCoupon('SAVE10')
    await cart.applyGiftCard('GIFT-0001')
    sandbox.catalog.setStock(tote.productId, 0)
    const totals = await cart.estimate(elsewhere)
    const saved = { address: home, method: { code: 'express' } }
    expect((await cart.refresh()).delivery).toMatchObject(saved)
    expect(sandbox.shop.carts()).toHaveLength(1)

    await cart.setDelivery(elsewhere)
    expect(totals).toEqual(await cart.estimate())
    expect(totals).toMatchObject({ delivery: usd('15.00'), giftCard: usd('25.00') })
  })

  it('saves none on a cart without one', async () => {
    const { cart } = await withThreeMugs()
    await cart.estimate(elsewhere)
    expect((await cart.refresh()).delivery).toBeUndefined()
  })

  it('passes over a saved method that does not serve it', async () => {
    const { cart } = await atHome({ deliveryCountries: ['US'] })
    expect(await cart.estimate(elsewhere)).toMatchObject({ deliveryPriced: false })
    expect((await cart.refresh()).delivery.method.code).toBe('express')
  })

  it('keeps the saved one when it fails halfway', async () => {
    const { cart, sandbox } = await atHome()
    sandbox.faults.add({ path: /carts\/[\da-f-]+\/estimate/, status: 400 })
    await failureOf(cart.estimate(elsewhere))
    expect(sandbox.shop.carts()).toHaveLength(1)
    expect((await cart.refresh()).delivery.address).toEqual(home)
  })

  it('takes one request if it is the saved one', async () => {
    const { cart, sandbox } = await atHome()
    sandbox.clearRequests()
    await cart.estimate({ address: home })
    expect(sandbox.requests).toHaveLength(1)
  })
})

describe('listDeliveryMethods', () => {
  const address = NEW_YORK

  it('gives methods that the cart takes, and changes nothing itself', async () => {
    const { cart, client, sandbox } = await withThreeMugs()
    const methods = await listDeliveryMethods(client, { address })
    expect(methods).toMatchObject([
      { name: 'Standard shipping', price: usd('5.00'), pickup: false },
      { name: 'Express', price: usd('15.00'), deliveryTime: 'Next working day' },
      { name: 'Store pickup', price: usd('0.00'), pickup: true },
    ])
    expect((await cart.refresh()).delivery).toBeUndefined()

    await cart.setDelivery({ address, method: methods[1] })
    expect(sandbox.requests.at(-1).body).toEqual({
      deliveryMethod: { code: 'express', appId: methods[1].appId },
    })
    expect((await cart.estimate()).delivery).toEqual(methods[1].price)
    expect(await listDeliveryMethods(client)).toEqual(methods)
  })

  it("prices a carrier's rates in the shopper's currency", async () => {
    const { client, sandbox } = await withThreeMugs({ deliveryCountries: [] })
    const shippingRates = [{ code: 'owl', title: 'Owl', cost: { price: '10', currency: 'USD' } }]
    sandbox.shop.addPlugin('ECOM_SHIPPING_RATES', () => Response.json({ shippingRates }))
    const [owl, ...others] = await listDeliveryMethods(client.withOptions({ currency: 'EUR' }), {
      address,
    })
    expect([owl.code, owl.price.currency, others]).toEqual(['owl', 'EUR', []])
    expect(owl.price.amount).not.toBe('10.00')
  })

  it('is empty without a cart, an address or a delivery to it', async () => {
    const { cart, client, mug } = await openCart({ deliveryCountries: ['GB'] })
    expect(await listDeliveryMethods(client, { address })).toEqual([])
    await cart.add(mug)
    expect(await listDeliveryMethods(client)).toEqual([])
    expect(await listDeliveryMethods(client, { address })).toEqual([])
  })

  it("is empty when Wix forbids it, and fails at a proxy's 403 or a bad option", async () => {
    const { client, sandbox } = await withThreeMugs()
    sandbox.faults.add({ path: 'calculate-totals', status: 403 })
    expect(await listDeliveryMethods(client, { address })).toEqual([])
    sandbox.faults.add({ path: 'calculate-totals', status: 403, page: 'html' })
    await expect(listDeliveryMethods(client, { address })).rejects.toMatchObject({ status: 403 })
    await expect(listDeliveryMethods(client, { adress: address })).rejects.toThrow('adress')
    await expect(listDeliveryMethods(client, { address: {} })).rejects.toThrow('address.country')
  })
})

describe('a gift card', () => {
  it('lowers what is due, and not the total', async () => {
    const { cart } = await withThreeMugs()
    await cart.applyGiftCard(' GIFT- 0001\n')
    expect(cart.getState().giftCard).toEqual({ code: '****-0001' })
    const paid = { total: usd('54.00'), giftCard: usd('25.00'), due: usd('29.00') }
    expect(await cart.estimate()).toMatchObject(paid)
    await cart.removeGiftCard()
    expect(await cart.estimate()).toMatchObject({ giftCard: usd('0.00'), due: usd('54.00') })
  })

  it('is there when only the answer was lost, and not when it is unknown', async () => {
    const { cart, sandbox } = await withThreeMugs()
    expect((await failureOf(cart.applyGiftCard('GIFT-9999'))).code).toBe('INVALID_GIFT_CARD_CODE')
    expect(cart.getState().giftCard).toBeUndefined()
    sandbox.faults.add({ path: 'add-gift-card', after: true })
    await cart.applyGiftCard('GIFT-0001')
    expect(sandbox.shop.carts()[0].giftCardCode).toBe('GIFT-0001')
  })
})

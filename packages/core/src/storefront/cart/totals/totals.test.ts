import { describe, expect, it } from 'vitest'
import { openCart, RETURN, usd } from '../../../../test/cart'
import { failureOf } from '../../../../test/shop'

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

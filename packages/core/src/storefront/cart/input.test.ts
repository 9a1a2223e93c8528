import { expect, it } from 'vitest'
import { openCart, outcomes, usd } from '../../../test/cart'
import { failureOf, openShop } from '../../../test/shop'
import { createCartStore } from '../index'

it('takes quantities and codes as a form gives them', async () => {
  const { cart, mug, idOf, onServer } = await openCart()
  await cart.add({ productId: ` ${mug.productId}\n`, quantity: '2' })
  expect(onServer()).toEqual([2])
  await cart.setQuantity(idOf(0), ' 3 ')
  await cart.applyCoupon('\u00a0save10\n')
  const unclear = ['', '1,000', '2.5', null].map((text) => cart.setQuantity(idOf(0), text))
  expect(await outcomes(unclear)).toEqual(Array(4).fill('usage'))
  expect([onServer(), cart.getState().coupon]).toEqual([[3], { code: 'SAVE10' }])
})

it('estimates for a country as it was typed', async () => {
  const { cart, mug } = await openCart()
  await cart.add(mug)
  const typed = await cart.estimate({ address: { country: ' us ' } })
  expect(typed).toEqual(await cart.estimate({ address: { country: 'US' } }))
  expect(typed.deliveryPriced).toBe(true)
})

it.each([
  ['quantity', (cart) => cart.add({ productId: 'p', quantity: 1.5 })],
  ['quantity', (cart) => cart.setQuantity('line', 100_001)],
  ['quantity', (cart) => cart.setQuantity('line', Number.NaN)],
  ['productId', (cart) => cart.add({})],
  [
    'preview.unitPrice',
    (cart) => cart.add({ productId: 'p', preview: { unitPrice: usd('19,90') } }),
  ],
  ['"qty"', (cart) => cart.add({ productId: 'p', qty: 2 })],
  ['"successUrl"', (cart) => cart.checkout({ successUrl: 'https://shop.example/' })],
  ['"country"', (cart) => cart.estimate({ country: 'US' })],
  ['selectVariant', (cart) => cart.add(undefined)],
  ['300 lines', (cart) => cart.add(Array(301).fill({ productId: 'p' }))],
  ['code', (cart) => cart.applyCoupon(' ')],
  ['address.country', (cart) => cart.setDelivery({ address: { city: 'Paris' } })],
  ['"country"', (cart) => cart.setDelivery({ country: 'US' })],
  ['method.code', (cart) => cart.setDelivery({ method: 'express' })],
  ['note', (cart) => cart.setNote(null)],
  ['returnUrl', (cart) => cart.checkout({ returnUrl: '/cart' })],
])('refuses a bad %s before sending anything', async (cause, edit) => {
  const { shopper, sandbox } = await openShop()
  const error = await failureOf(edit(createCartStore(shopper())))
  expect(error).toMatchObject({ kind: 'usage', message: expect.stringContaining(cause) })
  expect(sandbox.requests).toEqual([])
})

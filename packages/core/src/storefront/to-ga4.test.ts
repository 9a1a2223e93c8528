import { expect, it } from 'vitest'
import { openCart, RETURN, usd } from '../../test/cart'
import { STORES_APP_ID } from '../stores/app-id'
import { createCatalog, selectVariant, toGa4, toReceipt } from './index'

it.each(['v1', 'v3'])('follows one item from its page to checkout on %s', async (catalog) => {
  const events = []
  const { client, cart } = await openCart({
    catalog,
    store: { onEvent: (event) => events.push(toGa4(event)) },
  })
  const mug = await createCatalog(client).getProduct({ slug: 'stoneware-mug' })
  const selection = selectVariant(mug, {})
  events.push(toGa4(mug, selection))
  await cart.add({ ...selection.cartItem, quantity: 3 })
  await cart.setQuantity(cart.getState().lines[0].key, 2)
  await cart.checkout(RETURN)

  const event = (name, quantity) => ({
    name,
    params: {
      currency: 'USD',
      value: 18 * quantity,
      items: [{ item_id: mug.id, item_name: mug.name, price: 18, quantity }],
    },
  })
  expect(events).toMatchObject([
    event('view_item', 1),
    event('add_to_cart', 3),
    event('remove_from_cart', 1),
    event('begin_checkout', 2),
  ])
})

it('names the choices, and multiplies exactly', () => {
  const line = {
    id: 'l',
    name: 'Tee',
    options: { Size: 'M', Color: 'Navy' },
    catalogReference: { appId: STORES_APP_ID },
    unitPrice: usd('1.10'),
  }
  expect(toGa4({ type: 'add', line, quantity: 3 }).params).toMatchObject({
    value: 3.3,
    items: [{ item_variant: 'M / Navy' }],
  })
})

it.each([
  ['a choice that equals the typed text', STORES_APP_ID, { Monogram: 'M' }, 'M', 'M'],
  ['text that Wix shows in another form', STORES_APP_ID, { Monogram: 'Ada\nL.' }, 'Ada L.', 'M'],
  ['text under a key that is not its label', STORES_APP_ID, { initials: ' AL' }, 'AL', 'M'],
  ["another app's lines", 'gift-cards', undefined, 'ada@example.com', undefined],
])('tells choices from typed text, given %s', (_, appId, customTextFields, shown, variant) => {
  const catalogReference = { appId, options: { customTextFields } }
  const line = { id: 'l', catalogReference, options: { Size: 'M', Monogram: shown } }
  expect(toGa4({ type: 'add', line, quantity: 1 }).params.items[0].item_variant).toBe(variant)
})

it('gives a purchase its prices after discounts, and the delivery that was charged', () => {
  const receipt = toReceipt({
    id: 'order',
    currency: 'USD',
    lineItems: [
      {
        id: 'l',
        quantity: 3,
        price: usd('6'),
        totalDiscount: usd('6'),
        totalPriceBeforeTax: usd('12'),
      },
    ],
    appliedDiscounts: [
      { discountRule: { amount: usd('6') } },
      { coupon: { code: 'FREESHIP', amount: usd('5') } },
    ],
    priceSummary: { shipping: usd('5'), tax: usd('1.2'), total: usd('13.2') },
  })
  expect(toGa4(receipt)).toEqual({
    name: 'purchase',
    params: {
      transaction_id: 'order',
      currency: 'USD',
      value: 12,
      coupon: 'FREESHIP',
      shipping: 0,
      tax: 1.2,
      items: [{ item_id: 'l', item_name: '', price: 4, discount: 2, quantity: 3 }],
    },
  })
})

it.each([null, {}, { id: 'order', priceSummary: {} }])('says what it takes, given %j', (source) => {
  expect(() => toGa4(source)).toThrow('or a receipt')
})

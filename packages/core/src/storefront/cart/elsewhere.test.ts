import { afterEach, describe, expect, it, vi } from 'vitest'
import { openCart, outcomes, RETURN, stubPage } from '../../../test/cart'
import { failureOf } from '../../../test/shop'
import { createCartStore } from '../index'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

describe.each(['payCart', 'deleteCart'])('after %s elsewhere', (end) => {
  /** The page shows a mug, and the shopper's new cart holds `item` under the same line id. */
  async function withOldPage(item = 'tote') {
    const shop = await openCart()
    await shop.cart.add(shop.mug)
    await shop.sandbox.shop[end](shop.sandbox.shop.carts()[0].id)
    await shop.otherCart().add(shop[item])
    expect(shop.sandbox.shop.carts()[0].lines[0].id).toBe(shop.idOf(0))
    return shop
  }

  it.each([
    ['remove', 'tote', ({ cart, idOf }) => cart.remove(idOf(0))],
    ['change', 'tote', ({ cart, idOf }) => cart.setQuantity(idOf(0), 3)],
    ['change', 'mug', ({ cart, idOf }) => cart.setQuantity(idOf(0), 3)],
    ['clear', 'tote', ({ cart }) => cart.clear()],
  ])("the old page does not %s the new cart's %s", async (_, item, edit) => {
    const shop = await withOldPage(item)
    expect(await outcomes([edit(shop)])).toEqual(['LINE_NOT_FOUND'])
    expect(shop.onServer()).toEqual([1])
    expect(shop.cart.getState().lines).toMatchObject([shop[item]])
  })

  it('a key that was posted to a server names no other line', async () => {
    const { cart, otherCart, onServer } = await withOldPage()
    const { key } = cart.getState().lines[0]
    expect(await outcomes([otherCart().setQuantity(key, 3)])).toEqual(['LINE_NOT_FOUND'])
    await otherCart().remove(key)
    expect(onServer()).toEqual([1])
  })

  it('checkout leads to the new cart', async () => {
    const { cart, sandbox } = await withOldPage()
    await sandbox.shop.completeCheckout((await cart.checkout(RETURN)).url)
    expect(sandbox.shop.orders().at(-1).lineItems[0].productName.original).toBe('Canvas Tote')
  })
})

it('applies a coupon that it shows and that was taken off elsewhere', async () => {
  const { cart, mug, otherCart, sandbox } = await openCart()
  await cart.add(mug)
  await cart.applyCoupon('SAVE10')
  await otherCart().removeCoupon()
  await cart.applyCoupon('SAVE10')
  expect(sandbox.shop.carts()[0].couponCode).toBe('SAVE10')
})

it('follows another window before it has read anything', async () => {
  stubPage()
  const { cart, mug, otherCart, sandbox, quantities, idOf, onServer } = await openCart()
  await cart.add({ ...mug, quantity: 11 })
  cart.subscribe(() => {})
  const other = otherCart()
  await other.refresh()
  await other.setQuantity(idOf(0), 14)
  const end = sandbox.faults.add({ network: true, times: Infinity })
  await vi.waitFor(() => expect(quantities()).toEqual([14]))
  end()
  await cart.setQuantity(idOf(0), quantities()[0] + 1)
  expect(onServer()).toEqual([15])
  cart.dispose()
})

it("does not show the cart of another shopper's window", async () => {
  stubPage()
  const { cart, mug, tote, shopper, sent, quantities } = await openCart()
  await cart.add(mug)
  const counts = []
  cart.subscribe(() => counts.push(cart.getState().count))
  await createCartStore(shopper()).add({ ...tote, quantity: 3 })
  await vi.waitFor(() => expect(sent('/current').some(({ method }) => method === 'GET')).toBe(true))
  expect([counts.includes(3), quantities()]).toEqual([false, [1]])
  cart.dispose()
})

it.each(['pageshow', 'a new page'])('checks the stock again at %s', async (how) => {
  const fire = stubPage()
  const { cart, tote, sandbox, otherCart } = await openCart()
  await cart.add({ ...tote, quantity: 5 })
  await cart.checkout(RETURN)
  sandbox.catalog.setStock(tote.productId, 4)
  const page = how === 'pageshow' ? cart : otherCart()
  page.subscribe(() => {})
  if (page === cart) fire('pageshow')
  await vi.waitFor(() =>
    expect(page.getState().lines).toMatchObject([
      { availability: 'partial', availableQuantity: 4 },
    ]),
  )
  page.dispose()
})

it('asks for the URL and checks the stock in one round trip', async () => {
  const { cart, mug, gate, sent } = await openCart({ hold: '/refresh' })
  await cart.add(mug)
  const leaving = cart.checkout(RETURN)
  await vi.waitFor(() => expect(sent('redirect-session')).toHaveLength(1))
  gate.release()
  await leaving
  expect([sent('redirect-session').length, sent('/refresh').length]).toEqual([1, 1])
})

it('edits the current cart after a read, on a site that refuses carts by id', async () => {
  const { cart, mug, tote, idOf, sandbox, onServer, otherCart } = await openCart()
  sandbox.faults.add({ path: /carts\/(?!current)/, status: 403, times: Infinity })
  await cart.add(mug)
  await cart.setQuantity(idOf(0), 2)
  expect(onServer()).toEqual([2])
  await sandbox.shop.payCart(sandbox.shop.carts()[0].id)
  await otherCart().add(tote)
  expect([(await failureOf(cart.remove(idOf(0)))).code, onServer()]).toEqual([
    'LINE_NOT_FOUND',
    [1],
  ])
})

it("does not put a paid cart's coupon on the next one, when its replacement is refused", async () => {
  const { cart, otherCart, mug, sandbox, gate } = await openCart({ hold: '/remove-coupon' })
  await cart.add(mug)
  await cart.applyCoupon('SAVE10')
  const replacing = outcomes([cart.applyCoupon('EXPIRED')])
  await gate.arrived
  await sandbox.shop.payCart(sandbox.shop.carts()[0].id)
  await otherCart().add(mug)
  gate.release()
  expect(await replacing).toEqual(['INVALID_COUPON_STATUS'])
  expect(await cart.refresh()).toMatchObject({ count: 1, coupon: undefined })
})

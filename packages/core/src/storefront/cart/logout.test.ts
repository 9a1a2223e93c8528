import { expect, it } from 'vitest'
import { openCart } from '../../../test/cart'
import { openSite } from '../../../test/site'
import { createCartStore } from '../index'

it("shows nothing of a member's cart after a logout, late answers included", async () => {
  const { cart, client, mug, gate, logIn, sandbox } = await openCart({ hold: '/add-' })
  await logIn(client)
  const sent = cart.add(mug)
  await gate.arrived
  const waiting = cart.setNote('Private')
  await client.auth.clear()
  const empty = { lines: [], note: undefined, pending: false }
  expect(cart.getState()).toMatchObject(empty)
  await expect(waiting).rejects.toMatchObject({ code: 'SESSION_ENDED' })
  gate.release()
  await sent
  expect(cart.getState()).toMatchObject({ ...empty, notices: [{ code: 'SESSION_ENDED' }] })
  expect(sandbox.shop.carts().filter(({ note }) => note)).toEqual([])
})

it('notices at a refresh that a server has ended the session', async () => {
  const site = await openSite()
  const cart = createCartStore(site.openPage())
  await cart.add(site.mug)
  site.browser.jar.clear()
  expect((await cart.refresh()).count).toBe(0)
})

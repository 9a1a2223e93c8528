// @vitest-environment jsdom
import { HandcartProvider, useAuth, useCart, useMember, useProducts } from '@handcart/react'
import { createElement } from 'react'
import { createRoot } from 'react-dom/client'
import { expect, it, onTestFinished, vi } from 'vitest'
import { ADA, BOB, borrowingShop } from './borrowing-shop'

function Shop({ hooks, renders }) {
  Object.assign(hooks, { cart: useCart(), auth: useAuth(), products: useProducts() })
  const email = useMember().data?.loginEmail
  renders.push({ status: hooks.auth.status, email, count: hooks.cart.count })
  return null
}

it("follows the official client's logins and logouts in the hooks", async () => {
  const { official, client, logIn, mug } = await borrowingShop()
  const renders = []
  const hooks = {}
  const root = createRoot(document.createElement('div'))
  root.render(createElement(HandcartProvider, { client }, createElement(Shop, { hooks, renders })))
  onTestFinished(() => root.unmount())
  const shows = (state) => vi.waitFor(() => expect(renders.at(-1)).toEqual(state), 10_000)

  await vi.waitFor(() => expect(hooks.products.data.length).toBeGreaterThan(0), 10_000)
  await logIn(ADA)
  await hooks.cart.add(mug)
  await shows({ status: 'member', email: ADA.email, count: 1 })

  await official.auth.logout('https://shop.example/')
  renders.length = 0
  await shows({ status: 'guest', count: 0 })
  await logIn(BOB)
  await shows({ status: 'member', email: BOB.email, count: 0 })
  expect(renders.filter(({ email, count }) => count || email === ADA.email)).toEqual([])

  await hooks.auth.logout()
  await vi.waitFor(() => expect(hooks.auth.error.message).toContain('owns the session'))
})

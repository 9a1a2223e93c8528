import { createCartStore } from '@handcart/core/storefront'
import type { MiddlewareHandler } from 'astro'
import { shopperOf } from './lib/store'

export const onRequest: MiddlewareHandler = async ({ request, locals, routePattern }, next) => {
  // The handlers keep the session themselves.
  if (routePattern.startsWith('/api/')) return next()

  const { shopper, commit } = shopperOf(request)
  const cart = createCartStore(shopper)
  const cartState = cart.refresh().catch(() => cart.getState())
  Object.assign(locals, { shopper, cart, cartState })

  // Astro streams a page, so wait for the cart: reading it may renew the session's cookie.
  const [response] = await Promise.all([next(), cartState])
  // Every page shows the shopper's own cart count.
  response.headers.set('cache-control', 'private, no-store')
  return commit(response)
}

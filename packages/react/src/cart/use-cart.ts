import { type CartState, type CartStore, createCartStore } from '@handcart/core/storefront'
import { useMemo, useRef, useSyncExternalStore } from 'react'
import { useSettings } from '../context'
import { oncePer } from '../once'
import { keepEqual } from './keep-equal'

/** The cart's state with the store's methods, which stay the same between renders. */
export type UseCartResult = CartState & Omit<CartStore, 'getState' | 'subscribe' | 'dispose'>

// A store does nothing while nobody listens, so there is none to dispose of on unmount.
const defaultCart = /* @__PURE__ */ oncePer(createCartStore, 'cart')

// A Suspense boundary can hydrate after the cart has loaded, and must still see the server's state.
const firstState = /* @__PURE__ */ oncePer((cart: CartStore) => cart.getState(), 'firstCart')

const everything = (cart: UseCartResult): unknown => cart

export function useCartStore(): CartStore {
  const { client, cart } = useSettings()
  return cart ?? defaultCart(client)
}

/** The shopper's cart and its edits. */
export function useCart(): UseCartResult
/**
 * A part of the cart. The component renders again only when that part changes; plain objects and
 * arrays are compared by content.
 *
 * @example
 * ```ts
 * const count = useCart((cart) => cart.count)
 * const add = useCart((cart) => cart.add) // never renders again
 * ```
 */
export function useCart<Selection>(select: (cart: UseCartResult) => Selection): Selection
export function useCart(select = everything): unknown {
  const cart = useCartStore()
  const latest = useRef<unknown>(undefined)
  const [read, readFirst] = useMemo(() => {
    const { getState, subscribe, dispose, ...methods } = cart
    const first = firstState(cart)
    const pick = oncePer((state: CartState) => {
      latest.current = keepEqual(latest.current, select({ ...methods, ...state }))
      return latest.current
    })
    return [() => pick(getState()), () => pick(first)]
  }, [cart, select])
  return useSyncExternalStore(cart.subscribe, read, readFirst)
}

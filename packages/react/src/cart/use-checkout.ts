import type { CartCheckoutOptions } from '@handcart/core/storefront'
import { useCallback } from 'react'
import { type ActionState, useAction } from '../use-action'
import { useCartStore } from './use-cart'

export interface UseCheckoutResult extends ActionState {
  /** Leaves for the hosted checkout. It never rejects: a failure shows as `error`. */
  checkout(options?: CartCheckoutOptions): Promise<void>
}

/** The state and action of a checkout button. */
export function useCheckout(): UseCheckoutResult {
  const cart = useCartStore()
  const [state, run] = useAction()
  const checkout = useCallback(
    (options?: CartCheckoutOptions) =>
      run(async (leave) => {
        await leave(await cart.checkout(options))
      }),
    [cart, run],
  )
  return { ...state, checkout }
}

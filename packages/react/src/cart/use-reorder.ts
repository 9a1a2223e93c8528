import { type Receipt, type ReorderResult, reorder } from '@handcart/core/storefront'
import { useCallback } from 'react'
import { type ActionState, useAction } from '../use-action'
import { useCartStore } from './use-cart'

export interface UseReorderResult extends ActionState {
  /**
   * Adds what can still be bought of an order to the cart, and names the rest. It never rejects: a
   * failure resolves to `undefined` and shows as `error`.
   */
  reorder(receipt: Receipt): Promise<ReorderResult | undefined>
}

/** The state and action of an "order again" button. */
export function useReorder(): UseReorderResult {
  const cart = useCartStore()
  const [state, run] = useAction()
  const start = useCallback((receipt: Receipt) => run(() => reorder(cart, receipt)), [cart, run])
  return { ...state, reorder: start }
}

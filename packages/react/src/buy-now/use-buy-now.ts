import { buyNow, type CartCheckoutOptions, type CartItem } from '@handcart/core/storefront'
import { useCallback } from 'react'
import { useClient } from '../context'
import { type ActionState, useAction } from '../use-action'

export interface UseBuyNowResult extends ActionState {
  /** Leaves for a checkout of these items alone. It never rejects: a failure shows as `error`. */
  buyNow(items: CartItem | CartItem[], options?: CartCheckoutOptions): Promise<void>
}

/** The state and action of a "buy now" button. The shopper's cart stays as it is. */
export function useBuyNow(): UseBuyNowResult {
  const client = useClient()
  const [state, run] = useAction()
  const start = useCallback<UseBuyNowResult['buyNow']>(
    (items, options) =>
      run(async (leave) => {
        await leave(await buyNow(client, items, options))
      }),
    [client, run],
  )
  return { ...state, buyNow: start }
}

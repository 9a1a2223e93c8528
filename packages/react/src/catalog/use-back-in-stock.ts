import {
  type BackInStockOptions,
  type CartItem,
  requestBackInStock,
} from '@handcart/core/storefront'
import { useState } from 'react'
import { useSettings } from '../context'
import { type ActionState, useAction } from '../use-action'

export interface UseBackInStockResult extends ActionState {
  /** True once the store has taken a request for this item. Another variant starts afresh. */
  requested: boolean
  /** It never rejects: a failure shows as `error`. `url` defaults to the page's. */
  request(options: BackInStockOptions): Promise<void>
}

/**
 * The state and action of a "Tell me when it is back" form.
 *
 * @param item - The `item` of `useVariantSelection`, which is missing until a variant is picked.
 */
export function useBackInStock(item: CartItem | undefined): UseBackInStockResult {
  const { client } = useSettings()
  const [{ pending, error }, run] = useAction()
  const [requestedKeys, setRequestedKeys] = useState<string[]>([])
  const [triedKey, setTriedKey] = useState<string>()
  const key = JSON.stringify({ ...item, preview: undefined })
  return {
    pending,
    error: triedKey === key ? error : undefined,
    requested: requestedKeys.includes(key),
    request: (options) =>
      run(async () => {
        setTriedKey(key)
        const url = options?.url ?? globalThis.location?.href
        await requestBackInStock(client, item as CartItem, { ...options, url })
        setRequestedKeys((keys) => [...keys, key])
      }),
  }
}

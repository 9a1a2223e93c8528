import type { CartEstimateOptions, CartState } from '@handcart/core/storefront'
import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { useClient } from '../context'
import { privateKey, READ_POLICY, type ReadOptions } from '../queries/shared'
import { useSession } from '../session/use-session'
import { useCart } from './use-cart'

interface CartQuery<Data> {
  name: string
  options: CartEstimateOptions | undefined
  /** What the result depends on, beside the lines, the coupon and the address. */
  dependsOn?: (state: CartState) => unknown
  fetch: () => Promise<Data>
}

/** Asks Wix about the cart once its edits have settled, and keeps the last result meanwhile. */
export function useCartQuery<Data>(
  { name, options, dependsOn, fetch }: CartQuery<Data>,
  read?: ReadOptions,
): UseQueryResult<Data> {
  const client = useClient()
  const { id } = useSession()
  const { settled, contents } = useCart((state) => ({
    settled: !state.pending && (state.status === 'ready' || state.status === 'error'),
    contents: [
      state.lines.map((line) => [line.key, line.quantity, line.total]),
      state.coupon,
      options?.address ?? state.delivery?.address,
      dependsOn?.(state),
    ],
  }))
  return useQuery<Data>({
    ...READ_POLICY,
    gcTime: 0,
    ...read,
    queryKey: privateKey(client, id, name, contents, options),
    queryFn: () => fetch(),
    enabled: settled && read?.enabled !== false,
    placeholderData: (previous, query) =>
      query?.queryKey[privateKey(client).length] === id ? previous : undefined,
  })
}

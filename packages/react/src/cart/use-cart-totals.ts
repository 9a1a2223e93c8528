import type { CartEstimateOptions, CartTotals } from '@handcart/core/storefront'
import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { useClient } from '../context'
import { privateKey, READ_POLICY, type ReadOptions } from '../queries/shared'
import { useSession } from '../session/use-session'
import { useCart, useCartStore } from './use-cart'

/**
 * The platform's estimate of discount, delivery, tax and total; `data` is `null` for an empty cart.
 * After an edit the previous figures stay, with `isPlaceholderData`, until the new ones arrive.
 */
export function useCartTotals(
  options?: CartEstimateOptions,
  read?: ReadOptions,
): UseQueryResult<CartTotals | null> {
  const client = useClient()
  const { id } = useSession()
  const { estimate } = useCartStore()
  const { settled, contents } = useCart(
    ({ status, pending, lines, coupon, giftCard, delivery }) => ({
      settled: !pending && (status === 'ready' || status === 'error'),
      contents: [
        coupon,
        giftCard,
        delivery?.method,
        // An estimate for an address stores it on the cart, which is no reason for another.
        options?.address ? undefined : delivery?.address,
        lines.map((line) => [line.key, line.quantity, line.total]),
      ],
    }),
  )
  return useQuery({
    ...READ_POLICY,
    gcTime: 0,
    ...read,
    queryKey: privateKey(client, id, 'totals', contents, options),
    queryFn: () => estimate(options),
    enabled: settled && read?.enabled !== false,
    placeholderData: (previous, query) =>
      query?.queryKey[privateKey(client).length] === id ? previous : undefined,
  })
}

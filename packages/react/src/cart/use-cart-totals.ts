import type { CartEstimateOptions, CartTotals } from '@handcart/core/storefront'
import type { UseQueryResult } from '@tanstack/react-query'
import type { ReadOptions } from '../queries/shared'
import { useCartStore } from './use-cart'
import { useCartQuery } from './use-cart-query'

/**
 * Wix's estimate of discounts, delivery, tax and total; `data` is `null` for an empty cart.
 * After an edit the previous figures stay, with `isPlaceholderData`, until the new ones arrive.
 */
export function useCartTotals(
  options?: CartEstimateOptions,
  read?: ReadOptions,
): UseQueryResult<CartTotals | null> {
  const { estimate } = useCartStore()
  return useCartQuery(
    {
      name: 'totals',
      options,
      dependsOn: ({ giftCard, delivery }) => [giftCard, delivery?.method],
      fetch: () => estimate(options),
    },
    read,
  )
}

import {
  type CartEstimateOptions,
  type DeliveryMethod,
  listDeliveryMethods,
} from '@handcart/core/storefront'
import type { UseQueryResult } from '@tanstack/react-query'
import { useClient } from '../context'
import type { ReadOptions } from '../queries/shared'
import { useCartQuery } from './use-cart-query'

/**
 * The ways to deliver the cart to an address, or to the one that it has. The list follows the
 * cart's edits. Pass a method to `setDelivery` to choose it.
 */
export function useDeliveryMethods(
  options?: CartEstimateOptions,
  read?: ReadOptions,
): UseQueryResult<DeliveryMethod[]> {
  const client = useClient()
  const fetch = (): Promise<DeliveryMethod[]> => listDeliveryMethods(client, options)
  // Choosing a method is an edit too, and no reason to ask again.
  return useCartQuery({ name: 'deliveryMethods', options, fetch }, { staleTime: 60_000, ...read })
}

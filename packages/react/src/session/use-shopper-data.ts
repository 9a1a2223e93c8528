import type { Order } from '@handcart/core/ecom'
import type { Member } from '@handcart/core/identity'
import {
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query'
import { useClient } from '../context'
import type { ReadOptions } from '../queries/shared'
import { memberQuery, type OrdersOptions, orderQuery, ordersQuery } from '../queries/shopper'
import { isSettled, useSession } from './use-session'

/** The key holds the session's id, so a read waits until that is known. */
export function useShopperRead(
  read: ReadOptions = {},
): [ReturnType<typeof useSession>, ReadOptions] {
  const session = useSession()
  const enabled = isSettled(session) && read.enabled !== false
  // An app's default of `keepPreviousData` would show one member's data to the next.
  const settings = { ...read, enabled, placeholderData: undefined }
  return [session, settings]
}

/** The signed-in member. `data` is `null` for a guest. */
export function useMember(read?: ReadOptions): UseQueryResult<Member | null> {
  const [session, settings] = useShopperRead(read)
  return useQuery({ ...memberQuery(useClient(), session), ...settings })
}

/** The member's orders, newest first. `fetchNextPage()` appends to `data`. */
export function useOrders(
  options?: OrdersOptions,
  read?: ReadOptions,
): UseInfiniteQueryResult<Order[]> {
  const [session, settings] = useShopperRead(read)
  return useInfiniteQuery({ ...ordersQuery(useClient(), options, session), ...settings })
}

/** One order. `data` is `null` without an id, and when this shopper may not read the order. */
export function useOrder(
  id: string | null | undefined,
  read?: ReadOptions,
): UseQueryResult<Order | null> {
  const [session, settings] = useShopperRead(read)
  return useQuery({ ...orderQuery(useClient(), id, session), ...settings })
}

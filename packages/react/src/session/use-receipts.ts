import type { Receipt } from '@handcart/core/storefront'
import {
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query'
import { useClient } from '../context'
import { type ReceiptsOptions, receiptQuery, receiptsQuery } from '../queries/receipts'
import type { ReadOptions } from '../queries/shared'
import { useShopperRead } from './use-shopper-data'

/** One order's receipt. `data` is `null` without an id, and when this shopper may not read it. */
export function useReceipt(
  orderId: string | null | undefined,
  read?: ReadOptions,
): UseQueryResult<Receipt | null> {
  const [session, settings] = useShopperRead(read)
  return useQuery({ ...receiptQuery(useClient(), orderId, session), ...settings })
}

/** The member's receipts, newest first. `fetchNextPage()` appends to `data`. */
export function useReceipts(
  options?: ReceiptsOptions,
  read?: ReadOptions,
): UseInfiniteQueryResult<Receipt[]> {
  const [session, settings] = useShopperRead(read)
  return useInfiniteQuery({ ...receiptsQuery(useClient(), options, session), ...settings })
}

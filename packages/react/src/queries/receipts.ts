import type { AnyClient, SessionSnapshot } from '@handcart/core'
import { getReceipt, listReceipts, type Receipt, type ReceiptPage } from '@handcart/core/storefront'
import { privateKey, READ_POLICY } from './shared'
import { currentSession, isMember } from './shopper'
import type { PagedQuery, Query } from './types'

export interface ReceiptsOptions {
  /** Receipts per page, at most 100. Defaults to 20. */
  limit?: number
}

/** One receipt, or `null` when there is no such order or this shopper may not read it. */
export function receiptQuery(
  client: AnyClient,
  orderId: string | null | undefined,
  session: SessionSnapshot = currentSession(client),
): Query<Receipt | null> {
  return {
    ...READ_POLICY,
    queryKey: privateKey(client, session.id, 'receipt', orderId),
    queryFn: () => getReceipt(client, orderId),
  }
}

/** The member's receipts, newest first. A guest has none. */
export function receiptsQuery(
  client: AnyClient,
  options: ReceiptsOptions = {},
  session: SessionSnapshot = currentSession(client),
): PagedQuery<ReceiptPage, Receipt[]> {
  return {
    ...READ_POLICY,
    queryKey: privateKey(client, session.id, 'receipts', options),
    queryFn: async ({ pageParam: cursor }) =>
      (await isMember(client, session))
        ? listReceipts(client, { ...options, cursor })
        : { items: [] },
    initialPageParam: null,
    getNextPageParam: ({ nextCursor }) => nextCursor ?? null,
    select: joinPages,
  }
}

function joinPages({ pages }: { pages: ReceiptPage[] }): Receipt[] {
  return pages.flatMap(({ items }) => items)
}

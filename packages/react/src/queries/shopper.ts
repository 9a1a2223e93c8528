import { type AnyClient, isHandcartError, type SessionSnapshot } from '@handcart/core'
import { type Order, type OrderSearch, type OrderSearchResult, orders } from '@handcart/core/ecom'
import { type Member, members } from '@handcart/core/identity'
import { privateKey, READ_POLICY, requireSession } from './shared'
import type { PagedQuery, Query } from './types'

export interface OrdersOptions extends Pick<OrderSearch, 'filter' | 'sort'> {
  /** Orders per page, at most 100. Defaults to 20. */
  limit?: number
}

export function currentSession(client: AnyClient): SessionSnapshot {
  return requireSession(client).getSnapshot()
}

/** A session that could not be read is tried again, so that its failure becomes the query's. */
export async function isMember(client: AnyClient, session: SessionSnapshot): Promise<boolean> {
  return (session.ready ? session : await requireSession(client).getSession()).loggedIn
}

/**
 * The signed-in member with contact details, or `null` for a guest. The key holds the session's
 * id, so on a server `await client.auth.getSession()` first.
 */
export function memberQuery(
  client: AnyClient,
  session: SessionSnapshot = currentSession(client),
): Query<Member | null> {
  return {
    ...READ_POLICY,
    queryKey: privateKey(client, session.id, 'member'),
    queryFn: async () =>
      (await isMember(client, session))
        ? client.use(members).getCurrentMember({ fieldsets: ['FULL'] })
        : null,
  }
}

/** The member's orders, newest first. A guest has none. */
export function ordersQuery(
  client: AnyClient,
  options: OrdersOptions = {},
  session: SessionSnapshot = currentSession(client),
): PagedQuery<OrderSearchResult, Order[]> {
  const { limit = 20, filter, sort = [{ fieldName: 'createdDate', order: 'DESC' }] } = options
  return {
    ...READ_POLICY,
    queryKey: privateKey(client, session.id, 'orders', options),
    queryFn: async ({ pageParam: cursor }) =>
      (await isMember(client, session))
        ? client
            .use(orders)
            .searchOrders(
              cursor
                ? { cursorPaging: { limit, cursor } }
                : { filter, sort, cursorPaging: { limit } },
            )
        : {},
    initialPageParam: null,
    getNextPageParam: ({ metadata }) =>
      metadata?.hasNext === false ? null : metadata?.cursors?.next || null,
    select: listOrders,
  }
}

function listOrders({ pages }: { pages: OrderSearchResult[] }): Order[] {
  return pages.flatMap((page) => page.orders ?? [])
}

/** One order, or `null` when there is none or this shopper may not read it, as guests may not. */
export function orderQuery(
  client: AnyClient,
  id: string | null | undefined,
  session: SessionSnapshot = currentSession(client),
): Query<Order | null> {
  return {
    ...READ_POLICY,
    queryKey: privateKey(client, session.id, 'order', id),
    queryFn: async () => (id ? client.use(orders).getOrder(id).catch(nullIfHidden) : null),
  }
}

function nullIfHidden(error: unknown): null {
  // Without Wix's `details`, the answer may be a proxy's.
  if (isHandcartError(error) && error.details && [403, 404].includes(error.status ?? 0)) return null
  throw error
}

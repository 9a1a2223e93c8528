import { type AnyClient, HandcartError, type SessionAuth } from '@handcart/core'
import type { UseQueryOptions } from '@tanstack/react-query'

/** The TanStack Query settings that every reading hook takes as its last argument. */
export type ReadOptions = Pick<UseQueryOptions, 'gcTime'> & {
  enabled?: boolean
  /** Defaults to a minute for the catalog, and to 0 for a shopper's own data. */
  staleTime?: number
  refetchInterval?: number | false
  refetchOnWindowFocus?: boolean
}

/**
 * The client has retried already. A read made offline fails, where TanStack Query would leave it
 * loading, and is made again when the connection returns.
 */
export const READ_POLICY = {
  retry: false,
  networkMode: 'always',
  refetchOnReconnect: true,
} as const

/** The start of every key of one store. Pass it to `invalidateQueries` to read everything again. */
export function storeQueryKey(client: AnyClient): readonly unknown[] {
  return ['handcart', client.storeKey]
}

/** The start of every key that holds a shopper's own data. The session's id follows it. */
export function privateKey(client: AnyClient, ...rest: unknown[]): readonly unknown[] {
  return [...storeQueryKey(client), 'shopper', ...rest]
}

export function findSession(client: AnyClient): SessionAuth | undefined {
  const auth = client.auth as SessionAuth | undefined
  return auth?.subscribe && auth
}

export function requireSession(client: AnyClient): SessionAuth {
  const auth = findSession(client)
  if (!auth) {
    throw new HandcartError(
      'usage',
      'The client needs oauthStrategy, serverSessionStrategy or borrowedAuth',
    )
  }
  return auth
}

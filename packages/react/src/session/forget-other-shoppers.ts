import type { AnyClient } from '@handcart/core'
import type { QueryClient } from '@tanstack/react-query'
import { findSession, privateKey } from '../queries/shared'

/** Keeps the cache free of every identity's data but the current one's. Returns an unsubscribe. */
export function forgetOtherShoppers(
  client: AnyClient,
  queries: QueryClient,
): (() => void) | undefined {
  const auth = findSession(client)
  if (!auth) return undefined
  const queryKey = privateKey(client)
  const forget = (): void => {
    const { ready, id } = auth.getSnapshot()
    if (!ready) return
    queries.removeQueries({
      queryKey,
      predicate: (query) => query.queryKey[queryKey.length] !== id,
    })
  }
  // The identity may have changed while no provider was mounted.
  forget()
  return auth.subscribe(forget)
}

import type { FetchOptions } from './types'

/** Overrides whatever would let a framework answer from its cache, or store the answer. */
export function uncached(): FetchOptions {
  return {
    // Runtimes without the option throw on it (older Workers) or change the URL (React Native).
    cache: 'cache' in (globalThis.Request?.prototype ?? {}) ? 'no-store' : undefined,
    // Next.js hands such a request straight to the runtime. With `no-store` alone, the token call
    // before a catalog read would keep every page from being built statically.
    next: { internal: true },
    // Cloudflare's cache settings.
    cf: undefined,
  }
}

/** Left alone, Next.js keeps a response, and the page that was built from it, for a year. */
const CATALOG_LIFETIME_SECONDS = 60

/**
 * The cache settings of a catalog read: the app's own, with an end unless it chose otherwise.
 * A merchant's reads lead to writes, so they are cached only on request.
 */
export function catalogCaching(given: FetchOptions = {}, forShopper?: boolean): FetchOptions {
  if (given.cache) return {}
  if (!forShopper && !given.next && !given.cf) return uncached()
  return { next: { revalidate: CATALOG_LIFETIME_SECONDS, ...given.next } }
}

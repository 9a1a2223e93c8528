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

/** Leaves a busy page the time to be renewed in the background. */
const MAX_AGE_MS = CATALOG_LIFETIME_SECONDS * 1500

/**
 * Next.js answers with an expired response of any age while it fetches a new one, and for good if
 * the new one is a 404, as for a deleted product. That stands only where the app chose the lifetime.
 */
export function isKeptTooLong({ type, headers }: Response, given: FetchOptions = {}): boolean {
  if (given.cache || given.cf || 'revalidate' in (given.next ?? {})) return false
  // What came over the network has another type, so a wrong clock here costs it no second request.
  return type === 'default' && Date.now() - Date.parse(headers.get('date') ?? '') > MAX_AGE_MS
}

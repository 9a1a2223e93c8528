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

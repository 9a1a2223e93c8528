import { quirk } from '../catalog/quirks'
import { type Context, isMerchant } from '../kernel/context'
import type { LoggedRequest } from './request-log'

/** Guess: the write limit counts a minute's writes, and then blocks the merchant for 330 seconds. */
const WINDOW_MS = 60_000
const BLOCK_MS = 330_000

function isCatalogWrite({ method, path }: LoggedRequest): boolean {
  return (
    method !== 'GET' &&
    /^\/(stores\/v3|categories\/v1)\//.test(path) &&
    !/\/(query|search|count)(-variants)?$/.test(path)
  )
}

/** Gives a function that counts a request, and says whether Wix's firewall would block it. */
export function createWriteLimiter({
  settings,
  clock,
}: Pick<Context, 'settings' | 'clock'>): (request: LoggedRequest) => boolean {
  let writes: number[] = []
  let blockedUntil = 0

  return (request) => {
    const limit = quirk(settings, 'writeLimit')
    if (!Number.isFinite(limit) || !request.caller || !isMerchant(request.caller)) return false
    const now = clock.now()
    if (now >= blockedUntil && isCatalogWrite(request)) {
      writes = [...writes.filter((at) => at > now - WINDOW_MS), now]
      if (writes.length > limit) blockedUntil = now + BLOCK_MS
    }
    return now < blockedUntil
  }
}

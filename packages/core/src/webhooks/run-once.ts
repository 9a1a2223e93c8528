import { encode as toBase64Url } from 'jose/base64url'
import { type HandcartError, usageError } from '../errors/error'
import type { DeliveryStore } from './delivery-store'
import { messageOf, receiverError } from './failures'
import type { UnlistedEvent } from './types/event'
import type { VerifiedToken } from './verifier'

/** Shorter than Wix's second retry, at 11 minutes, so that one takes over a dead claim. */
const CLAIM_MS = 5 * 60_000
/** Longer than the 47 hours for which Wix retries. */
const REMEMBER_MS = 72 * 3_600_000
/** A token can be valid for weeks, but a store would not know a copy. The hour allows for clocks. */
const MAX_TOKEN_AGE_MS = REMEMBER_MS - 3_600_000
/** Past this many runs at once, a copy of the oldest asks the store rather than joining it. */
const MAX_SHARED_RUNS = 10_000

async function hashOf(token: string): Promise<string> {
  // Without the signature, which can be spelled in several ways that all verify.
  const signed = new TextEncoder().encode(token.slice(0, token.lastIndexOf('.')))
  return toBase64Url(new Uint8Array(await crypto.subtle.digest('SHA-256', signed)))
}

/** What a store is told of an event. */
interface EventMark {
  key: string
  sentAt: number
}

export async function identify(
  event: UnlistedEvent,
  { token, iat }: VerifiedToken,
): Promise<EventMark> {
  const now = Date.now()
  const signedAt = iat === undefined ? now : iat * 1000
  if (now - signedAt > MAX_TOKEN_AGE_MS) {
    throw receiverError('EVENT_TOO_OLD', 'The token is older than any retry, so it may be a replay')
  }
  const { instanceId, type, id } = event
  // Joined, since a template would keep its pieces in memory for as long as the store keeps the key.
  const key = typeof id === 'string' && id ? [instanceId, type, id].join(':') : await hashOf(token)
  // The event's own time stays the same when a retry is signed afresh.
  return { key, sentAt: Date.parse(event.eventTime ?? '') || signedAt }
}

interface Run {
  /** Resolves as the work begins. It stays pending when the work is skipped or refused. */
  started: Promise<void>
  finished: Promise<void>
}

type Work = () => Promise<void>
/** Hears of store failures that come too late to change the outcome. */
type LateFailureListener = (error: HandcartError) => unknown

type RunOnce = (mark: EventMark, work: Work, warn: LateFailureListener) => Run

async function useStore<Result>(method: string, call: () => Result): Promise<Awaited<Result>> {
  try {
    return await call()
  } catch (cause) {
    throw receiverError('STORE_FAILED', `store.${method} failed: ${messageOf(cause)}`, { cause })
  }
}

/** Runs work until it has succeeded once for its key. Copies that overlap share one outcome. */
export function createRunOnce(store: DeliveryStore): RunOnce {
  if (!(['claim', 'complete', 'release'] as const).every((m) => typeof store?.[m] === 'function')) {
    throw usageError('store must have claim, complete and release methods')
  }
  const running = new Map<string, Run & { until: number }>()

  async function claimAndRun(
    { key, sentAt }: EventMark,
    work: Work,
    warn: LateFailureListener,
  ): Promise<void> {
    const until = Date.now() + CLAIM_MS
    const owner = crypto.randomUUID()
    const claim = await useStore('claim', () => store.claim(key, CLAIM_MS, owner, sentAt))
    if (claim === 'done') return
    // Not acknowledged: if the other instance fails, only a retry saves the event.
    if (claim === 'running')
      throw receiverError('DELIVERY_IN_PROGRESS', 'The event is being handled')
    if (claim === 'forgotten') {
      throw receiverError(
        'STORE_FAILED',
        'The delivery store is full and cannot tell whether this event has run. Raise maxEntries, or use redisDeliveryStore',
      )
    }
    if (claim !== 'claimed') throw usageError('store.claim must give claimed, running or done')
    try {
      await work()
    } catch (error) {
      // A claim that has lapsed may be somebody else's by now, and not every store checks.
      if (Date.now() < until) await useStore('release', () => store.release(key, owner)).catch(warn)
      throw error
    }
    await useStore('complete', () => store.complete(key, REMEMBER_MS, owner)).catch(warn)
  }

  /** A handler that hangs must neither hold up every retry nor be kept for ever. */
  function forgetOldRuns(): void {
    for (const [key, { until }] of running) {
      if (until > Date.now() && running.size < MAX_SHARED_RUNS) return
      running.delete(key)
    }
  }

  return (mark, work, warn) => {
    const { key } = mark
    forgetOldRuns()
    const first = running.get(key)
    if (first) return first
    let start: () => void
    const started = new Promise<void>((resolve) => {
      start = resolve
    })
    const begin: Work = () => {
      start()
      return work()
    }
    const finished = claimAndRun(mark, begin, warn).finally(() => {
      if (running.get(key) === run) running.delete(key)
    })
    const run = { started, finished, until: Date.now() + CLAIM_MS }
    running.set(key, run)
    return run
  }
}

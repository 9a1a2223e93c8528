import { sleep, untilAborted } from '../../http/abort'
import type { HandcartError } from '../../http/error'
import type { CatalogOptions } from './types'

export type Version = NonNullable<CatalogOptions['version']>

const MAX_ATTEMPTS = 5
const RETRY_STEP_MS = 250
/** A store that is being set up can claim to be V1, and its V1 reads may then go on answering. */
const TRUST_A_REFUSAL_MS = 60_000

/** The version that an answer names as the store's own. */
const NAMED_VERSION: Record<string, Version | undefined> = {
  V1_CATALOG: 'v1',
  V3_CATALOG: 'v3',
  CATALOG_V1_SITE_CALLING_CATALOG_V3_API: 'v1',
  CATALOG_V3_CALLING_CATALOG_V1_API: 'v3',
}

type VersionedRead = <Result>(
  read: (version: Version) => Promise<Result>,
  signal?: AbortSignal,
  pinned?: Version,
) => Promise<Result>

/** Runs reads on the store's catalog version, and waits a little for a store that is not ready. */
export function createVersionedRead(
  askStore: () => Promise<{ catalogVersion: string }>,
): VersionedRead {
  let answer: Promise<Version | undefined> | undefined
  let fromRefusal: Version | undefined
  let trustedUntil = 0

  async function currentVersion(): Promise<Version> {
    if (fromRefusal && Date.now() < trustedUntil) return fromRefusal
    // Shoppers may not be allowed to ask. Whatever else fails here fails the read as well.
    answer ??= askStore().then(({ catalogVersion }) => NAMED_VERSION[catalogVersion])
    // V3 is the safe guess: a V1 store always refuses it, while a V3 store may answer V1 reads.
    return (await answer.catch(() => undefined)) ?? 'v3'
  }

  return async (read, signal, pinned) => {
    for (let attempt = 1; ; attempt++) {
      if (signal?.aborted) throw signal.reason
      const version = pinned ?? (await untilAborted(currentVersion(), signal))
      try {
        return await read(version)
      } catch (error) {
        const { status, code = '' } = (error ?? {}) as HandcartError
        if (status !== 428 || attempt === MAX_ATTEMPTS) throw error
        // A new V3 store may claim to be V1 and is worth the wait, but none turns from V3 into V1.
        if (pinned === 'v1' && NAMED_VERSION[code] === 'v3') throw error
        const named = !pinned && NAMED_VERSION[code]
        if (named) {
          fromRefusal = named
          trustedUntil = Date.now() + TRUST_A_REFUSAL_MS
          answer = undefined
        }
        if (!named || attempt > 1) await sleep(RETRY_STEP_MS * attempt, signal)
      }
    }
  }
}

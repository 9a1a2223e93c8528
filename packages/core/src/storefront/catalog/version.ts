import { sleep, throwIfAborted, untilAborted } from '../../async/abort'
import type { HandcartError } from '../../errors/error'
import type { CatalogOptions } from './types'

export type Version = NonNullable<CatalogOptions['version']>

const MAX_ATTEMPTS = 5
const RETRY_STEP_MS = 250
const RECHECK_V1_MS = 60_000

/** The version that a refusal names as the store's own. */
const NAMED_VERSION: Record<string, Version | undefined> = {
  CATALOG_V1_SITE_CALLING_CATALOG_V3_API: 'v1',
  CATALOG_V3_CALLING_CATALOG_V1_API: 'v3',
}

export interface ReadSettings {
  signal?: AbortSignal
  /** A cursor works only on the version that made it. */
  pinned?: Version
  /** The version to try first, until a read has shown the store's. */
  expected?: Version
  /** The read asks for no products, so a V1 store need not refuse its V3 form. */
  needsProbe?: boolean
  /** A V3 read with an empty answer. */
  probe(): Promise<unknown>
}

export type VersionedRead = <Result>(
  read: (version: Version) => Promise<Result>,
  settings: ReadSettings,
) => Promise<Result>

/**
 * Runs reads on the store's catalog version, and waits a little for a store that is not ready.
 *
 * Nothing waits for a question about the version. A read tries V3, which a V1 store refuses with a
 * small answer. The reverse does not hold: a V3 store answers V1 reads, and a new one can briefly
 * claim to be V1. So once a minute, a probe runs beside a V1 read.
 *
 * @param known - The version that an earlier page load found.
 */
export function createVersionedRead(
  known?: Version,
  onChange?: (version: Version) => void,
): VersionedRead {
  let answersV3: Promise<boolean>
  let nextProbeAt = 0

  function learn(version: Version): void {
    if (version !== known) onChange?.(version)
    known = version
  }

  function probeBesideV1(probe: ReadSettings['probe']): Promise<boolean> {
    if (Date.now() >= nextProbeAt) {
      nextProbeAt = Date.now() + RECHECK_V1_MS
      answersV3 = probe().then(
        () => true,
        () => false,
      )
    }
    return answersV3
  }

  const readOnce: VersionedRead = async (read, { signal, expected, needsProbe, probe }) => {
    if ((known ?? expected) === 'v1') {
      const onV1 = read('v1')
      // If the store has moved to V3, a failure of the V1 read does not count either.
      const [, isV3] = await Promise.all([
        onV1.catch(() => {}),
        untilAborted(probeBesideV1(probe), signal),
      ])
      if (!isV3) return onV1
      learn('v3')
      nextProbeAt = 0
    }
    // The probe's refusal comes first, as it explains any failure of the read.
    const outcomes = await Promise.allSettled([
      needsProbe && !known && untilAborted(probe(), signal),
      read('v3'),
    ])
    if (outcomes[0].status === 'rejected') throw outcomes[0].reason
    if (outcomes[1].status === 'rejected') throw outcomes[1].reason
    learn(known ?? 'v3')
    return outcomes[1].value
  }

  return async (read, settings) => {
    const { signal, pinned } = settings
    for (let attempt = 1; ; attempt++) {
      throwIfAborted(signal)
      try {
        return await (pinned ? read(pinned) : readOnce(read, settings))
      } catch (error) {
        const { status, code = '' } = (error ?? {}) as HandcartError
        if (status !== 428 || attempt === MAX_ATTEMPTS) throw error
        // A new V3 store may claim to be V1 and is worth the wait, but none turns from V3 into V1.
        if (pinned === 'v1' && NAMED_VERSION[code] === 'v3') throw error
        const named = !pinned && NAMED_VERSION[code]
        if (named) learn(named)
        if (!named || attempt > 1) await sleep(RETRY_STEP_MS * attempt, signal)
      }
    }
  }
}

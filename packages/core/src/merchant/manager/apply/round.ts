import { HandcartError, isHandcartError } from '../../../errors/error'
import { isInconclusive, isRefusal } from '../../../errors/outage'
import type { BulkItemMetadata } from '../../types/bulk'
import type { CountLedger } from './counts'
import type { Progress } from './progress'

/** After this many writes in a row without an answer, the store is down and the run stops. */
const MAX_OUTAGES = 12
/** Refusals which only show that the store has changed since it was read. */
const STALE = ['INVALID_REVISION', 'DUPLICATE_HANDLE_ERROR', 'ITEM_ALREADY_EXISTS']

/** What a request is for: handles, or SKUs. */
type Keys = readonly string[]

interface BulkResult {
  itemMetadata?: BulkItemMetadata
}

/** Sends a run's writes, and keeps track of what fails. */
export interface Round {
  signal?: AbortSignal
  counts: CountLedger
  /** How long the run has paused so far. */
  waitedMs: number
  /** The first error of each key since it was last written. */
  errors: Map<string, HandcartError>
  /** Runs writes, and resolves to nothing if they fail. It rejects where the run cannot go on. */
  send<Answer>(keys: Keys, request: () => Promise<Answer>): Promise<Answer | undefined>
  /**
   * Sends a bulk call and gives the entries that succeeded, each with its result.
   * @param alreadyDone - The code with which Wix refuses an entry that would change nothing.
   */
  sendBulk<Entry, Result extends BulkResult>(
    entries: Entry[],
    keyOf: (entry: Entry) => string | Keys,
    request: (entries: Entry[]) => Promise<{ results?: Result[] } | undefined>,
    alreadyDone?: string,
  ): Promise<[Entry, Result][]>
  fail(key: string, error: unknown): void
  /** Those that have not failed in this round. */
  going<Item extends { handle: string }>(items: Item[]): Item[]
  /** Counts these towards progress, unless they have failed and may be tried again. */
  done(keys: Keys): void
}

export function staleRead(): HandcartError {
  return new HandcartError('application', 'The product was edited meanwhile', {
    code: 'INVALID_REVISION',
  })
}

export function isStale({ code = '' }: HandcartError): boolean {
  return STALE.includes(code)
}

export function resultAt<Result extends BulkResult>(
  results: Result[] = [],
): (index: number) => Result | undefined {
  const byIndex = new Map(
    results.map((result) => [result.itemMetadata?.originalIndex ?? 0, result]),
  )
  return (index) => byIndex.get(index)
}

/** The failure of one entry of a bulk call. Without a reason, its outcome is unknown. */
function entryError(error: BulkItemMetadata['error']): HandcartError {
  if (!error) return new HandcartError('system', 'Wix did not report the outcome')
  return new HandcartError('application', error.description || `${error.code}`, {
    code: error.code,
  })
}

/** True for a failure that has nothing to do with the products, such as a bad key. */
function endsTheRun(error: HandcartError): boolean {
  // The client has waited out Wix's own 429 for as long as it will. A bare one is read back.
  const isOverQuota = error.status === 429 && !!error.details
  return (
    error.kind === 'auth' ||
    isOverQuota ||
    ([401, 403].includes(error.status ?? 0) && isRefusal(error))
  )
}

export function createRound(counts: CountLedger, progress: Progress, signal?: AbortSignal): Round {
  const errors = new Map<string, HandcartError>()
  let outages = 0

  const round: Round = {
    signal,
    counts,
    waitedMs: 0,
    errors,
    fail(key, error) {
      if (!isHandcartError(error) || endsTheRun(error)) throw error
      if (!errors.has(key)) errors.set(key, error)
    },
    going: (items) => items.filter(({ handle }) => !errors.has(handle)),
    done: (keys) => progress(keys.filter((key) => !errors.has(key))),
    async send(keys, request) {
      try {
        const answer = await request()
        outages = 0
        return answer
      } catch (error) {
        if (signal?.aborted || (isInconclusive(error) && ++outages >= MAX_OUTAGES)) throw error
        for (const key of keys) round.fail(key, error)
        return undefined
      }
    },
    async sendBulk(entries, keyOf, request, alreadyDone) {
      if (!entries.length) return []
      const answer = await round.send(entries.flatMap(keyOf), () =>
        request(entries).then(
          (answer) => answer?.results ?? [],
          (error: HandcartError) => {
            const blamesAnEntry = isRefusal(error) && !isStale(error) && !endsTheRun(error)
            if (entries.length > 1 && blamesAnEntry) return 'split' as const
            throw error
          },
        ),
      )
      if (!answer) return []
      if (answer === 'split') {
        // One bad entry can spoil a whole call. Halving finds it, and lets the others through.
        const half = Math.ceil(entries.length / 2)
        return [
          ...(await round.sendBulk(entries.slice(0, half), keyOf, request, alreadyDone)),
          ...(await round.sendBulk(entries.slice(half), keyOf, request, alreadyDone)),
        ]
      }
      const resultOf = resultAt(answer)
      return entries.flatMap((entry, index) => {
        const result = resultOf(index)
        const { success, error } = result?.itemMetadata ?? {}
        if (result && (success || (alreadyDone && error?.code === alreadyDone)))
          return [[entry, result] as [typeof entry, typeof result]]
        for (const key of [keyOf(entry)].flat()) round.fail(key, entryError(error))
        return []
      })
    },
  }
  return round
}

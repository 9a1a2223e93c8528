import { sleep } from '../../async/abort'
import { HandcartError, isHandcartError } from '../../errors/error'
import { isInconclusive } from '../../errors/outage'
import type { BulkItemMetadata } from '../types/bulk'
import { type Failure, toFailure } from './failures'
import type { CatalogRunOptions } from './types'

const MAX_ROUNDS = 5
/** It doubles with each round, and lets a write whose answer was lost show up in reads. */
const FIRST_PAUSE_MS = 250
/** After this many writes in a row without an answer, the store is down and the run stops. */
const MAX_OUTAGES = 12
/** Refusals which only show that the store has changed since it was read. */
const STALE = [
  'ALREADY_EXISTS',
  'ITEM_NOT_IN_CATEGORY',
  'INVALID_REVISION',
  'DUPLICATE_HANDLE_ERROR',
  'ITEM_ALREADY_EXISTS',
]

/** What a request is for: handles, or SKUs. */
type Keys = readonly string[]

/** One pass of reading, comparing and writing. It keeps track of what fails. */
export interface Round {
  /** Runs writes, and resolves to nothing if they fail. It rejects where the run cannot go on. */
  send<Answer>(keys: Keys, request: () => Promise<Answer>): Promise<Answer | undefined>
  /** Sends a bulk call and gives the entries that succeeded, each with its result. */
  sendBulk<Entry, Result extends { itemMetadata?: BulkItemMetadata }>(
    entries: Entry[],
    keyOf: (entry: Entry) => string | Keys,
    request: (entries: Entry[]) => Promise<{ results?: Result[] } | undefined>,
  ): Promise<[Entry, Result][]>
  fail(key: string, error: unknown): void
  hasFailed(key: string): boolean
  /** Counts these towards progress, unless they are to be tried again. */
  done(keys: Keys): void
}

/** The failure of one entry of a bulk call. Without a reason, its outcome is unknown. */
export function entryError(error: BulkItemMetadata['error']): HandcartError {
  if (!error) return new HandcartError('system', 'The platform did not report the outcome')
  return new HandcartError('application', error.description || `${error.code}`, {
    code: error.code,
  })
}

function mayPassLater(error: HandcartError): boolean {
  return isInconclusive(error) || STALE.includes(error.code ?? '')
}

/** True for a failure that has nothing to do with the products, such as an abort or a bad key. */
function endsTheRun(error: HandcartError): boolean {
  const { kind, status = 0 } = error
  return (
    kind === 'auth' || status === 429 || ([401, 403].includes(status) && !isInconclusive(error))
  )
}

/**
 * Runs `attempt` for all keys, and again for those whose write was stale or had no clear answer.
 * No write is ever repeated blindly: each attempt reads the store and writes what still differs.
 */
export async function runInRounds(
  keys: Keys,
  attempt: (keys: string[], round: Round) => Promise<void>,
  { onProgress, signal }: CatalogRunOptions,
): Promise<Map<string, Failure>> {
  const errors = new Map<string, HandcartError>()
  const finished = new Set<string>()
  let outages = 0

  const isOpen = (key: string): boolean => {
    const error = errors.get(key)
    return !!error && mayPassLater(error)
  }

  function progress(done: Keys): void {
    const before = finished.size
    for (const key of done) finished.add(key)
    if (finished.size > before) onProgress?.({ done: finished.size, total: keys.length })
  }

  const round: Round = {
    fail(key, error) {
      if (!isHandcartError(error) || endsTheRun(error)) throw error
      if (!errors.has(key)) errors.set(key, error)
    },
    hasFailed: (key) => errors.has(key),
    done: (done) => progress(done.filter((key) => !isOpen(key))),
    async send(affected, request) {
      try {
        const answer = await request()
        outages = 0
        return answer
      } catch (error) {
        if (signal?.aborted || (isInconclusive(error) && ++outages >= MAX_OUTAGES)) throw error
        for (const key of affected) round.fail(key, error)
        return undefined
      }
    },
    async sendBulk(entries, keyOf, request) {
      if (!entries.length) return []
      const answer = await round.send(entries.flatMap(keyOf), () =>
        request(entries).then(
          (answer) => answer?.results ?? [],
          (error: HandcartError) => {
            if (entries.length > 1 && error?.status === 400 && !mayPassLater(error))
              return 'split' as const
            throw error
          },
        ),
      )
      if (!answer) return []
      if (answer === 'split') {
        // One bad entry can spoil a whole call. Halving finds it, and lets the others through.
        const half = Math.ceil(entries.length / 2)
        return [
          ...(await round.sendBulk(entries.slice(0, half), keyOf, request)),
          ...(await round.sendBulk(entries.slice(half), keyOf, request)),
        ]
      }
      const byIndex = new Map(
        answer.map((result) => [result.itemMetadata?.originalIndex ?? 0, result]),
      )
      return entries.flatMap((entry, index) => {
        const result = byIndex.get(index)
        if (result?.itemMetadata?.success) return [[entry, result] as [typeof entry, typeof result]]
        for (const key of [keyOf(entry)].flat())
          round.fail(key, entryError(result?.itemMetadata?.error))
        return []
      })
    },
  }

  let open = [...keys]
  for (let count = 0; open.length && count < MAX_ROUNDS; count++) {
    if (count) await sleep(FIRST_PAUSE_MS * 2 ** (count - 1), signal)
    for (const key of open) errors.delete(key)
    await attempt(open, round)
    round.done(open)
    open = open.filter(isOpen)
  }
  progress(keys)
  return new Map([...errors].map(([key, error]) => [key, toFailure(error)]))
}

import { onAbort, throwIfAborted } from '../async/abort'
import { usageError } from '../errors/error'
import { outlastRateLimit } from '../http/rate-limit'
import { cleanText, wholeNumber } from '../values/arguments'
import { toJson } from '../values/json'
import { stoppedEarly, type Target, wasRefused } from './bulk-error'
import type {
  BulkItemResult,
  BulkOptions,
  BulkOutcome,
  BulkProperty,
  BulkResult,
} from './types/bulk'

const IDS_PER_CALL = 100

type Counts = BulkResult['bulkActionMetadata']

interface BulkAnswer {
  results?: { itemMetadata?: Partial<BulkItemResult['itemMetadata']> }[]
  bulkActionMetadata?: Partial<Counts>
}

export interface BulkEndpoint {
  /** Sends one property for up to 100 ids. */
  send(ids: string[], change: object): Promise<BulkAnswer>
  signal?: AbortSignal
}

function distinctTargets(ids: readonly string[]): Target[] {
  if (!Array.isArray(ids)) throw usageError('ids must be an array')
  const targets = new Map<string, Target>()
  for (const [originalIndex, given] of ids.entries()) {
    const id = cleanText(given, 'id')
    // Ids are GUIDs, so two spellings can name one product.
    const key = id.toLowerCase()
    if (!targets.has(key)) targets.set(key, { id, originalIndex })
  }
  return [...targets.values()]
}

/** Splits a bulk change into the calls that Wix takes, and merges their answers. */
export async function runBulk(
  { send, signal }: BulkEndpoint,
  ids: readonly string[],
  values: object = {},
  { concurrency = 4, onProgress }: BulkOptions = {},
): Promise<BulkResult> {
  // Bad input is refused here, before one property could change and the next one fail.
  const changes = JSON.parse(toJson({ ...values }))
  const properties = Object.keys(changes) as BulkProperty[]
  if (!properties.length) throw usageError('Name at least one property to change, such as price')
  const workers = Array(wholeNumber(concurrency, 'concurrency', 1, 100))
  const targets = distinctTargets(ids)
  const results: BulkItemResult[] = []
  const totals: Counts = { totalSuccesses: 0, totalFailures: 0, undetailedFailures: 0 }
  // A failure or an abort ends every worker's wait, and leaves the requests under way to finish.
  const halt = new AbortController()
  const causes: unknown[] = []
  function stop(cause: unknown): void {
    causes.push(cause)
    halt.abort()
  }
  let taken = 0
  let done = 0

  async function change(batch: Target[], property: BulkProperty): Promise<void> {
    const mark = (state: keyof BulkOutcome): void => {
      for (const target of batch) target[property] = state
    }
    const answer = await outlastRateLimit(() => {
      throwIfAborted(halt.signal)
      mark('unknown')
      return send(
        batch.map(({ id }) => id),
        { [property]: changes[property] },
      ).catch((error) => {
        if (wasRefused(error)) mark('unchanged')
        throw error
      })
    }, halt.signal)

    const counts = answer.bulkActionMetadata
    if (counts?.totalSuccesses === batch.length) mark('changed')
    for (const name of Object.keys(totals) as (keyof Counts)[]) totals[name] += counts?.[name] ?? 0
    for (const { itemMetadata } of answer.results ?? []) {
      // Wix may leave out a zero.
      const target = itemMetadata && batch[itemMetadata.originalIndex ?? 0]
      if (!target) continue
      const { id, originalIndex } = target
      target[property] = itemMetadata.success ? 'changed' : 'unchanged'
      results.push({ property, itemMetadata: { ...itemMetadata, id, originalIndex } })
    }
    done += batch.length
    onProgress?.({ done, total: targets.length * properties.length })
  }

  async function work(): Promise<void> {
    while (taken < targets.length) {
      const batch = targets.slice(taken, taken + IDS_PER_CALL)
      taken += IDS_PER_CALL
      // One after another, so that two writes to a product never race.
      for (const property of properties) await change(batch, property)
    }
  }

  throwIfAborted(signal)
  const stopListening = onAbort(signal, stop)
  let failed = false
  function fail(cause: unknown): void {
    failed = true
    stop(cause)
  }
  await Promise.all([...workers].map(() => work().catch(fail))).finally(stopListening)
  // An abort that came after the last answer has stopped nothing.
  if (failed) throw stoppedEarly(causes[0], targets, properties)
  results.sort((a, b) => a.itemMetadata.originalIndex - b.itemMetadata.originalIndex)
  return { results, bulkActionMetadata: totals }
}

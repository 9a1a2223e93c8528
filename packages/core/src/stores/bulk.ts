import { HandcartError, isHandcartError, requireText, usageError } from '../http/error'
import { toJson } from '../http/json'
import { requireWhole } from '../query/builder'
import { outlastRateLimit } from '../query/rate-limit'
import type {
  BulkError,
  BulkItemResult,
  BulkOptions,
  BulkOutcome,
  BulkProperty,
  BulkResult,
} from './types/bulk'

const IDS_PER_CALL = 100

export interface BulkAnswer {
  results?: { itemMetadata?: Partial<BulkItemResult['itemMetadata']> }[]
  bulkActionMetadata?: Partial<BulkResult['bulkActionMetadata']>
}

interface BulkJob extends BulkOptions {
  ids: readonly string[]
  changes: Partial<Record<BulkProperty, unknown>>
  allowed: BulkProperty[]
  /** Sends one property for up to 100 ids. */
  send(ids: string[], change: object): Promise<BulkAnswer>
  signal?: AbortSignal
}

/** One distinct id. A property has no entry in `states` until it is sent. */
interface Target {
  id: string
  originalIndex: number
  states: Partial<Record<BulkProperty, keyof BulkOutcome>>
}

/** True for the error of a bulk call that stopped early, which says what was changed. */
export function isBulkError(error: unknown): error is BulkError {
  return isHandcartError(error) && 'outcome' in error
}

function distinctTargets(ids: readonly string[]): Target[] {
  if (!Array.isArray(ids)) throw usageError('ids must be an array')
  const targets = new Map<string, Target>()
  for (const [originalIndex, id] of ids.entries()) {
    requireText(id, `ids[${originalIndex}]`)
    // Ids are GUIDs, so two spellings can name one product.
    const key = id.toLowerCase()
    if (!targets.has(key)) targets.set(key, { id, originalIndex, states: {} })
  }
  return [...targets.values()]
}

/** A 4xx answer is a refusal. After anything else, the change may have been made. */
function wasRefused(error: unknown): boolean {
  if (!isHandcartError(error)) return false
  const { kind, status = 0 } = error
  return kind === 'auth' || kind === 'usage' || (status >= 400 && status < 500 && status !== 408)
}

function stoppedEarly(cause: unknown, targets: Target[], properties: BulkProperty[]): BulkError {
  const outcome: BulkError['outcome'] = {}
  for (const property of properties) {
    const lists: BulkOutcome = { changed: [], unchanged: [], unknown: [] }
    for (const { id, states } of targets) lists[states[property] ?? 'unchanged'].push(id)
    outcome[property] = lists
  }
  const failure = isHandcartError(cause) ? cause : undefined
  const message = `Bulk change stopped early (see outcome): ${failure?.message ?? cause}`
  const error = new HandcartError(failure?.kind ?? 'client', message, { ...failure, cause })
  return Object.assign(error, { outcome })
}

/** Splits a bulk change into the calls that the platform takes, and merges their answers. */
export async function runBulk(job: BulkJob): Promise<BulkResult> {
  const { allowed, signal, concurrency = 4 } = job
  // Bad input is refused here, before one property could change and the next one fail.
  const changes = JSON.parse(toJson(job.changes ?? {}))
  const properties = Object.keys(changes) as BulkProperty[]
  if (!properties.length || properties.some((name) => !allowed.includes(name))) {
    throw usageError(`Give some of ${allowed.join(', ')}, not ${toJson(changes)}`)
  }
  requireWhole('concurrency', concurrency, 1, 100)
  const targets = distinctTargets(job.ids)
  if (signal?.aborted) throw signal.reason

  const results: BulkItemResult[] = []
  const totals = { totalSuccesses: 0, totalFailures: 0, undetailedFailures: 0 }
  const failures: unknown[] = []
  // Ends the waits of all workers after a failure, and leaves requests under way to finish.
  const halt = new AbortController()
  const stop = (cause: unknown): void => {
    failures.push(cause)
    halt.abort()
  }
  let taken = 0
  let done = 0

  async function change(batch: Target[], property: BulkProperty): Promise<void> {
    const mark = (state: keyof BulkOutcome): void => {
      for (const { states } of batch) states[property] = state
    }
    const answer = await outlastRateLimit(async () => {
      if (halt.signal.aborted) throw failures[0]
      mark('unknown')
      return job
        .send(
          batch.map(({ id }) => id),
          { [property]: changes[property] },
        )
        .catch((error) => {
          if (wasRefused(error)) mark('unchanged')
          throw error
        })
    }, halt.signal)

    const { results: items = [], bulkActionMetadata: counts } = answer
    if (counts?.totalSuccesses === batch.length) mark('changed')
    for (const name in totals) totals[name as Count] += counts?.[name as Count] ?? 0
    for (const { itemMetadata } of items) {
      // The platform may leave out a zero.
      const target = batch[itemMetadata?.originalIndex ?? 0]
      if (!target || !itemMetadata) continue
      const { id, originalIndex, states } = target
      states[property] = itemMetadata.success ? 'changed' : 'unchanged'
      results.push({ property, itemMetadata: { ...itemMetadata, id, originalIndex } })
    }
    done += batch.length
    job.onProgress?.({ done, total: targets.length * properties.length })
  }

  async function work(): Promise<void> {
    while (taken < targets.length) {
      const batch = targets.slice(taken, taken + IDS_PER_CALL)
      taken += IDS_PER_CALL
      // One after another, so that two writes to a product never race.
      for (const property of properties) await change(batch, property)
    }
  }

  const abort = (): void => stop(signal?.reason)
  signal?.addEventListener('abort', abort)
  await Promise.all(Array.from({ length: concurrency }, () => work().catch(stop)))
  signal?.removeEventListener('abort', abort)
  if (failures.length) throw stoppedEarly(failures[0], targets, properties)
  results.sort((a, b) => a.itemMetadata.originalIndex - b.itemMetadata.originalIndex)
  return { results, bulkActionMetadata: totals }
}

type Count = keyof BulkResult['bulkActionMetadata']

import { PlatformError } from '../kernel/errors'

/** How one entry of a bulk call went. */
export interface BulkResult {
  itemMetadata: {
    id?: string
    originalIndex: number
    success: boolean
    error?: { code?: string; description: string }
  }
}

export interface BulkAnswer {
  results: BulkResult[]
  bulkActionMetadata: { totalSuccesses: number; totalFailures: number; undetailedFailures: number }
}

/** What an entry that succeeded adds to its result: the id it made, and the entity if asked for. */
type Outcome = { id?: string } & Record<string, unknown>

/** Runs one entry, which may return an `Outcome`. A refusal becomes its result, and leaves the other entries alone. */
export function attempt(originalIndex: number, names: object, perform: () => unknown): BulkResult {
  try {
    const { id, ...entity }: Outcome = { ...(perform() as Outcome | undefined) }
    return {
      itemMetadata: { ...names, ...(id && { id }), originalIndex, success: true },
      ...entity,
    }
  } catch (error) {
    if (!(error instanceof PlatformError)) throw error
    const failure = { code: error.code ?? 'INVALID_ARGUMENT', description: error.message }
    return { itemMetadata: { ...names, originalIndex, success: false, error: failure } }
  }
}

export function bulkAnswer(results: BulkResult[]): BulkAnswer {
  const totalSuccesses = results.filter(({ itemMetadata }) => itemMetadata.success).length
  const totalFailures = results.length - totalSuccesses
  return { results, bulkActionMetadata: { totalSuccesses, totalFailures, undetailedFailures: 0 } }
}

/** `namesOf` gives what identifies an entry in its result, whether it succeeds or not. */
export function runBulk<Entry>(
  entries: Entry[],
  namesOf: (entry: Entry) => object,
  perform: (entry: Entry) => unknown,
): BulkAnswer {
  return bulkAnswer(entries.map((entry, i) => attempt(i, namesOf(entry), () => perform(entry))))
}

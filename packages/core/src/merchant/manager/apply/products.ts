import { chunks } from '../batches'
import { type Failure, ownError } from '../failures'
import type { PlannedProduct, ProductChange } from '../plan-types'
import type { Run } from '../run'
import type { Found, Stored, Write } from '../store'
import { awaitAvailability } from './await-availability'
import { converge, type History, LAG_MS, notConfirmed, type Task, type Verdict } from './converge'
import type { Progress } from './progress'
import { createRound } from './round'
import { createCategories, removeTwin, writeMembership } from './write-categories'

/** Where a read is known to be out of date, it is worth waiting longer than `LAG_MS`. */
const LONGEST_LAG_MS = 60_000

/** What a product still needs. */
export interface Remainder {
  write: Write
  /** Empty once the store shows the whole plan. */
  missing: Pick<ProductChange, 'field' | 'variant'>[]
  /** The product's note lacks something that only this run knows. */
  needsNote?: boolean
}

export interface ProductJob<Planned extends PlannedProduct> {
  products: Planned[]
  withStock: boolean
  /** What the plan read, if that was a moment ago. */
  seen?: Map<string, Stored>
  /** Compares a product of the plan with the store's. Throws if the two conflict. */
  compare(
    planned: Planned,
    stored: Stored | undefined,
    history: History,
  ): Remainder | 'done' | 'wait'
}

/**
 * V3 refuses a write that is based on an old read. V1 does not, so there a product is read just
 * before it is written, along with only those that are written at the same time.
 */
function batchesOf(
  version: 'v1' | 'v3',
  products: PlannedProduct[],
  isFirstPass: boolean,
): PlannedProduct[][] {
  // Updates go first, as they may give up a SKU or a slug that a new product takes.
  const [updated, created] = [products.filter(({ id }) => id), products.filter(({ id }) => !id)]
  if (version === 'v3') return chunks([...updated, ...created], 500)
  return [...chunks(updated, isFirstPass ? 4 : 100), ...chunks(created, 100)]
}

/** Writes a plan's products, and resolves to the failures by handle. */
export async function writeProducts<Planned extends PlannedProduct>(
  run: Run,
  job: ProductJob<Planned>,
  progress: Progress,
): Promise<Map<string, Failure>> {
  if (!job.products.length) return new Map()
  const { store } = run
  const directory = await run.categories()
  const round = createRound(run.counts, progress, run.signal)
  const byHandle = new Map(job.products.map((planned) => [planned.handle, planned]))
  const plannedOf = (handle: string): Planned => byHandle.get(handle) as Planned
  /** The handles that another run took first, so that what this one wrote is gone. */
  const yielded = new Set<string>()

  function judge(planned: Planned, found: Found, own: History): Verdict<Write> {
    const { stored, isBehind, isForeign } = found
    if (isBehind) {
      if (own.waitedMs < LONGEST_LAG_MS) return 'wait'
      throw notConfirmed()
    }
    // The other run may still be writing it, and a create without an answer may yet show.
    const isInFlux = stored?.isUnfinished || own.outcome === 'unanswered'
    if (isForeign && isInFlux && own.waitedMs < LAG_MS) return 'wait'
    const history = yielded.has(planned.handle)
      ? { ...own, wasSent: false, wasAccepted: false }
      : own
    const remainder = job.compare(planned, stored, history)
    if (typeof remainder === 'string') return remainder
    const { write, missing, needsNote } = remainder
    const isRepeatable = store.version === 'v3' && !!stored
    if (missing[0])
      return {
        write,
        isRepeatable,
        place: { field: missing[0].field, variant: missing[0].variant },
      }
    return stored?.isUnfinished || (needsNote && !own.hasFollowedUp)
      ? { write, isRepeatable, isFollowUp: true }
      : 'done'
  }

  const task: Task<Write> = {
    batches: (handles, isFirstPass) =>
      batchesOf(store.version, handles.map(plannedOf), isFirstPass).map((batch) =>
        batch.map(({ handle }) => handle),
      ),
    async check(handles, isFirstPass) {
      const seen = isFirstPass && store.version === 'v3' ? job.seen : undefined
      const found = seen
        ? new Map(handles.map((handle): [string, Found] => [handle, { stored: seen.get(handle) }]))
        : await store.find(directory, handles.map(plannedOf), { withStock: job.withStock, round })
      const undeleted = new Map<string, string>()
      for (const [handle, { duplicateIds = [], isForeign }] of found) {
        for (const id of duplicateIds) {
          round.errors.delete(handle)
          await removeTwin(() => store.deleteProduct(id), [handle], round)
          if (round.errors.has(handle)) undeleted.set(handle, id)
          if (isForeign) yielded.add(handle)
        }
      }
      return (handle, history) => {
        const id = undeleted.get(handle)
        if (id)
          throw ownError(
            'DUPLICATE_PRODUCT',
            `Two runs created this product. Delete the second, whose id is ${id}`,
          )
        return judge(plannedOf(handle), found.get(handle) ?? {}, history)
      }
    },
    async write(writes) {
      for (const { handle } of writes) yielded.delete(handle)
      await createCategories(store, directory, writes, round)
      await store.write(round.going(writes), round)
    },
    async afterWrites(writes) {
      await writeMembership(store, writes, round)
      await store.writeMainCategories?.(round.going(writes), round)
    },
  }
  const failures = await converge([...byHandle.keys()], task, round, progress)
  await awaitAvailability(store, round)
  return failures
}

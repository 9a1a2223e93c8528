import { isInconclusive } from '../../../errors/outage'
import { groupBy } from '../batches'
import type { CategoryDirectory, CategoryEntry } from '../categories'
import type { Store, Write } from '../store'
import { fold } from '../text'
import { createPauses, LAG_MS, notConfirmed } from './converge'
import type { Round } from './round'

// A V3 store's whole tree has one revision, so these writes go one at a time.

function byCategory(
  writes: Write[],
  pick: (write: Write) => CategoryEntry[],
): [CategoryEntry, Write[]][] {
  const pairs = writes.flatMap((write) => pick(write).map((category) => ({ category, write })))
  const groups = groupBy(pairs, ({ category }) => category)
  return [...groups].map(([category, members]) => [category, members.map(({ write }) => write)])
}

function without(all: CategoryEntry[] = [], some: CategoryEntry[] = []): CategoryEntry[] {
  return all.filter((category) => !some.includes(category))
}

function lineageOf(entry?: CategoryEntry): CategoryEntry[] {
  return entry ? [...lineageOf(entry.parent), entry] : []
}

/** Wix gives a later namesake a longer slug, so every run picks the same one as the first. */
function bySeniority({ slug: a = '' }: CategoryEntry, { slug: b = '' }: CategoryEntry): number {
  return a.length - b.length || (a < b ? -1 : 1)
}

/** A request to create a category. Without an id, Wix may or may not have made it. */
interface Attempt {
  id?: string
  handles: string[]
  error?: unknown
}

/**
 * Names need not be unique, so another run, or this one after a lost answer, may make the same
 * category. Each waits until reads show its own, keeps the first, and deletes a later one.
 */
async function settle(
  store: Store,
  directory: CategoryDirectory,
  attempts: Map<CategoryEntry, Attempt>,
  round: Round,
): Promise<void> {
  const ownIds = new Set([...attempts.values()].map(({ id }) => id))
  const pause = createPauses(round)
  const deadline = round.waitedMs + LAG_MS
  while (attempts.size) {
    const isOverdue = round.waitedMs >= deadline
    const fresh = (await store.readCategories()).entries.filter(({ id }) => !directory.has(id))
    for (const [category, { id, handles, error }] of attempts) {
      if (!isOverdue && !(id && fresh.some((entry) => entry.id === id))) continue
      const [first, ...later] = fresh
        .filter((entry) => entry.id === id || !ownIds.has(entry.id))
        .filter(
          ({ name, parentId }) =>
            fold(name) === fold(category.name) && parentId === category.parent?.id,
        )
        .filter(({ slug = '' }) => !category.slug || slug.startsWith(category.slug) || !!id)
        .filter(({ id: other }) => !directory.has(other))
        .sort(bySeniority)
      attempts.delete(category)
      const keptId = first?.id ?? id
      if (keptId) directory.setId(category, keptId)
      else
        for (const handle of handles)
          round.fail(handle, error ?? notConfirmed({ field: 'categories' }))
      for (const twin of later) {
        if (twin.id !== id && (id || !isInconclusive(error))) continue
        await removeTwin(() => store.deleteCategory(`${twin.id}`), handles, round)
      }
    }
    if (attempts.size) await pause()
  }
}

/** Deleting twice does no harm, and no later pass would come back to it. */
export async function removeTwin(
  remove: () => Promise<void>,
  keys: string[],
  round: Round,
): Promise<void> {
  const pause = createPauses(round)
  await round.send(keys, async () => {
    for (let tries = 1; ; tries++) {
      try {
        return await remove()
      } catch (error) {
        const { status, code } = error as { status?: number; code?: string }
        if (!isInconclusive(error) && status === 404) return
        if (tries === 8 || !(isInconclusive(error) || code === 'INVALID_REVISION')) throw error
        await pause()
      }
    }
  })
}

/** Creates the categories that the writes need, parents first. A product that lacks one fails. */
export async function createCategories(
  store: Store,
  directory: CategoryDirectory,
  writes: Write[],
  round: Round,
): Promise<void> {
  const missing = byCategory(writes, ({ wanted }) => wanted.categories.flatMap(lineageOf)).filter(
    ([{ id }]) => !id,
  )
  const levels = groupBy(missing, ([category]) => lineageOf(category).length)
  for (const [, level] of [...levels].sort(([a], [b]) => a - b)) {
    const attempts = new Map<CategoryEntry, Attempt>()
    for (const [category, members] of level) {
      const handles = round.going(members).map(({ handle }) => handle)
      if (!handles.length) continue
      await round.send(handles, async () => {
        try {
          attempts.set(category, { id: (await store.createCategory(category)).id, handles })
        } catch (error) {
          const mayExist =
            isInconclusive(error) || (error as { code?: string }).code === 'DUPLICATE_SLUG'
          if (!mayExist || round.signal?.aborted) throw error
          attempts.set(category, { handles, error })
        }
      })
    }
    await settle(store, directory, attempts, round)
  }
}

export async function writeMembership(store: Store, writes: Write[], round: Round): Promise<void> {
  const moves = {
    add: ({ wanted, stored }: Write) => without(wanted.categories, stored?.state.categories),
    remove: ({ wanted, stored }: Write) => without(stored?.state.categories, wanted.categories),
  }
  for (const action of ['add', 'remove'] as const) {
    for (const [{ id }, members] of byCategory(round.going(writes), moves[action])) {
      if (id) await store.writeMembers(action, id, members, round)
    }
  }
}

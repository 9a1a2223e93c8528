import { collect, groupBy } from './batches'
import { checkAll } from './check-all'
import { checkDraft } from './check-draft'
import { listChanges } from './describe'
import type { ProductDraft } from './draft-types'
import { invalidInput } from './failures'
import { fitNumbers } from './fit-numbers'
import { merge } from './merge'
import { withStoredStock, withUnsold } from './merge-variants'
import { type Round, runInRounds } from './rounds'
import type { Plan, Store, Warn } from './store'
import type { CatalogRunOptions, ProductChange, ProductWarning, SyncResult } from './types'
import { createCategories, writeMembership } from './write-categories'

/** What the first look at a product showed, which is what the run as a whole does to it. */
interface Outcome {
  list: 'created' | 'updated' | 'unchanged'
  changes: ProductChange[]
  warnings: ProductWarning[]
}

async function write(store: Store, plans: Plan[], round: Round): Promise<void> {
  const going = (): Plan[] => plans.filter(({ handle }) => !round.hasFailed(handle))
  await createCategories(store, plans, round)
  await store.write(going(), round)
  await writeMembership(store, going(), round)
  await store.writeMainCategories?.(going(), round)
}

export async function sync(
  openStore: () => Promise<Store>,
  input: Iterable<ProductDraft> | AsyncIterable<ProductDraft>,
  options: CatalogRunOptions & { keepStock?: boolean },
): Promise<SyncResult> {
  const { keys, clean: drafts, failures } = await checkAll(input, 'handle', checkDraft)
  const store = await openStore()
  const outcomes = new Map<string, Outcome>()

  async function attempt(open: string[], round: Round): Promise<void> {
    const handles = open.filter((handle) => drafts.has(handle))
    const directory = await store.readCategories()
    const products = await collect(store.read(directory, handles))
    const byHandle = new Map(products.map((stored) => [stored.state.handle, stored]))
    const byId = groupBy(products, ({ id }) => id)
    const digits = products[0]?.digits
    await store.prepareFit?.()

    function plan(handle: string): Plan | undefined {
      const draft = drafts.get(handle)
      if (!draft) return undefined
      const stored = byHandle.get(handle)
      // On V1, `product_<id>` is a second handle of every product.
      const twin = stored && byId.get(stored.id)?.find((other) => other !== stored)
      if (twin)
        throw invalidInput(`The handle "${twin.state.handle}" names the same product`, ['handle'])
      const warnings = new Map<string, ProductWarning>()
      const warn: Warn = (field, message) =>
        warnings.set(field + message, { handle, field, message })
      const drafted = merge(draft, stored?.state, directory)
      const sold = options.keepStock ? withStoredStock(drafted, stored?.state) : drafted
      const merged = store.hasEveryCombination ? withUnsold(draft, sold) : sold
      const wanted = store.fit(fitNumbers(merged, stored, digits, warn), stored, warn)
      const changes = listChanges(stored?.state, wanted, digits ?? 2)
      const differs = changes.length > 0 || !!stored?.note.pending
      if (!outcomes.has(handle)) {
        const list = stored ? (differs ? 'updated' : 'unchanged') : 'created'
        outcomes.set(handle, { list, changes, warnings: [...warnings.values()] })
      }
      return differs ? { handle, stored, wanted, changes, sale: stored?.note.sale } : undefined
    }

    const plans = new Map<string, Plan>()
    for (const handle of handles) {
      try {
        const planned = plan(handle)
        if (planned) plans.set(handle, planned)
      } catch (error) {
        round.fail(handle, error)
      }
    }
    round.done(open.filter((handle) => !plans.has(handle)))
    if (!options.dryRun) await write(store, [...plans.values()], round)
  }

  for (const [handle, failure] of await runInRounds(keys, attempt, options))
    failures.set(handle, failure)
  const result: SyncResult = {
    created: [],
    updated: [],
    unchanged: [],
    failed: [],
    changes: [],
    warnings: [],
  }
  for (const handle of keys) {
    const failure = failures.get(handle)
    const outcome = outcomes.get(handle)
    if (failure) result.failed.push({ handle, ...failure })
    else if (outcome) {
      result[outcome.list].push(handle)
      result.changes.push(...outcome.changes)
      result.warnings.push(...outcome.warnings)
    }
  }
  return result
}

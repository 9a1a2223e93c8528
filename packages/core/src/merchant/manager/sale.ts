import { collect } from './batches'
import type { CategoryDirectory } from './categories'
import { decimal, list, optional, text } from './checks'
import { listChanges } from './describe'
import { invalidInput, ownError } from './failures'
import type { SaleNote } from './note'
import { type Round, runInRounds } from './rounds'
import { isSame } from './state'
import type { Plan, Store, Stored } from './store'
import type { CatalogRunOptions, EndSaleResult, Sale, SaleOptions } from './types'

// The prices from before a sale are noted on each product, in the request that lowers them. So a
// sale that is interrupted, or started twice, still knows them when it ends.

const percentage = decimal(
  'a number above 0 and below 100, with at most 2 decimals',
  2,
  0.01,
  99.99,
)
const names = optional(list(text(300), Infinity))

/** Plans and writes new prices, and gives the first plan for each product that did not fail. */
async function reprice(
  store: Store,
  handles: string[],
  planFor: (stored: Stored) => ReturnType<Store['planSale']>,
  options: CatalogRunOptions,
  alreadyRead?: Stored[],
): Promise<Pick<Sale, 'failed'> & { plans: Plan[] }> {
  const firstPlans = new Map<string, Plan>()
  const unused = alreadyRead ? [alreadyRead] : []

  async function attempt(open: string[], round: Round): Promise<void> {
    const products = unused.pop() ?? (await collect(store.read(await store.readCategories(), open)))
    const plans: Plan[] = []
    for (const stored of products) {
      const { handle } = stored.state
      try {
        if (stored.note.pending)
          throw ownError(
            'SYNC_UNFINISHED',
            'A sync of this product was interrupted: run it again first',
          )
        const planned = planFor(stored)
        const plan = {
          handle,
          stored,
          ...planned,
          changes: listChanges(stored.state, planned.wanted, stored.digits),
        }
        if (!firstPlans.has(handle)) firstPlans.set(handle, plan)
        if (plan.changes.length || !isSame(plan.sale, stored.note.sale)) plans.push(plan)
      } catch (error) {
        round.fail(handle, error)
      }
    }
    if (!options.dryRun) await store.write(plans, round)
  }

  const failures = await runInRounds(handles, attempt, options)
  return {
    plans: [...firstPlans.values()],
    failed: [...failures].map(([handle, failure]) => ({ handle, ...failure })),
  }
}

function inCategories(directory: CategoryDirectory, wanted: string[]): (stored: Stored) => boolean {
  const roots = wanted.map((name) => {
    const category = directory.find({ name })
    if (!category) throw invalidInput(`The store has no category "${name}"`)
    return category
  })
  return ({ state }) =>
    roots.some(
      (root) =>
        root === directory.builtIn || state.categories.some((own) => directory.isWithin(own, root)),
    )
}

export async function startSale(
  openStore: () => Promise<Store>,
  options: SaleOptions,
): Promise<Sale> {
  const percent = percentage(options.percent, ['percent'])
  const categories = names(options.categories, ['categories'])
  const handles = names(options.handles, ['handles'])
  const store = await openStore()
  const directory = await store.readCategories()
  const isCovered = categories ? inCategories(directory, categories) : () => true
  const all = await collect(store.read(directory, handles && [...new Set(handles)]))
  const known = new Set(all.map(({ state }) => state.handle))
  const unknown = handles?.find((handle) => !known.has(handle))
  if (unknown) throw invalidInput(`No product has the handle "${unknown}"`)

  const products = all.filter(isCovered)
  const { plans, failed } = await reprice(
    store,
    products.map(({ state }) => state.handle),
    (stored) => store.planSale(stored, stored.note.sale, percent),
    options,
    products,
  )
  return {
    percent,
    // A write without an answer may have arrived, so failed products are listed too.
    products: plans.flatMap(({ handle, sale }) =>
      sale ? [{ handle, markdowns: sale.markdowns }] : [],
    ),
    failed,
    changes: withoutFailed(plans, failed).flatMap(({ changes }) => changes),
  }
}

function withoutFailed(plans: Plan[], failed: Sale['failed']): Plan[] {
  const handles = new Set(failed.map(({ handle }) => handle))
  return plans.filter(({ handle }) => !handles.has(handle))
}

export async function endSale(
  openStore: () => Promise<Store>,
  sale: Sale,
  options: CatalogRunOptions,
): Promise<EndSaleResult> {
  if (!Array.isArray(sale?.products)) throw invalidInput('endSale takes what startSale resolved to')
  const percent = percentage(sale.percent, ['sale', 'percent'])
  const notes = new Map<string, SaleNote>(
    sale.products.map(({ handle, markdowns }) => [handle, { percent, markdowns }]),
  )
  const store = await openStore()
  const { plans, failed } = await reprice(
    store,
    [...notes.keys()],
    // The copy in `sale` serves where someone has removed the product's own note.
    (stored) => store.planSale(stored, stored.note.sale ?? notes.get(stored.state.handle)),
    options,
  )
  const updated = withoutFailed(plans, failed).filter(({ changes }) => changes.length)
  const settled = new Set([...updated, ...failed].map(({ handle }) => handle))
  return {
    updated: updated.map(({ handle }) => handle),
    unchanged: [...notes.keys()].filter((handle) => !settled.has(handle)),
    failed,
    changes: updated.flatMap(({ changes }) => changes),
  }
}

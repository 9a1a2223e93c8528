// The running sales and the markdowns under them are noted on each product, in the request that
// changes its prices. So a sale that is interrupted, or started twice, still ends exactly.
import { isHandcartError } from '../../errors/error'
import { isNear } from './amounts'
import type { History } from './apply/converge'
import { type Remainder, writeProducts } from './apply/products'
import { createProgress } from './apply/progress'
import { collect } from './batches'
import { type CategoryDirectory, type CategoryEntry, isWithin } from './categories'
import { listChanges } from './describe'
import { decimal, list, optional, text } from './drafts/checks'
import { changedSince, conflict, type Failure, invalidInput, ownError, toFailure } from './failures'
import { type RunningSale, salesIn } from './note'
import type { SalePlan } from './plan-types'
import type { OpenRun, Run } from './run'
import { byChoices, choicesKey, isSame, type ProductState } from './state'
import type { Store, Stored, Write } from './store'
import { fingerprint } from './text'
import type { CatalogRunOptions, EndSaleResult, Sale, SaleTerms } from './types'

type Planned = SalePlan['products'][number]
type Repricing = Pick<Write, 'wanted' | 'sale' | 'discount'>

export interface PlannedSale<Kind extends SalePlan['kind']> {
  plan: SalePlan<Kind>
  run: Run
  seen: Map<string, Stored>
}

const percentage = decimal(
  'a number above 0 and below 100, with at most 2 decimals',
  2,
  0.01,
  99.99,
)
const names = optional(list(text(300), Infinity))

/** A sale or a record without an id is known by its percentage. */
function isSameSale(a: RunningSale, b: RunningSale): boolean {
  return a.id && b.id ? a.id === b.id : a.percent === b.percent
}

function markOffSale(state: ProductState, isOffSale: true | undefined): ProductState {
  return { ...state, variants: state.variants.map((variant) => ({ ...variant, isOffSale })) }
}

function start(store: Store, stored: Stored, sale: RunningSale): Repricing {
  const note = stored.note.sale
  const running = salesIn(note)
  if (running.some((each) => isSameSale(each, sale))) return { wanted: stored.state, sale: note }
  const regular = note ? store.liftSale(stored, note) : stored.state
  const laid = store.laySales(markOffSale(regular, undefined), [...running, sale], stored, note)
  if (laid) return laid
  throw ownError(
    'SALE_WOULD_RAISE_PRICE',
    `Catalog V1 has one discount for a product, and ${sale.percent}% would raise the price of a variant that is marked down further`,
  )
}

function end(
  store: Store,
  stored: Stored,
  sale: RunningSale,
  markdowns: Planned['markdowns'],
): Repricing {
  // The record's copy serves where someone has removed the product's own note.
  const note = stored.note.sale ?? { percent: sale.percent, markdowns }
  const left = salesIn(note).filter((each) => !isSameSale(each, sale))
  const unchanged = { wanted: stored.state, sale: stored.note.sale }
  if (left.length === salesIn(note).length) return unchanged
  const regular = store.liftSale(stored, note)
  return (
    store.laySales(regular, left, stored, note) ??
    store.laySales(regular, [], stored, note) ??
    unchanged
  )
}

function toWrite(
  store: Store,
  directory: CategoryDirectory,
  { kind, sale }: Pick<SalePlan, 'kind' | 'sale'>,
  stored: Stored,
  markdowns: Planned['markdowns'],
): Write {
  if (stored.note.pending)
    throw ownError('SYNC_UNFINISHED', 'A sync of this product was interrupted: run it again first')
  const repricing =
    kind === 'startSale' ? start(store, stored, sale) : end(store, stored, sale, markdowns)
  const changes = listChanges(stored.state, repricing.wanted, stored.digits, directory)
  return { handle: stored.state.handle, stored, digits: stored.digits, ...repricing, changes }
}

function isNeeded({ changes, sale, stored }: Write): boolean {
  return changes.length > 0 || !isSame(sale, stored?.note.sale)
}

/** On V1 it is Wix that works the prices out, so the note alone does not prove them. */
function confirmPrices({ changes }: Planned, { state, digits }: Stored): void {
  const variants = byChoices(state.variants)
  for (const { field, variant, to } of changes) {
    const price = variants.get(choicesKey(variant ?? {}))?.price
    if (field === 'price' && price !== undefined && !isNear(price, Number(to), digits)) {
      throw changedSince(`The price should be ${to} by now, and is ${price}`, {
        field,
        ...(variant && { variant }),
      })
    }
  }
}

async function planFor<Kind extends SalePlan['kind']>(
  run: Run,
  kind: Kind,
  sale: RunningSale,
  products: { handle: string; stored?: Stored; markdowns?: Planned['markdowns'] }[],
): Promise<PlannedSale<Kind>> {
  const directory = await run.categories()
  const plan: SalePlan<Kind> = { kind, version: run.store.version, sale, products: [], failed: [] }
  const seen = new Map<string, Stored>()
  for (const { handle, stored, markdowns = {} } of products) {
    try {
      const write = stored && toWrite(run.store, directory, plan, stored, markdowns)
      plan.products.push({
        handle,
        ...(stored && { id: stored.id }),
        action: write && isNeeded(write) ? 'update' : 'none',
        changes: write?.changes ?? [],
        markdowns: kind === 'startSale' ? (write?.sale?.markdowns ?? {}) : markdowns,
      })
      if (stored) seen.set(handle, stored)
    } catch (error) {
      if (!isHandcartError(error)) throw error
      plan.failed.push({ handle, ...toFailure(error) })
    }
  }
  return { plan, run, seen }
}

export async function planStart(
  open: OpenRun,
  terms: SaleTerms,
): Promise<PlannedSale<'startSale'>> {
  const percent = percentage(terms.percent, ['percent'])
  const categories = names(terms.categories, ['categories'])
  const given = names(terms.handles, ['handles'])
  const handles = given && [...new Set(given)]
  const run = await open()
  const directory = await run.categories()
  const roots = categories?.map((name): CategoryEntry => {
    const category = directory.find(name)
    if (!category) throw invalidInput(`The store has no category "${name}"`)
    return category
  })
  const all = await collect(run.store.read(directory, { handles, withStock: false }))
  const known = new Set(all.map(({ state }) => state.handle))
  const unknown = handles?.find((handle) => !known.has(handle))
  if (unknown) throw invalidInput(`No product has the handle "${unknown}"`)

  const isCovered = ({ state }: Stored): boolean =>
    roots?.some(
      (root) => root === directory.builtIn || state.categories.some((own) => isWithin(own, root)),
    ) ?? true
  // The same terms give the same id, which is how a lost record is made again.
  const id = fingerprint(
    JSON.stringify([percent, roots?.map((root) => root.id).sort(), handles?.sort()]),
  )
  const products = all.filter(isCovered).map((stored) => ({ handle: stored.state.handle, stored }))
  return planFor(run, 'startSale', { id, percent }, products)
}

export async function planEnd(open: OpenRun, sale: Sale): Promise<PlannedSale<'endSale'>> {
  if (!Array.isArray(sale?.products)) throw invalidInput('endSale takes what startSale resolved to')
  const percent = percentage(sale.percent, ['sale', 'percent'])
  const run = await open()
  const { store } = run
  // A V1 product can lose its handle along with its note, but always answers to this one.
  const keyOf = ({ handle, id }: Sale['products'][number]): string =>
    id && store.version === 'v1' ? `product_${id}` : handle
  const all = await collect(
    store.read(await run.categories(), { handles: sale.products.map(keyOf), withStock: false }),
  )
  const byKey = new Map(all.map((stored) => [stored.state.handle, stored]))
  const products = sale.products.map((product) => {
    const { handle, markdowns } = product
    const stored = byKey.get(keyOf(product))
    return {
      handle,
      markdowns,
      stored: stored && { ...stored, state: { ...stored.state, handle } },
    }
  })
  return planFor(run, 'endSale', { ...(sale.id && { id: sale.id }), percent }, products)
}

/**
 * Resolves to the plan as it was carried out.
 * @param planned - Given where nobody has approved the plan, so that it follows prices that change.
 */
async function reprice(
  open: OpenRun,
  plan: SalePlan,
  options: CatalogRunOptions,
  planned?: PlannedSale<SalePlan['kind']>,
): Promise<Pick<SalePlan, 'products' | 'failed'> & { done: Planned[] }> {
  const products = plan.products.map((product) => ({ ...product }))
  const due = products.filter(({ action }) => action === 'update' && !options.dryRun)
  const progress = createProgress(products.length + plan.failed.length, options)
  const writing = new Set(due)
  progress(
    [...plan.failed, ...products.filter((product) => !writing.has(product))].map(
      ({ handle }) => handle,
    ),
  )
  let failures = new Map<string, Failure>()
  if (due.length) {
    const run = planned?.run ?? (await open())
    const directory = await run.categories()
    const compare = (
      product: Planned,
      stored: Stored | undefined,
      history: History,
    ): Remainder | 'done' => {
      if (!stored && plan.kind === 'endSale') return 'done'
      if (!stored) throw changedSince('The product has been deleted')
      const write = toWrite(run.store, directory, plan, stored, product.markdowns)
      // The prices decide: a store that drops the note still has the sale, and its record ends it.
      const hasPrices =
        history.wasSent && product.changes.length > 0 && !write.changes.length && !stored.note.sale
      if (hasPrices || !isNeeded(write)) {
        if (history.wasSent) confirmPrices(product, stored)
        return 'done'
      }
      const unplanned = write.changes.find(
        (change) => !product.changes.some((each) => isSame(each, change)),
      )
      if (unplanned && !planned) {
        const { field, variant, from } = unplanned
        const expected = product.changes.find(
          (each) => each.field === field && isSame(each.variant, variant),
        )
        throw conflict(field, expected?.from, from, { field, ...(variant && { variant }) })
      }
      if (unplanned) product.changes = write.changes
      if (plan.kind === 'startSale') product.markdowns = write.sale?.markdowns ?? {}
      return { write, missing: [write.changes[0] ?? { field: 'price' }] }
    }
    failures = await writeProducts(
      run,
      { products: due, withStock: false, seen: planned?.seen, compare },
      progress,
    )
  }
  return {
    products,
    done: products.filter(({ handle }) => !failures.has(handle)),
    failed: [...plan.failed, ...[...failures].map(([handle, failure]) => ({ handle, ...failure }))],
  }
}

export async function applyStart(
  open: OpenRun,
  plan: SalePlan,
  options: CatalogRunOptions,
  planned?: PlannedSale<'startSale'>,
): Promise<Sale> {
  const { products, done, failed } = await reprice(open, plan, options, planned)
  return {
    ...plan.sale,
    // A write without an answer may have arrived, so those products are listed too.
    products: products.map(({ handle, id, markdowns }) => ({ handle, id, markdowns })),
    failed,
    changes: done.flatMap(({ changes }) => changes),
  }
}

export async function applyEnd(
  open: OpenRun,
  plan: SalePlan,
  options: CatalogRunOptions,
  planned?: PlannedSale<'endSale'>,
): Promise<EndSaleResult> {
  const { done, failed } = await reprice(open, plan, options, planned)
  const handlesOf = (hasChanges: boolean): string[] =>
    done.filter(({ changes }) => changes.length > 0 === hasChanges).map(({ handle }) => handle)
  return {
    updated: handlesOf(true),
    unchanged: handlesOf(false),
    failed,
    changes: done.flatMap(({ changes }) => changes),
  }
}

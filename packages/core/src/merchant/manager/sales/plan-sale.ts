import { isHandcartError } from '../../../errors/error'
import { fingerprint } from '../../../values/fingerprint'
import { collect } from '../batches'
import { type CategoryEntry, isWithin } from '../categories'
import { decimal, list, optional, text } from '../drafts/checks'
import { invalidInput, toFailure } from '../failures'
import type { RunningSale } from '../note'
import type { SalePlan } from '../plan-types'
import type { OpenRun, Run } from '../run'
import type { Stored } from '../store'
import type { Sale, SaleTerms } from '../types'

import { isNeeded, type SaleProduct, toWrite } from './repricing'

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

async function planFor<Kind extends SalePlan['kind']>(
  run: Run,
  kind: Kind,
  sale: RunningSale,
  products: { handle: string; stored?: Stored; markdowns?: SaleProduct['markdowns'] }[],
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

import { type HandcartError, usageError } from '../../../errors/error'
import { currencyDigits } from '../../../money/currency'
import { groupBy } from '../batches'
import type { CategoryDirectory } from '../categories'
import { listChanges } from '../describe'
import type { CategoryDraft } from '../draft-types'
import { changedSince, type Failure, toFailure } from '../failures'
import { salesIn } from '../note'
import type { PlannedProduct, ProductWarning, SyncPlan } from '../plan-types'
import type { Run } from '../run'
import { type Stored, withoutSale } from '../store'
import type { History } from './converge'
import { patch } from './patch'
import { type Remainder, writeProducts } from './products'
import type { Progress } from './progress'

export interface Applied {
  failures: Map<string, Failure>
  warnings: ProductWarning[]
}

/** A new product has no id that would tie a saved plan to its store. */
async function refuseOtherCurrency(run: Run, planned?: string): Promise<void> {
  const own = planned && (await run.currency())
  if (own && own !== planned) {
    throw usageError(`This plan was made for a store in ${planned}, and this one sells in ${own}`)
  }
}

/** @param products - Those of the plan's products that are to be written. */
export async function applySync(
  run: Run,
  { losses, currency }: SyncPlan,
  products: PlannedProduct[],
  options: { followsOrders: boolean; seen?: Map<string, Stored>; progress: Progress },
): Promise<Applied> {
  const { store, counts } = run
  const { followsOrders, seen, progress } = options
  const endsSale = groupBy(
    losses.filter(({ kind }) => kind === 'sale'),
    ({ handle }) => handle,
  )
  const warnings = new Map<string, ProductWarning>()
  const lostPictures = new Map<string, HandcartError>()
  if (!products.length) return { failures: new Map(), warnings: [] }
  if (!seen && products.some(({ id }) => !id)) await refuseOtherCurrency(run, currency)
  const directory: CategoryDirectory = await run.categories()
  directory.expect(
    products.flatMap(({ changes }) =>
      changes.flatMap(({ field, to }) => (field === 'categories' ? (to as CategoryDraft[]) : [])),
    ),
  )

  function compare(
    planned: PlannedProduct,
    stored: Stored | undefined,
    history: History,
  ): Remainder | 'wait' {
    const { handle, id } = planned
    if (id && !stored) throw changedSince('The product has been deleted')
    const regular = stored && withoutSale(store, stored)
    const digits = stored?.digits ?? currencyDigits(currency)
    const changes = planned.changes.filter(
      ({ field }) => field !== 'images' || !lostPictures.has(handle),
    )
    const { wanted, isImporting, isAdopted, failure } = patch(handle, changes, regular, {
      version: store.version,
      directory,
      digits,
      history,
      counts,
      followsOrders,
      productId: stored?.id,
      warn: (field, message) => warnings.set(handle + field, { handle, field, message }),
    })
    if (failure) lostPictures.set(handle, failure)
    const needsNote = isAdopted || lostPictures.has(handle)
    const missing = listChanges(regular, wanted, digits, directory)
    if (isImporting && !missing.length) return 'wait'
    const sale = stored?.note.sale
    if (!stored || !sale)
      return { write: { handle, stored, wanted, digits, changes: missing }, missing, needsNote }

    const laid = store.laySales(wanted, endsSale.has(handle) ? [] : salesIn(sale), stored, sale)
    if (!laid)
      throw changedSince(`A ${sale.percent}% sale has begun that these prices would end`, {
        field: 'price',
      })
    const shownChanges = listChanges(stored.state, laid.wanted, digits, directory)
    return { write: { handle, stored, digits, ...laid, changes: shownChanges }, missing, needsNote }
  }

  const failures = await writeProducts(run, { products, withStock: true, seen, compare }, progress)
  for (const [handle, error] of lostPictures)
    if (!failures.has(handle)) failures.set(handle, toFailure(error))
  return { failures, warnings: [...warnings.values()] }
}

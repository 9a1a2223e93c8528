// The running sales and the markdowns under them are noted on each product, in the request that
// changes its prices. So a sale that is interrupted, or started twice, still ends exactly.
import type { CategoryDirectory } from '../categories'
import { listChanges } from '../describe'
import { ownError } from '../failures'
import { type RunningSale, salesIn } from '../note'
import type { SalePlan } from '../plan-types'
import { isSame, type ProductState } from '../state'
import type { Store, Stored, Write } from '../store'

export type SaleProduct = SalePlan['products'][number]
type Repricing = Pick<Write, 'wanted' | 'sale' | 'ended' | 'discount'>

/** How many ended sales a product's note remembers, so that it does not grow for ever. */
const MAX_ENDED = 10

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
  markdowns: SaleProduct['markdowns'],
): Repricing {
  const { ended = [] } = stored.note
  const unchanged = { wanted: stored.state, sale: stored.note.sale }
  if (!stored.note.sale && ended.some((each) => isSameSale(each, sale))) return unchanged
  // The record's copy serves where someone has removed the product's own note.
  const note = stored.note.sale ?? { percent: sale.percent, markdowns }
  const left = salesIn(note).filter((each) => !isSameSale(each, sale))
  if (left.length === salesIn(note).length) return unchanged
  const regular = store.liftSale(stored, note)
  const laid =
    store.laySales(regular, left, stored, note) ?? store.laySales(regular, [], stored, note)
  const others = ended.filter((each) => !isSameSale(each, sale))
  return laid ? { ...laid, ended: [...others, sale].slice(-MAX_ENDED) } : unchanged
}

export function toWrite(
  store: Store,
  directory: CategoryDirectory,
  { kind, sale }: Pick<SalePlan, 'kind' | 'sale'>,
  stored: Stored,
  markdowns: SaleProduct['markdowns'],
): Write {
  if (stored.note.pending)
    throw ownError('SYNC_UNFINISHED', 'A sync of this product was interrupted: run it again first')
  const repricing =
    kind === 'startSale' ? start(store, stored, sale) : end(store, stored, sale, markdowns)
  const changes = listChanges(stored.state, repricing.wanted, stored.digits, directory)
  return { handle: stored.state.handle, stored, digits: stored.digits, ...repricing, changes }
}

export function isNeeded({ changes, sale, stored }: Write): boolean {
  return changes.length > 0 || !isSame(sale, stored?.note.sale)
}

import type { Context } from '../../kernel/context'
import { fromDrafts } from '../drafts'
import { stableId } from '../ids'
import type { Product } from '../model'
import { moneyIn } from '../prices'
import { newRecord } from '../stock'
import { builtInCollection, seedCollections } from './collections'
import { everyday } from './everyday'
import { generatedProduct } from './generated-product'
import { kitchen } from './kitchen'
import { listedProduct } from './listed-product'
import { living } from './living'
import { type Tables, tablesOf } from './tables'

// Taking one from each department in turn makes a varied first page.
const LISTINGS = kitchen.flatMap((listing, i) =>
  [listing, everyday[i] ?? [], living[i] ?? []].flat(),
)

const MINUTE = 60_000

/** The skillet is sold out although the second location has some. */
function stockWarehouse(range: Product[]): void {
  const skillet = range.find(({ slug }) => slug === 'cast-iron-skillet')
  for (const variant of skillet?.variants ?? []) {
    const record = newRecord(stableId('second stock', variant.id), skillet?.createdAt ?? 0)
    variant.secondStock = { trackQuantity: true, quantity: 8, inStock: true, record }
  }
}

/** The first `count` of the built-in range and the generated products that follow it. */
function seedProducts({ catalog, productCount }: Context['settings'], now: number): Product[] {
  const total = productCount ?? LISTINGS.length
  const createdAt = (index: number): number => now - (total - index) * MINUTE
  const range = LISTINGS.map((listing, i) => listedProduct(listing, catalog, i + 1, createdAt(i)))
  if (catalog === 'v3') stockWarehouse(range)
  return Array.from(
    { length: total },
    (_, i) => range[i] ?? generatedProduct(range, i + 1, createdAt(i)),
  )
}

export function seed({ settings, clock }: Context): Tables {
  const { catalog, currency, products: drafts } = settings
  const now = clock.now()
  if (!drafts) return tablesOf(catalog, seedProducts(settings, now), seedCollections(catalog, now))
  const { products, collections } = fromDrafts(
    drafts,
    builtInCollection(catalog, now),
    catalog,
    moneyIn(currency),
  )
  return tablesOf(catalog, products, collections)
}

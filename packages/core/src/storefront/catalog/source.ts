import { HandcartError } from '../../http/error'
import type { Filter, Sorting } from '../../query/types'
import type { Listing } from './listing'
import type { CatalogCategory, CatalogProduct, CatalogProductSummary, ProductLookup } from './types'

/** The reads of one catalog version. */
export interface CatalogSource {
  /** `position` is where the next page starts, in the version's own terms. */
  list(listing: Listing): Promise<{ items: CatalogProductSummary[]; position?: string }>
  get(lookup: ProductLookup): Promise<CatalogProduct | null>
  categories(): Promise<CatalogCategory[]>
}

/** The two bounds stay separate terms, as Catalog V3 refuses them in one. */
export function priceTerms(
  { minPrice, maxPrice }: Listing,
  field: string,
  toWire: (amount: string) => unknown,
): Filter[] {
  return Object.entries({ $gte: minPrice, $lte: maxPrice }).flatMap(([operator, amount]) =>
    amount ? { [field]: { [operator]: toWire(amount) } } : [],
  )
}

/** @param fields - The version's field for each thing that can be sorted by. */
export function toSorting(sort: string, fields: Record<string, string>): Sorting {
  const [subject = '', order = 'desc'] = sort.split('-')
  return { fieldName: fields[subject], order: order.toUpperCase() } as Sorting
}

/** For `catch`. A 404 from the token endpoint says nothing about the product. */
export function ignoreNotFound(error: HandcartError): undefined {
  if (error?.status !== 404 || error.kind === 'auth') throw error
}

function incomplete(): HandcartError {
  return new HandcartError('application', 'The platform stopped short of the last page')
}

/** Joins the pages of a list. `readPage` gives a page's items and the next page's position. */
export async function readAll<Item, Position>(
  readPage: (position?: Position) => Promise<[items: Item[], next?: Position]>,
): Promise<Item[]> {
  const all: Item[] = []
  let position: Position | undefined
  do {
    const [items, next] = await readPage(position)
    if (next && next === position) throw incomplete()
    all.push(...items)
    position = next
  } while (position)
  return all
}

/** Where the page after `items` starts, unless they were the last of `total`. */
export function nextOffset(offset: number, items: unknown[], total = 0): number | undefined {
  const next = offset + items.length
  if (next >= total) return undefined
  // Past its offset ceiling, Catalog V1 may answer with an empty page.
  if (!items.length) throw incomplete()
  return next
}

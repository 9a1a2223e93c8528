import type { HandcartError } from '../../http/error'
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

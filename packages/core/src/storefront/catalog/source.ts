import type { ModuleContext } from '../../http/module'
import type { Filter, Sorting } from '../../query/types'
import type { Bookmark } from './cursor'
import type { Listing } from './listing'
import type { CatalogCategory, CatalogProduct, CatalogProductSummary } from './product-types'
import type { RecentReads } from './recent-reads'
import type { CatalogFacets, CatalogOptions, ProductLookup } from './types'
import type { Version } from './version'

/** What a source reads with: the client's services, and the catalog's options. */
export interface SourceContext extends ModuleContext, CatalogOptions {
  version: Version
  v1MatchLimit: number
  recent: RecentReads
  /** Tells members apart, since an automatic discount can be for some of them. */
  member?: string
  /** The same services, without the client's `currency`. */
  inStoreCurrency(): ModuleContext
}

/** As little of a product as is needed to show, filter and sort it. */
export interface Match {
  item: CatalogProductSummary
  options: { name: string; choices: { name: string; color?: string }[] }[]
  /** Larger for a newer product. */
  sequence: number
}

export interface SourcePage {
  matches: Match[]
  next?: Bookmark
  total?: number
}

/** The reads of one catalog version. */
export interface CatalogSource {
  list(listing: Listing): Promise<SourcePage>
  get(lookup: ProductLookup): Promise<CatalogProduct | null>
  categories(): Promise<CatalogCategory[]>
  category(lookup: ProductLookup): Promise<CatalogCategory | null>
  facets(listing: Listing): Promise<CatalogFacets>
}

/** The two bounds stay separate terms, as Catalog V3 refuses them in one. */
export function priceTerms(
  { minPrice, maxPrice }: Partial<Listing>,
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

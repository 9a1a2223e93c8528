import { type CatalogProductSummary, ProductSort } from '@handcart/core/storefront'
import { catalog } from './store'

const PAGE_SIZE = 12
/** Numbered pages reach the first 10,000 products. */
const LAST_PAGE = Math.floor(10_000 / PAGE_SIZE)

export type SearchParams = Promise<Record<string, string | string[] | undefined>>

export type Filter = { search: string; sort?: ProductSort }

export interface List {
  filter: Filter
  items: CatalogProductSummary[]
  total: number
  page: number
  lastPage: number
}

/** The page of products that a URL asks for. */
export async function readList(searchParams: SearchParams, categoryId?: string): Promise<List> {
  const query = await searchParams
  // Anyone can edit a URL, and the catalog refuses values that are out of range.
  const filter = {
    search: String(query.search ?? '').slice(0, 100),
    sort: Object.values(ProductSort).find((known) => known === query.sort),
  }
  const page = Math.min(Math.max(Math.floor(Number(query.page)) || 1, 1), LAST_PAGE)
  const paging = { page, limit: PAGE_SIZE, withTotal: true }
  const { items, total = 0 } = await catalog.listProducts({ ...filter, ...paging, categoryId })
  return { filter, items, total, page, lastPage: Math.min(Math.ceil(total / PAGE_SIZE), LAST_PAGE) }
}

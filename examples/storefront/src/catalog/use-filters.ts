import { ProductSort } from '@handcart/core/storefront'
import { useSearchParams } from 'wouter'

export const MAX_SEARCH_LENGTH = 100
export const PAGE_SIZE = 12
/** Numbered pages reach the first 10,000 matches. */
export const LAST_PAGE = Math.floor(10_000 / PAGE_SIZE)

/** Before an option's name in the URL, as in `?with.Color=Blue`. */
const OPTION = 'with.'

export interface Filters {
  search?: string
  /** A category's slug. */
  category?: string
  sort?: ProductSort
  inStock?: boolean
  brands?: string[]
  choices?: Record<string, string[]>
}

/** The filters and the page live in the URL, so that links, reloads and Back keep them. */
export function useFilters(): { filters: Filters; page: number } {
  const [params] = useSearchParams()
  const options = [...params.keys()].filter((key) => key.startsWith(OPTION))
  const filters = {
    search: params.get('search')?.slice(0, MAX_SEARCH_LENGTH) || undefined,
    category: params.get('category') || undefined,
    sort: Object.values(ProductSort).find((sort) => sort === params.get('sort')),
    inStock: params.has('inStock') || undefined,
    brands: params.getAll('brand'),
    choices: Object.fromEntries(
      options.map((key) => [key.slice(OPTION.length), params.getAll(key)]),
    ),
  }
  const page = Math.trunc(Number(params.get('page'))) || 1
  return { filters, page: Math.min(Math.max(page, 1), LAST_PAGE) }
}

export function catalogUrl({ brands = [], choices = {}, ...single }: Filters, page = 1): string {
  const params = new URLSearchParams()
  for (const [name, value] of Object.entries(single)) if (value) params.set(name, String(value))
  for (const brand of brands) params.append('brand', brand)
  for (const [option, names] of Object.entries(choices)) {
    for (const name of names) params.append(OPTION + option, name)
  }
  if (page > 1) params.set('page', String(page))
  return String(params) ? `/?${params}` : '/'
}

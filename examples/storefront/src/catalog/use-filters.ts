import { ProductSort } from '@handcart/core/storefront'
import { useSearchParams } from 'wouter'

export const MAX_SEARCH_LENGTH = 100

export interface Filters {
  search?: string
  /** A category's slug. */
  category?: string
  sort?: ProductSort
}

/** The filters live in the URL, so that links, reloads and Back keep them. */
export function useFilters(): Filters {
  const [params] = useSearchParams()
  return {
    search: params.get('search')?.slice(0, MAX_SEARCH_LENGTH) || undefined,
    category: params.get('category') || undefined,
    sort: Object.values(ProductSort).find((sort) => sort === params.get('sort')),
  }
}

export function catalogUrl(filters: Filters): string {
  const query = String(new URLSearchParams(Object.entries(filters).filter(([, value]) => value)))
  return query ? `/?${query}` : '/'
}

import type {
  CatalogCategory,
  CatalogProduct,
  CatalogProductSummary,
  ListProductsOptions,
  ProductLookup,
} from '@handcart/core/storefront'
import {
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query'
import { useSettings } from '../context'
import { categoriesQuery, productQuery, productsQuery } from '../queries/catalog'
import type { ReadOptions } from '../queries/shared'

export interface ProductsReadOptions extends ReadOptions {
  /** Shows the last list, with `isPlaceholderData`, while one for other options loads. */
  keepPrevious?: boolean
}

/** Products that match the options. `fetchNextPage()` appends to `data`. */
export function useProducts(
  options?: ListProductsOptions,
  { keepPrevious, ...read }: ProductsReadOptions = {},
): UseInfiniteQueryResult<CatalogProductSummary[]> {
  const { client, catalog } = useSettings()
  return useInfiniteQuery({
    ...productsQuery(client, options, catalog),
    ...(keepPrevious && { placeholderData: keepPreviousData }),
    ...read,
  })
}

/** One product. `data` is `null` when there is none, and a failed read sets `error`. */
export function useProduct(
  lookup: ProductLookup,
  read?: ReadOptions,
): UseQueryResult<CatalogProduct | null> {
  const { client, catalog } = useSettings()
  return useQuery({ ...productQuery(client, lookup, catalog), ...read })
}

/** Every visible category. */
export function useCategories(read?: ReadOptions): UseQueryResult<CatalogCategory[]> {
  const { client, catalog } = useSettings()
  return useQuery({ ...categoriesQuery(client, catalog), ...read })
}

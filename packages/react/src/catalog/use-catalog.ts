import type {
  Catalog,
  CatalogCategory,
  CatalogFacets,
  CatalogPage,
  CatalogProduct,
  CatalogProductSummary,
  CategoryLookup,
  ProductLookup,
  RelatedOptions,
} from '@handcart/core/storefront'
import {
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query'
import { useSettings } from '../context'
import {
  categoriesQuery,
  categoryQuery,
  facetsQuery,
  type ListInput,
  productPageQuery,
  productQuery,
  productsQuery,
  relatedProductsQuery,
} from '../queries/catalog'
import { defaultCatalog } from '../queries/default-catalog'
import type { ReadOptions } from '../queries/shared'

export interface ProductsReadOptions extends ReadOptions {
  /** Shows the last result, with `isPlaceholderData`, while one for other options loads. */
  keepPrevious?: boolean
}

function toSettings({ keepPrevious, ...read }: ProductsReadOptions = {}): ReadOptions & {
  placeholderData?: typeof keepPreviousData
} {
  return keepPrevious ? { ...read, placeholderData: keepPreviousData } : read
}

/** Products that match the options. `fetchNextPage()` appends to `data`. */
export function useProducts(
  options?: ListInput,
  read?: ProductsReadOptions,
): UseInfiniteQueryResult<CatalogProductSummary[]> {
  const { client, catalog } = useSettings()
  return useInfiniteQuery({
    ...productsQuery(client, options, catalog),
    ...toSettings(read),
  })
}

/** One numbered page: `data` has its `items` and the `total` of all pages. */
export function useProductPage(
  options?: ListInput,
  read?: ProductsReadOptions,
): UseQueryResult<CatalogPage> {
  const { client, catalog } = useSettings()
  return useQuery({ ...productPageQuery(client, options, catalog), ...toSettings(read) })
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

/** One category. `data` is `null` when there is none, and a failed read sets `error`. */
export function useCategory(
  lookup: CategoryLookup,
  read?: ReadOptions,
): UseQueryResult<CatalogCategory | null> {
  const { client, catalog } = useSettings()
  return useQuery({ ...categoryQuery(client, lookup, catalog), ...read })
}

/** The choices, brands, prices and stock among the matches of a filter, with counts. */
export function useFacets(
  options?: ListInput,
  read?: ProductsReadOptions,
): UseQueryResult<CatalogFacets> {
  const { client, catalog } = useSettings()
  return useQuery({ ...facetsQuery(client, options, catalog), ...toSettings(read) })
}

/** What Wix recommends beside a product. It waits while there is no id yet. */
export function useRelatedProducts(
  productId: string | null | undefined,
  { limit, enabled = true, ...read }: RelatedOptions & ReadOptions = {},
): UseQueryResult<CatalogProductSummary[]> {
  const { client, catalog } = useSettings()
  return useQuery({
    ...relatedProductsQuery(client, productId ?? '', { limit }, catalog),
    ...read,
    enabled: enabled && !!productId,
  })
}

/** The provider's catalog, for a read outside the hooks, as in an event handler. */
export function useCatalog(): Catalog {
  const { client, catalog } = useSettings()
  return catalog ?? defaultCatalog(client)
}

import type { AnyClient } from '@handcart/core'
import {
  type Catalog,
  type CatalogCategory,
  type CatalogPage,
  type CatalogProduct,
  type CatalogProductSummary,
  createCatalog,
  type ListProductsOptions,
  type ProductLookup,
} from '@handcart/core/storefront'
import { oncePer } from '../once'
import { READ_POLICY, storeQueryKey } from './shared'
import type { PagedQuery, Query } from './types'

// One catalog per client, so that it finds out the store's version once.
const defaultCatalog = /* @__PURE__ */ oncePer((client: AnyClient) => createCatalog(client))

function catalogRead(client: AnyClient, ...key: unknown[]): Omit<Query<never>, 'queryFn'> {
  // Without a stale time, what a server has just prefetched would be read again on hydration.
  return { ...READ_POLICY, staleTime: 60_000, queryKey: [...storeQueryKey(client), ...key] }
}

function listProducts({ pages }: { pages: CatalogPage[] }): CatalogProductSummary[] {
  // A product added between two reads pushes another onto the next page a second time.
  return [...new Map(pages.flatMap((page) => page.items).map((item) => [item.id, item])).values()]
}

/** Products, a page at a time. The selected data is one list of the pages read so far. */
export function productsQuery(
  client: AnyClient,
  options: ListProductsOptions = {},
  catalog: Catalog = defaultCatalog(client),
): PagedQuery<CatalogPage, CatalogProductSummary[]> {
  return {
    ...catalogRead(client, 'products', options),
    queryFn: ({ pageParam }) =>
      catalog.listProducts({ ...options, cursor: pageParam ?? options.cursor }),
    initialPageParam: null,
    getNextPageParam: (page) => page.nextCursor,
    select: listProducts,
  }
}

/** One product, or `null` when there is none. */
export function productQuery(
  client: AnyClient,
  lookup: ProductLookup,
  catalog: Catalog = defaultCatalog(client),
): Query<CatalogProduct | null> {
  return { ...catalogRead(client, 'product', lookup), queryFn: () => catalog.getProduct(lookup) }
}

/** Every visible category. */
export function categoriesQuery(
  client: AnyClient,
  catalog: Catalog = defaultCatalog(client),
): Query<CatalogCategory[]> {
  return { ...catalogRead(client, 'categories'), queryFn: () => catalog.listCategories() }
}

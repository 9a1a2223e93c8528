import type { AnyClient } from '@handcart/core'
import type {
  Catalog,
  CatalogCategory,
  CatalogFacets,
  CatalogPage,
  CatalogProduct,
  CatalogProductSummary,
  CategoryLookup,
  ListProductsOptions,
  ProductLookup,
  RelatedOptions,
} from '@handcart/core/storefront'
import { parseListOptions } from '@handcart/core/storefront'
import { defaultCatalog } from './default-catalog'
import { READ_POLICY, storeQueryKey } from './shared'
import type { PagedQuery, Query, QueryContext } from './types'

const STALE_MS = 60_000

/** The options of `listProducts`, or a URL's parameters or a form that hold them. */
export type ListInput = ListProductsOptions | URLSearchParams | FormData

/** In a query key, all `URLSearchParams` would look alike. */
function toOptions(input: ListInput): ListProductsOptions {
  return 'getAll' in input ? parseListOptions(input) : input
}

function catalogRead(client: AnyClient, ...key: unknown[]): Omit<Query<never>, 'queryFn'> {
  const { language, currency } = client
  // Last, so that a key without them still matches every language in `invalidateQueries`.
  if (language || currency) key.push({ language, currency })
  // Without a stale time, what a server has just prefetched would be read again on hydration.
  return { ...READ_POLICY, staleTime: STALE_MS, queryKey: [...storeQueryKey(client), ...key] }
}

/**
 * A query that is invalidated, or read again before its time, wants newer products than those that
 * the catalog keeps for its filters. Awaiting this lets queries that refetch together share one read.
 */
async function forgetOnRefetch(
  catalog: Catalog,
  { client, queryKey = [] }: QueryContext = {},
): Promise<void> {
  const state = client?.getQueryState(queryKey)
  if (state?.data === undefined) return
  if (state.isInvalidated || Date.now() - state.dataUpdatedAt < STALE_MS) catalog.forget()
}

function listProducts({ pages }: { pages: CatalogPage[] }): CatalogProductSummary[] {
  // A product added between two reads pushes another onto the next page a second time.
  return [...new Map(pages.flatMap((page) => page.items).map((item) => [item.id, item])).values()]
}

/** Products, a page at a time. The selected data is one list of the pages read so far. */
export function productsQuery(
  client: AnyClient,
  input: ListInput = {},
  catalog: Catalog = defaultCatalog(client),
): PagedQuery<CatalogPage, CatalogProductSummary[]> {
  const options = toOptions(input)
  return {
    ...catalogRead(client, 'products', options),
    async queryFn({ pageParam, client, queryKey }) {
      if (!pageParam) await forgetOnRefetch(catalog, { client, queryKey })
      return catalog.listProducts({ ...options, cursor: pageParam ?? options.cursor })
    },
    initialPageParam: null,
    getNextPageParam: (page) => page.nextCursor,
    select: listProducts,
  }
}

/** One page of products with its `total`, for numbered pages. */
export function productPageQuery(
  client: AnyClient,
  input: ListInput = {},
  catalog: Catalog = defaultCatalog(client),
): Query<CatalogPage> {
  const options = toOptions(input)
  return {
    ...catalogRead(client, 'productPage', options),
    async queryFn(context) {
      await forgetOnRefetch(catalog, context)
      return catalog.listProducts({ withTotal: true, ...options })
    },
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

/** One category, or `null` when there is none. */
export function categoryQuery(
  client: AnyClient,
  lookup: CategoryLookup,
  catalog: Catalog = defaultCatalog(client),
): Query<CatalogCategory | null> {
  return {
    ...catalogRead(client, 'category', lookup),
    queryFn: () => catalog.getCategory(lookup),
  }
}

/** What the matches of a filter can be narrowed by. */
export function facetsQuery(
  client: AnyClient,
  input: ListInput = {},
  catalog: Catalog = defaultCatalog(client),
): Query<CatalogFacets> {
  // Turning a page or changing the order counts nothing again.
  const { sort, limit, page, withTotal, ...filter } = toOptions(input)
  return {
    ...catalogRead(client, 'facets', filter),
    async queryFn(context) {
      await forgetOnRefetch(catalog, context)
      return catalog.getFacets(filter)
    },
  }
}

/** What Wix recommends beside a product. */
export function relatedProductsQuery(
  client: AnyClient,
  productId: string,
  options: RelatedOptions = {},
  catalog: Catalog = defaultCatalog(client),
): Query<CatalogProductSummary[]> {
  return {
    ...catalogRead(client, 'related', productId, options),
    queryFn: () => catalog.getRelated(productId, options),
  }
}

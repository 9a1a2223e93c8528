import type { Module } from '../http/module'
import { offsetQuery } from '../query/methods'
import type { Query } from '../query/types'
import { type Walkable, walkable } from '../query/walkable'
import { requireSome } from './guards'
import type { Collection, Product, Variant } from './types/product'
import type {
  GetProductOptions,
  ProductOptionsAvailability,
  ProductsQueryBuilder,
  QueryProductsResponse,
  QueryProductVariantsOptions,
  QueryProductVariantsResponse,
  QueryStoreVariantsResponse,
  StoreVariant,
} from './types/reads'

export interface ProductReadMethods {
  /** Rejects with status 404 when there is no such product. To find one by slug, query for it. */
  getProduct(id: string, options?: GetProductOptions): Promise<Product>
  /**
   * Starts a query.
   *
   * @example
   * const page = await client.products.queryProducts().ge('priceData.price', 10).limit(20).find()
   * for await (const product of client.products.queryProducts()) console.log(product.name)
   */
  queryProducts(): ProductsQueryBuilder
  /** Sends `query` as it is. */
  queryProducts(query: Query): Promise<QueryProductsResponse>
  getCollectionBySlug(slug: string): Promise<Collection>
  /** Price, stock and remaining choices for a full or partial selection, such as `{ Size: 'M' }`. */
  getProductOptionsAvailability(
    id: string,
    options: Record<string, string>,
  ): Promise<ProductOptionsAvailability>
  /** The variants of one product, up to 100 at a time. `for await` gives them all. */
  queryProductVariants(
    id: string,
    options?: QueryProductVariantsOptions,
  ): Walkable<QueryProductVariantsResponse, Variant>
  /** Variants across all products, up to 100 at a time. `for await` gives them all. */
  queryStoreVariants(query?: Query): Walkable<QueryStoreVariantsResponse, StoreVariant>
  /** @param id - The product id and the variant id, joined by a hyphen. */
  getStoreVariant(id: string): Promise<StoreVariant>
}

export const productReads: Module<ProductReadMethods> = ({ service, signal }) => {
  const { get, read } = service<{
    product: Product
    collection: Collection
    variant: StoreVariant
  }>('storesReader')
  return {
    getProduct: (id, query) =>
      get('/v1/products/{id}', { params: { id }, query, unwrap: 'product' }),
    queryProducts: offsetQuery(
      (query) => read('/v1/products/query-platformized', { body: { query } }),
      { list: 'products', key: 'numericId', signal },
    ),
    getCollectionBySlug: (slug) =>
      get('/v1/collections/slug/{slug}', { params: { slug }, unwrap: 'collection' }),
    getProductOptionsAvailability: (id, options) =>
      read('/v1/products/{id}/productOptionsAvailability', { params: { id }, body: { options } }),
    queryProductVariants: (id, options = {}) =>
      walkable(
        async (body): Promise<QueryProductVariantsResponse> => {
          if (body.variantIds) requireSome(body.variantIds, 'variantIds')
          return read('/v1/products/{id}/variants/query', { params: { id }, body })
        },
        options,
        'variants',
        signal,
      ),
    queryStoreVariants: (query = {}) =>
      walkable(
        (query): Promise<QueryStoreVariantsResponse> =>
          read('/v1/variants/query', { body: { query } }),
        query,
        'variants',
        signal,
      ),
    getStoreVariant: (id) => get('/v1/variants/{id}', { params: { id }, unwrap: 'variant' }),
  }
}

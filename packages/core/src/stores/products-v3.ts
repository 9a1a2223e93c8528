import type { Module } from '../http/module'
import { cursorQuery } from '../query/methods'
import type { CursorQuery } from '../query/types'
import { type Walkable, walkable } from '../query/walkable'
import type { ProductV3 } from './types/product-v3'
import type {
  CountProductsOptions,
  CountProductsResponse,
  ProductSearch,
  ProductsV3QueryBuilder,
  ProductV3Options,
  QueryProductsV3Response,
  SearchProductsResponse,
} from './types/reads-v3'

export interface ProductsV3Methods {
  /** With its variants. Rejects with status 404 when there is no such product. */
  getProduct(id: string, options?: ProductV3Options): Promise<ProductV3>
  getProductBySlug(slug: string, options?: ProductV3Options): Promise<ProductV3>
  /** Starts a query. Its products come without variants. */
  queryProducts(options?: ProductV3Options): ProductsV3QueryBuilder
  /** Sends `query` as it is. An empty one needs `options` beside it, or it starts a builder. */
  queryProducts(query: CursorQuery, options?: ProductV3Options): Promise<QueryProductsV3Response>
  /**
   * Finds products by text, price or category, without their variants. Give a lower and an upper
   * price bound as separate `$and` terms. `for await` goes on through every page.
   */
  searchProducts(
    search?: ProductSearch,
    options?: ProductV3Options,
  ): Walkable<SearchProductsResponse, ProductV3>
  /** The number of matches of a search, which gives no total itself. */
  countProducts(options?: CountProductsOptions): Promise<CountProductsResponse>
}

export const productsV3: Module<ProductsV3Methods> = ({ service, signal }) => {
  const { get, read } = service<{ product: ProductV3 }>('stores')
  return {
    getProduct: (id, query) =>
      get('/v3/products/{id}', { params: { id }, query, unwrap: 'product' }),
    getProductBySlug: (slug, query) =>
      get('/v3/products/slug/{slug}', { params: { slug }, query, unwrap: 'product' }),
    queryProducts: cursorQuery(
      (query, options) => read('/v3/products/query', { body: { ...options, query } }),
      { list: 'products', signal },
    ),
    searchProducts: (search = {}, options) =>
      walkable(
        (search): Promise<SearchProductsResponse> =>
          read('/v3/products/search', { body: { ...options, search } }),
        search,
        'products',
        signal,
      ),
    countProducts: (body = {}) => read('/v3/products/count', { body }),
  }
}

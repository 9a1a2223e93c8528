import type { Module } from '../http/module'
import { cursorQuery } from '../query/methods'
import type { CursorQuery } from '../query/types'
import { type Walkable, walkable } from '../query/walkable'
import type {
  QueryVariantsResponse,
  ReadOnlyVariant,
  ReadOnlyVariantOptions,
  SearchVariantsResponse,
  VariantsQueryBuilder,
} from './types/read-only-variant'
import type { ProductSearch } from './types/reads-v3'

export interface ReadOnlyVariantsV3Methods {
  /** Starts a query, of up to 1000 variants a page. */
  queryVariants(options?: ReadOnlyVariantOptions): VariantsQueryBuilder
  /** Sends `query` as it is. An empty one needs `options` beside it, or it starts a builder. */
  queryVariants(
    query: CursorQuery,
    options?: ReadOnlyVariantOptions,
  ): Promise<QueryVariantsResponse>
  /** Finds variants by text, SKU, choice, price or stock. `for await` goes on through every page. */
  searchVariants(
    search?: ProductSearch,
    options?: ReadOnlyVariantOptions,
  ): Walkable<SearchVariantsResponse, ReadOnlyVariant>
}

export const readOnlyVariantsV3: Module<ReadOnlyVariantsV3Methods> = ({ service, signal }) => {
  const { read } = service('stores')
  return {
    queryVariants: cursorQuery(
      (query, options) => read('/v3/products/query-variants', { body: { ...options, query } }),
      { list: 'variants', maxLimit: 1000, signal },
    ),
    searchVariants: (search = {}, options) =>
      walkable(
        (search): Promise<SearchVariantsResponse> =>
          read('/v3/products/search-variants', { body: { ...options, search } }),
        search,
        'variants',
        signal,
      ),
  }
}

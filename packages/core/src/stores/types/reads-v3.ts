import type { CursorQuery, PagingMetadata, QueryBuilder, SortOrder } from '../../query/types'
import type { RequestedProductField } from '../enums-v3'
import type { ProductV3 } from './product-v3'

export interface ProductV3Options {
  /** Parts to add to the default ones. */
  fields?: readonly RequestedProductField[]
}

/** Names, prices and categories are not among these: filter by them with `searchProducts`. */
export interface ProductV3FilterFields {
  id: string
  slug: string
  handle: string
  visible: boolean
  'options.id': string
  createdDate: string | Date
  updatedDate: string | Date
}

export type ProductsV3QueryBuilder = QueryBuilder<
  ProductV3,
  ProductV3FilterFields,
  'createdDate' | 'updatedDate' | 'slug' | 'visible'
>

export interface QueryProductsV3Response {
  products?: ProductV3[]
  pagingMetadata?: PagingMetadata
}

export type AggregationType = 'VALUE' | 'RANGE' | 'SCALAR' | 'DATE_HISTOGRAM' | 'NESTED'

/** A summary over all matches, such as counts for a facet. Give the settings named by `type`. */
export interface Aggregation {
  name?: string
  type: AggregationType
  fieldPath?: string
  value?: {
    sortType?: 'COUNT' | 'VALUE'
    sortDirection?: SortOrder
    limit?: number
    missingValues?: 'EXCLUDE' | 'INCLUDE'
    includeOptions?: { addToBucket?: string }
  }
  range?: { buckets: { from?: number; to?: number }[] }
  scalar?: { type: 'COUNT_DISTINCT' | 'MIN' | 'MAX' }
  dateHistogram?: { interval: 'YEAR' | 'MONTH' | 'WEEK' | 'DAY' | 'HOUR' | 'MINUTE' | 'SECOND' }
  nested?: { nestedAggregations: Omit<Aggregation, 'nested'>[] }
}

export interface AggregationResult {
  name?: string
  type?: AggregationType
  fieldPath?: string
  values?: { results?: { value?: string; count?: number }[] }
  ranges?: { results?: { from?: number; to?: number; count?: number }[] }
  scalar?: { type?: 'COUNT_DISTINCT' | 'MIN' | 'MAX'; value?: number }
  dateHistogram?: { results?: { value?: string; count?: number }[] }
  groupedByValue?: { results?: { value?: string; nestedResults?: AggregationResult }[] }
  nested?: { results?: { results?: Record<string, unknown> }[] }
}

export interface ProductSearch extends CursorQuery {
  search?: {
    expression?: string
    /** Where to look, such as `['name']`. */
    fields?: string[]
    /** Whether any word or every word must match. */
    mode?: 'OR' | 'AND'
    /** Forgives typing mistakes. */
    fuzzy?: boolean
  }
  aggregations?: Aggregation[]
  timeZone?: string
}

export interface SearchProductsResponse extends QueryProductsV3Response {
  aggregationData?: { results?: AggregationResult[] }
}

export interface CountProductsOptions extends Pick<ProductSearch, 'filter' | 'search'> {
  /** Needs a merchant's credentials. */
  returnNonVisibleProducts?: boolean
}

export interface CountProductsResponse {
  count?: number
}

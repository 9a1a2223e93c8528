import type { PagingMetadata, QueryBuilder } from '../../query/types'
import type { ProductV3, VariantV3 } from './product-v3'
import type { AggregationResult } from './reads-v3'

/** A Catalog V3 variant with enough of its product to stand alone. */
export interface ReadOnlyVariant extends Omit<VariantV3, 'choices' | 'price'> {
  /** The id that a cart takes. */
  variantId?: string
  optionChoices?: VariantV3['choices']
  price?: Omit<NonNullable<VariantV3['price']>, 'priceAfterDiscount'>
  productData?: { productId?: string } & Pick<
    ProductV3,
    | 'name'
    | 'slug'
    | 'handle'
    | 'revision'
    | 'productType'
    | 'visible'
    | 'visibleInPos'
    | 'mainCategoryId'
    | 'currency'
  >
}

export interface ReadOnlyVariantOptions {
  /** Parts to add to the default ones. */
  fields?: readonly (
    | 'CURRENCY'
    | 'MERCHANT_DATA'
    | 'SUBSCRIPTION_PRICES_INFO'
    | 'WEIGHT_MEASUREMENT_UNIT_INFO'
  )[]
}

/** To filter by anything else, use `searchVariants`. */
export interface ReadOnlyVariantFilterFields {
  id: string
  variantId: string
  'productData.productId': string
}

export type VariantsQueryBuilder = QueryBuilder<
  ReadOnlyVariant,
  ReadOnlyVariantFilterFields,
  keyof ReadOnlyVariantFilterFields
>

export interface QueryVariantsResponse {
  variants?: ReadOnlyVariant[]
  pagingMetadata?: PagingMetadata
}

export interface SearchVariantsResponse extends QueryVariantsResponse {
  aggregationData?: { results?: AggregationResult[] }
}

import type { PagingMetadata, QueryBuilder } from '../../query/types'
import type { RequestedCategoryField } from '../enums-v3'
import type { BreadcrumbsInfo, CatalogImage, ExtendedFields, RichContent, SeoData } from './common'

/** Names a tree of categories. A store's is `{ appNamespace: '@wix/stores' }`. */
export interface TreeReference {
  appNamespace: string
  treeKey?: string
}

/** A Catalog V3 group of products. Unlike collections, categories nest. */
export interface Category {
  id: string
  revision?: string
  createdDate?: string
  updatedDate?: string
  name?: string
  slug?: string
  visible?: boolean
  image?: CatalogImage
  /** Products in this category itself, not in those below it. */
  itemCounter?: number
  /** Needs the field `DESCRIPTION`. */
  description?: string
  /** Needs the field `RICH_CONTENT_DESCRIPTION`. */
  richContentDescription?: RichContent
  /** Needs the field `BREADCRUMBS_INFO`. */
  breadcrumbsInfo?: BreadcrumbsInfo
  /** `index` is this category's place among its siblings. */
  parentCategory?: { id?: string; index?: number }
  treeReference?: TreeReference
  managingAppId?: string
  seoData?: SeoData
  extendedFields?: ExtendedFields
}

export interface GetCategoryOptions {
  /** Parts to add to the default ones. */
  fields?: readonly RequestedCategoryField[]
}

export interface QueryCategoriesOptions extends GetCategoryOptions {
  /** Defaults to the store's tree. */
  treeReference?: TreeReference
  /** Needs a merchant's credentials. */
  returnNonVisibleCategories?: boolean
}

export interface CategoryFilterFields {
  id: string
  name: string
  slug: string
  visible: boolean
  'parentCategory.id': string
  'parentCategory.index': number
  'treeReference.appNamespace': string
  'treeReference.treeKey': string
  managingAppId: string
  createdDate: string | Date
  updatedDate: string | Date
}

export type CategoriesQueryBuilder = QueryBuilder<
  Category,
  CategoryFilterFields,
  Exclude<keyof CategoryFilterFields, 'id' | 'slug' | 'visible' | `treeReference.${string}`>
>

export interface QueryCategoriesResponse {
  categories?: Category[]
  pagingMetadata?: PagingMetadata
}

import type { Money } from '../types'
import type { FormFields } from './form-values'
import type { CatalogCategory, CatalogProduct, CatalogProductSummary } from './product-types'

export const ProductSort = {
  NEWEST: 'newest',
  PRICE_ASC: 'price-asc',
  PRICE_DESC: 'price-desc',
  NAME_ASC: 'name-asc',
  NAME_DESC: 'name-desc',
} as const
export type ProductSort = (typeof ProductSort)[keyof typeof ProductSort]

/** Conditions that a product must all meet. A blank value or an empty list is none, except in `ids`. */
export interface ProductFilter {
  /** Text to find in product names, up to 100 characters. Blank text matches everything. */
  search?: string
  /** Up to 100 products, listed in this order unless there is a `sort`. An empty list matches none. */
  ids?: readonly string[]
  categoryId?: string
  /** Products in any of these categories, or in `categoryId`. */
  categoryIds?: string | readonly string[]
  /** Products of any of these brands, by their exact name. */
  brands?: string | readonly string[]
  /** Products that offer one of the choices of each option: `{ Color: ['Blue', 'Red'] }`. */
  choices?: Record<string, string | readonly string[] | undefined>
  /** Only products that are `available`: in stock, or open for preorders. A checkbox's text will do. */
  inStock?: boolean | string
  /** Inclusive, in whole units of the currency that prices are shown in. */
  minPrice?: number | string
  /** Inclusive, in whole units of the currency that prices are shown in. */
  maxPrice?: number | string
}

export interface ListProductsOptions extends ProductFilter {
  /** `'updated'` puts the most recently changed first. Defaults to the store's own order. */
  sort?: ProductSort | 'updated'
  /** From 1 to 100. Defaults to 24, or with `ids` to all of them. */
  limit?: number
  /** A numbered page, from 1. It must start within the first 10,000 matches. */
  page?: number | string
  /** Also counts all matches, as `total`. */
  withTotal?: boolean
  /** A page's `nextCursor`. It holds the filters, the sort and the place, so those beside it are ignored. */
  cursor?: string
}

export interface CatalogPage {
  items: CatalogProductSummary[]
  /** Opaque text, safe in a URL. Missing on the last page. */
  nextCursor?: string
  /** The number of matches on all pages, when `withTotal` asked for it. */
  total?: number
}

/** A value to filter by, and how many products have it and pass the filters of the other groups. */
export interface CatalogFacet {
  name: string
  count: number
  /** A CSS colour, for the swatch of a choice. */
  color?: string
}

/** What the matches of a filter can be narrowed by. */
export interface CatalogFacets {
  total: number
  /** How many of them `inStock: true` would keep. */
  inStock: number
  /** The ends for a price slider, whatever the price bounds. Missing when nothing else matches. */
  priceRange?: { min: Money; max: Money }
  /** By name. */
  brands: CatalogFacet[]
  /** By name. Their choices are in the merchant's order. */
  options: { name: string; choices: CatalogFacet[] }[]
}

/** A slug may be percent-encoded, as routers hand it over. */
export type ProductLookup = { slug: string; id?: undefined } | { id: string; slug?: undefined }

export type CategoryLookup = ProductLookup

export interface RelatedOptions {
  /** From 1 to 100. Defaults to 4. */
  limit?: number
}

export interface CatalogCallOptions {
  /** Aborts the call, which then rejects with the signal's reason. */
  signal?: AbortSignal
}

export interface CatalogOptions {
  /**
   * The catalog version to try first. Defaults to `'v3'`, so `'v1'` saves a V1 store's new visitors
   * a round trip. The catalog follows a store that runs the other version.
   */
  version?: 'v1' | 'v3'
  /** Adds Wix's own entity to each product and category, as `raw`. */
  raw?: boolean
  /** Makes `getProduct` read `quantity` and `preorderMessage` on Catalog V3, in one more round trip. */
  stockCounts?: boolean
  /** Makes `getProduct` read subscription plans on Catalog V1, in one more round trip. */
  v1Plans?: boolean
  /**
   * How many matches the catalog reads on Catalog V1 in order to filter, sort or count them. From 0
   * to 1000, the default, at one request for each 100. More are refused with `TOO_MANY_MATCHES`.
   */
  v1MatchLimit?: number
  /**
   * Past `v1MatchLimit`, lets Wix sort and bound by the base price, which ignores sales and
   * variants. Defaults to false, unless the limit is 0.
   */
  v1BasePrices?: boolean
}

/** A store's products and categories, in one shape on Catalog V1 and V3. */
export interface Catalog {
  /** A URL's parameters or a form are read as `parseListOptions` reads them. */
  listProducts(
    options?: ListProductsOptions | FormFields,
    call?: CatalogCallOptions,
  ): Promise<CatalogPage>
  /** Resolves to `null` when there is no such product, and rejects when the read fails. */
  getProduct(lookup: ProductLookup, call?: CatalogCallOptions): Promise<CatalogProduct | null>
  /** Every visible category. Those with the same parent are in the merchant's order. */
  listCategories(call?: CatalogCallOptions): Promise<CatalogCategory[]>
  /** Resolves to `null` when there is no such category, or it is hidden. */
  getCategory(lookup: CategoryLookup, call?: CatalogCallOptions): Promise<CatalogCategory | null>
  /**
   * Counts what each choice and brand would find, given what is ticked in the other groups. It takes
   * the options of `listProducts`, and ignores their sort and paging.
   *
   * @throws `TOO_MANY_MATCHES` on Catalog V1, past `v1MatchLimit`.
   */
  getFacets(
    options?: ListProductsOptions | FormFields,
    call?: CatalogCallOptions,
  ): Promise<CatalogFacets>
  /** What Wix recommends beside a product, best first. It may be nothing. */
  getRelated(
    productId: string,
    options?: RelatedOptions,
    call?: CatalogCallOptions,
  ): Promise<CatalogProductSummary[]>
  /** The store's catalog version. It asks only if no recent read has shown it. */
  getVersion(call?: CatalogCallOptions): Promise<'v1' | 'v3'>
  /**
   * Drops the products that filters and facets use again for a minute, in every catalog of this store
   * in this process. Call it when you know that the store has changed.
   */
  forget(): void
}

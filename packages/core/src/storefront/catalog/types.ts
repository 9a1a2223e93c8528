import type { Image, Money } from '../types'

/** A product as a list shows it. Every field is plain JSON. */
export interface CatalogProductSummary {
  id: string
  slug: string
  name: string
  brand?: string
  /** A short badge, such as `'New'`. */
  ribbon?: string
  image?: Image
  /** What a shopper pays for the cheapest variant. */
  price: Money
  /** The price before a sale. Present only when it is above `price`. */
  compareAtPrice?: Money
  /** True when some variants cost more, so that `price` is a "from" price. */
  priceVaries: boolean
  /** True when some variant is in stock or can be preordered. */
  available: boolean
}

/** A product with all that its page needs. Pass it to `selectVariant`. */
export interface CatalogProduct extends CatalogProductSummary {
  /** HTML, as the merchant wrote it. It is not sanitised. */
  description?: string
  images: Image[]
  options: CatalogOption[]
  /** Where no option is of the kind `variant`, there is a single one. */
  variants: CatalogVariant[]
  textFields: CatalogTextField[]
}

/** Something for the shopper to pick, such as a size. */
export interface CatalogOption {
  name: string
  /**
   * - `variant`: picks a variant, which has its own price and stock.
   * - `unmanaged`: a Catalog V1 option that is only noted on the cart line.
   * - `modifier`: its Catalog V3 counterpart, which may be optional and may add to the price.
   */
  kind: 'variant' | 'unmanaged' | 'modifier'
  /** What the cart calls a modifier. */
  key?: string
  required: boolean
  choices: CatalogChoice[]
}

export interface CatalogChoice {
  name: string
  /** What the cart calls a modifier's choice. */
  key?: string
  /** A CSS colour, for a swatch. */
  color?: string
  image?: Image
  /** What a modifier's choice adds to the price. */
  addedPrice?: Money
}

export interface CatalogVariant {
  /** Missing on a Catalog V1 product that does not manage variants. */
  id?: string
  /** Option name to choice name, such as `{ Size: 'M' }`. */
  choices: Record<string, string>
  sku?: string
  price: Money
  /** Present only when it is above `price`. */
  compareAtPrice?: Money
  image?: Image
  /** True when it is in stock or can be preordered. */
  available: boolean
  /** True when it is out of stock and can be preordered. */
  preorder: boolean
}

/** Text for the shopper to type, such as an engraving. */
export interface CatalogTextField {
  name: string
  /** What the cart calls the field. */
  key: string
  required: boolean
  minLength?: number
  maxLength?: number
  /** What filling it in adds to the price. */
  addedPrice?: Money
}

/** A Catalog V1 collection or a Catalog V3 category. */
export interface CatalogCategory {
  id: string
  slug: string
  name: string
  description?: string
  image?: Image
  /** Only Catalog V3 nests categories. */
  parentId?: string
}

export const ProductSort = {
  NEWEST: 'newest',
  PRICE_ASC: 'price-asc',
  PRICE_DESC: 'price-desc',
  NAME_ASC: 'name-asc',
  NAME_DESC: 'name-desc',
} as const
export type ProductSort = (typeof ProductSort)[keyof typeof ProductSort]

export interface ListProductsOptions {
  /** Text to find in product names, up to 100 characters. Blank text matches everything. */
  search?: string
  categoryId?: string
  /** Inclusive, in whole currency units. */
  minPrice?: number | string
  /** Inclusive, in whole currency units. */
  maxPrice?: number | string
  /** Defaults to the store's own order. */
  sort?: ProductSort
  /** From 1 to 100. Defaults to 24. */
  limit?: number
  /** A page's `nextCursor`. It holds the filters and the sort, so those beside it are ignored. */
  cursor?: string
}

export interface CatalogPage {
  items: CatalogProductSummary[]
  /** Opaque text, safe in a URL. Missing on the last page. */
  nextCursor?: string
}

export type ProductLookup = { slug: string; id?: undefined } | { id: string; slug?: undefined }

export interface CatalogCallOptions {
  /** Aborts the call, which then rejects with the signal's reason. */
  signal?: AbortSignal
}

export interface CatalogOptions {
  /**
   * Pins the store's catalog version. By default the catalog finds it out. With `'v3'`, a V1 store
   * fails only after 2.5 seconds of retries, because a new V3 store can briefly claim to be V1.
   */
  version?: 'v1' | 'v3'
}

/** A store's products and categories, in one shape on Catalog V1 and V3. */
export interface Catalog {
  listProducts(options?: ListProductsOptions, call?: CatalogCallOptions): Promise<CatalogPage>
  /** Resolves to `null` when there is no such product, and rejects when the read fails. */
  getProduct(lookup: ProductLookup, call?: CatalogCallOptions): Promise<CatalogProduct | null>
  /** Every visible category. */
  listCategories(call?: CatalogCallOptions): Promise<CatalogCategory[]>
}

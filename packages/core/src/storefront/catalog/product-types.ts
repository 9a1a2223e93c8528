import type { SubscriptionFrequency } from '../../stores/enums-v3'
import type { Category } from '../../stores/types/category'
import type { SeoTag } from '../../stores/types/common'
import type { Collection, Product } from '../../stores/types/product'
import type { ProductV3 } from '../../stores/types/product-v3'
import type { Image, Money, ProductCartItem } from '../types'

/** A product as a list shows it. Every field is plain JSON. */
export interface CatalogProductSummary {
  id: string
  slug: string
  name: string
  brand?: string
  /** A short badge, such as `'New'`. */
  ribbon?: string
  image?: Image
  /** What a shopper pays for the cheapest variant that can be bought. */
  price: Money
  /** The price before a sale. Present only when it is above `price`. */
  compareAtPrice?: Money
  /** True when some variants cost more, so that `price` is a "from" price. */
  priceVaries: boolean
  /** True when some variant is in stock or can be preordered. */
  available: boolean
  /** In ISO 8601. */
  updatedDate?: string
  /** For `cart.add`. Present when the product can be bought without a choice or a text. */
  cartItem?: ProductCartItem
  /** Wix's own entity, from a catalog with the option `raw`. */
  raw?: { version: 'v1'; entity: Product } | { version: 'v3'; entity: ProductV3 }
}

/** A product with all that its page needs. Pass it to `selectVariant`. */
export interface CatalogProduct extends CatalogProductSummary {
  /** HTML that is safe to put in a page. The merchant's own is under `raw`. */
  description?: string
  /** The description without markup. It is text: escape it as any other. */
  descriptionText?: string
  /** Further sections for the page, such as care instructions. Each `description` is safe HTML. */
  infoSections: { title: string; description: string }[]
  images: Image[]
  videos: CatalogVideo[]
  options: CatalogOption[]
  /** Where no option is of the kind `variant`, there is a single one. */
  variants: CatalogVariant[]
  textFields: CatalogTextField[]
  /** Subscription plans. On Catalog V1 they need the catalog's option `v1Plans`. */
  plans: CatalogPlan[]
  /** True when the product is sold by subscription only. */
  planRequired: boolean
  /** The categories that hold the product itself, without those above them. */
  categoryIds: string[]
  /** The one that the merchant picked for breadcrumbs. Only Catalog V3 has it. */
  mainCategoryId?: string
  /** Present when the merchant has set any. `productMeta` applies it. */
  seo?: CatalogSeo
  /** In ISO 8601. */
  createdDate?: string
}

export interface CatalogVideo {
  /** The file with the highest resolution. */
  url: string
  width?: number
  height?: number
  poster?: Image
}

export interface CatalogSeo {
  title?: string
  description?: string
  /** For the page's `<head>`: the title, meta tags, canonical and alternate links, and JSON-LD. */
  tags: SeoTag[]
}

/** A way to buy a product again and again. Its prices are on the variants. */
export interface CatalogPlan {
  id: string
  name: string
  description?: string
  frequency?: SubscriptionFrequency
  /** 2 with `WEEK` is every other week. */
  interval: number
  /** How many payments there are. Missing when the plan runs until it is cancelled. */
  billingCycles?: number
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
  /** Only Catalog V3 has barcodes. */
  barcode?: string
  price: Money
  /** Present only when it is above `price`. */
  compareAtPrice?: Money
  image?: Image
  /** True when it is in stock or can be preordered. */
  available: boolean
  /** True when it is out of stock and can be preordered. */
  preorder: boolean
  /** The merchant's words on a preorder, such as when it ships. Catalog V3 needs `stockCounts`. */
  preorderMessage?: string
  /** Units in stock, where the store counts them. Catalog V3 needs the option `stockCounts`. */
  quantity?: number
  /** The price of each delivery, by the plan's id. */
  planPrices?: Record<string, Money>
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
  /** Marks Wix's built-in "All Products". */
  allProducts?: true
  /** Wix's own entity, from a catalog with the option `raw`. */
  raw?: { version: 'v1'; entity: Collection } | { version: 'v3'; entity: Category }
}

/** What a list tells of a product: enough to price it, filter it and pick a variant. Not public API. */
export type BasicProduct = Omit<CatalogProduct, 'infoSections' | 'videos' | 'categoryIds'>

import type { Subscription } from './model'

/** The `appId` of a catalog reference that points at a Stores product. */
export const STORES_APP_ID = '215238eb-22a5-4c36-9e7b-e7c08025e04e'

/** The id that Stores had before, which Wix still takes in a reference. */
export const OLDER_STORES_APP_ID = '1380b703-ce81-ff05-f115-39571d94dfcd'

/** As the caller sent it: `resolve` checks everything inside `options`. */
export interface CatalogReference {
  appId?: string
  catalogItemId?: string
  options?: Record<string, unknown>
}

export interface Image {
  id: string
  url: string
  width: number
  height: number
  altText?: string
}

export interface AppliedRule {
  id: string
  name: string
  /** What the rule takes off one unit. */
  amount: number
}

/** What a catalog reference buys at this moment. */
export interface Purchasable {
  productId: string
  /** On Catalog V1, only for products that manage their variants. */
  variantId?: string
  name: string
  /** The name in other languages, by language code. */
  translations?: Record<string, string>
  slug: string
  /** Option and modifier choices in display order; `color` is set for swatches. */
  choices: { name: string; value: string; color?: string }[]
  customText: { name: string; value: string }[]
  /** For one unit, after the product's own discount and any discount rules, in the shop's currency. */
  price: number
  fullPrice: number
  /** The discount rules that lowered `price`. */
  discountRules?: AppliedRule[]
  image?: Image
  weight?: number
  sku?: string
  physical: boolean
  /** How many can be ordered, preorders included. `Infinity` when stock is not counted. */
  availableQuantity: number
  /** Set when the line would be a preorder. */
  preorder?: { message?: string }
  subscription?: Subscription
}

export interface StockLine {
  catalogReference: CatalogReference
  quantity: number
}

/** The catalog as carts and orders see it. */
export interface CatalogStore {
  /** `undefined` for anything that the catalog does not sell. A sold-out item still resolves. */
  resolve(reference: CatalogReference): Purchasable | undefined
  /** Takes an order's items out of stock. The caller has checked `availableQuantity`. */
  takeStock(lines: StockLine[]): void
  /** Puts items back, hidden ones too. Passes over what is deleted or not counted. */
  returnStock(lines: StockLine[]): void
}

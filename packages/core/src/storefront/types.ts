import type { CatalogReference } from '../ecom/types/line-item'

/** An exact amount of money. */
export interface Money {
  /** A decimal number, such as `'19.90'`. */
  amount: string
  /** An ISO 4217 code, such as `'USD'`. */
  currency: string
}

/** A picture. Pass it to `imageUrl` for a resized copy. */
export interface Image {
  url: string
  width?: number
  height?: number
  altText?: string
}

/** What a line shows until Wix has confirmed it. It is never sent. */
export interface CartItemPreview {
  name?: string
  options?: Record<string, string>
  image?: Image
  unitPrice?: Money
}

interface CartItemBase {
  /** From 1 to 100,000. Defaults to 1. */
  quantity?: number
  preview?: CartItemPreview
}

/** A product of the store, as it goes into the cart. `selectVariant` makes one. */
export interface ProductCartItem extends CartItemBase {
  productId: string
  /** Needed on Catalog V3, and on V1 for products with managed variants. */
  variantId?: string
  /** Choices by option name, for V1 products whose variants are not managed. */
  options?: Record<string, string>
  /** Choice keys by modifier key, on Catalog V3. */
  modifiers?: Record<string, string>
  /** Free text by the field's title (V1) or key (V3). */
  customText?: Record<string, string>
  subscriptionOptionId?: string
  preorder?: boolean
}

/** An item of any catalog, in Wix's own terms. */
export interface ReferenceCartItem extends CartItemBase {
  catalogReference: CatalogReference
}

export type CartItem = ProductCartItem | ReferenceCartItem

/** `Intl.NumberFormat`'s options, such as `currencyDisplay`, and the locale. */
export interface FormatMoneyOptions extends Omit<Intl.NumberFormatOptions, 'currency'> {
  /** Defaults to the runtime's. Name one when a server renders the page, so that both agree. */
  locale?: string | string[]
}

export interface ImageUrlOptions {
  /** In pixels. With one side only, the other follows. A size past 5000 shrinks to fit that. */
  width?: number
  height?: number
  /** `fit` (the default) keeps the whole picture within the size; `fill` trims it to the size. */
  mode?: 'fit' | 'fill'
  /** The part of the original to show, in its pixels. It then fills the size. */
  crop?: { x: number; y: number; width: number; height: number }
  /** From 1 to 100. Defaults to 80. */
  quality?: number
  /** By default the image host picks the best format that the browser accepts. */
  format?: 'jpg' | 'png' | 'webp' | 'gif'
}

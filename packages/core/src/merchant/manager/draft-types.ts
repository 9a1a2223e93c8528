import type { MeasurementUnit } from '../../stores/enums'

/** A picture. Plain text stands for `{ url }`. */
export interface ImageDraft {
  /** An `http(s)` address to import, or the id of a file in the site's media library. */
  url: string
  /** Catalog V1 cannot write it. */
  altText?: string
}

/**
 * A category (on V1, a collection), which is created if the store lacks it. Plain text is a name.
 * An export gives plain text where the slug is the name in lower case, with hyphens for spaces.
 */
export type CategoryDraft = ({ name: string; slug?: string } | { name?: string; slug: string }) & {
  /** For when it is created. Defaults to `true`. */
  visible?: boolean
  /** The category that it is inside. Catalog V3 only. */
  parent?: string | CategoryDraft
}

/** Something that a product can have and a draft cannot. */
export type Feature =
  | 'videos'
  | 'subscription plans'
  | 'pictures of choices'
  | 'further SEO settings'
  | 'further ribbons'
  | 'a tax group'
  | 'a limit to members'
  | 'stock at other locations'

export interface InfoSectionDraft {
  title: string
  /** HTML. */
  description: string
}

/** Plain text stands for `{ name }`. */
export interface ChoiceDraft {
  name: string
  /** Such as `#0000ff`. Give it for all of an option's choices or for none. */
  color?: string
  /** What a modifier's choice adds to the price. Catalog V3 only. */
  surcharge?: string | null
}

/** A choice that picks a variant, such as a size. */
export interface OptionDraft {
  name: string
  choices: readonly (string | ChoiceDraft)[]
}

/**
 * A choice, or without `choices` a text field, that leaves the variant as it is. On Catalog V1,
 * the options of a product that does not manage variants are mandatory modifiers.
 */
export interface ModifierDraft {
  name: string
  choices?: readonly (string | ChoiceDraft)[]
  /** A new modifier defaults to `false`. */
  mandatory?: boolean
  /** What a text field asks the shopper. Defaults to the name. */
  label?: string
  /** Of a text field: up to 500, which is the default. */
  maxLength?: number
  /** What filling in a text field adds to the price. Catalog V3 only. */
  surcharge?: string | null
}

export interface PreorderDraft {
  enabled: boolean
  message?: string
  /** How many may be ordered once stock runs out. */
  limit?: number
}

/** For a 750 g pack priced by 100 g: `{ quantity: 750, unit: 'G', baseQuantity: 100, baseUnit: 'G' }`. */
export interface PricePerUnitDraft {
  quantity: number
  unit: MeasurementUnit
  /** The same for all of a product's variants, as is `baseUnit`. */
  baseQuantity: number
  baseUnit: MeasurementUnit
}

/** What each variant has. Amounts are decimal text in the store's currency, and `null` clears. */
export interface VariantValues {
  /** What the shopper pays while no sale is running. */
  price?: string
  /** The higher price that is shown struck through. */
  compareAtPrice?: string | null
  cost?: string | null
  /** In the store's unit of weight. */
  weight?: number | null
  sku?: string | null
  /** Catalog V3 only. */
  barcode?: string | null
  /** A count, or whether it is in stock without being counted. By default only a new variant takes it. */
  stock?: number | boolean
  preorder?: PreorderDraft
  pricePerUnit?: PricePerUnitDraft
}

/** It inherits from its draft the values that it leaves out. */
export interface VariantDraft extends VariantValues {
  /** Such as `{ Size: 'S' }`. Naming only some options picks every variant with those choices. */
  choices: Readonly<Record<string, string>>
  visible?: boolean
}

/**
 * A product as it should be, on either catalog version. What it leaves out stays as it is, and a
 * list that it gives replaces the store's, except for `variants`. A new product needs a name and a
 * price. What the store's version cannot hold is reported in the result's `warnings`.
 */
export interface ProductDraft extends VariantValues {
  /** Your stable key for the product, of up to 100 characters. */
  handle: string
  name?: string
  /** The end of the product page's address. */
  slug?: string
  /** HTML. */
  description?: string | null
  /** A new product defaults to `true`. */
  visible?: boolean
  /** Exports mark digital products, which can be updated but not created. */
  digital?: boolean
  brand?: string | null
  ribbon?: string | null
  /** What search engines show. */
  seo?: { title?: string | null; description?: string | null }
  /** That of the draft's amounts, which exports give. A store in another one refuses the draft. */
  currency?: string
  /** Exports list here what else the product has. A sync warns of it where the store lacks it. */
  notCopied?: readonly Feature[]
  /** The first is the main one. Videos stay. */
  images?: readonly (string | ImageDraft)[]
  categories?: readonly (string | CategoryDraft)[]
  /** The one of its categories that breadcrumbs follow. Catalog V3 only. */
  mainCategory?: string | CategoryDraft
  infoSections?: readonly InfoSectionDraft[]
  modifiers?: readonly ModifierDraft[]
  /** Removing a choice removes its variants. Renaming an option, or a choice whose SKUs are given, keeps them. */
  options?: readonly OptionDraft[]
  /**
   * Values for single variants. A new combination of choices that is not listed is made from the
   * draft's own values, or is not sold if the draft has no `price`.
   */
  variants?: readonly VariantDraft[]
}

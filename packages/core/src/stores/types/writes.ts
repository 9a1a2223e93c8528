import type { Collection, Product, VariantData } from './product'

/** The fields of a product that a merchant sets. */
export interface ProductInput
  extends Pick<
    Product,
    | 'name'
    | 'slug'
    | 'visible'
    | 'productType'
    | 'description'
    | 'sku'
    | 'brand'
    | 'ribbon'
    | 'weight'
    | 'productDimensions'
    | 'packageDimensions'
    | 'discount'
    | 'pricePerUnitData'
    | 'additionalInfoSections'
    | 'manageVariants'
    | 'productOptions'
    | 'seoData'
  > {
  priceData?: { price?: number }
  costAndProfitData?: { itemCost?: number }
}

export type CollectionInput = Pick<Collection, 'name' | 'slug' | 'description' | 'visible'>

/** New values for the variants that `choices` or `variantIds` picks. One of the two is needed. */
export interface VariantOverride
  extends Pick<
    VariantData,
    'weight' | 'sku' | 'visible' | 'productDimensions' | 'packageDimensions'
  > {
  /** Naming only some options picks every variant that has those choices. */
  choices?: Record<string, string>
  variantIds?: readonly string[]
  price?: number
  cost?: number
}

export interface ChoiceReference {
  /** The option's name, such as `Color`. */
  option: string
  choice: string
}

/** A file in the site's media library, or an address for Wix to import from. */
export type MediaInput = ({ mediaId: string; url?: never } | { url: string; mediaId?: never }) & {
  choice?: ChoiceReference
}

export interface ChoiceMedia extends ChoiceReference {
  /** Media that the product already has. */
  mediaIds: readonly string[]
}

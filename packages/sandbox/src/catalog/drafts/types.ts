/** Plain text stands for `{ name }`. `color` is a CSS colour, for all of an option's choices or none. */
type ChoiceDraft = string | { name: string; color?: string; surcharge?: string | null }

/** Plain text is a name. */
type CategoryDraft =
  | string
  | (({ name: string; slug?: string } | { name?: string; slug: string }) & {
      visible?: boolean
      /** Catalog V3 only. */
      parent?: CategoryDraft
    })

/** What each variant has. Amounts are decimal text in the store's currency. */
interface VariantValues {
  /** What the shopper pays. */
  price?: string
  /** The higher price that is shown struck through. */
  compareAtPrice?: string | null
  cost?: string | null
  weight?: number | null
  sku?: string | null
  barcode?: string | null
  /** A count, or whether it is in stock without being counted. Default `true`. */
  stock?: number | boolean
  preorder?: { enabled: boolean; message?: string; limit?: number }
  /** For 750 g priced by 100 g: `{ quantity: 750, unit: 'G', baseQuantity: 100, baseUnit: 'G' }`. */
  pricePerUnit?: { quantity: number; unit: string; baseQuantity: number; baseUnit: string }
}

/** A product, in the form that the catalog manager syncs and exports. It needs a name and a price. */
export interface ProductDraft extends VariantValues {
  /** A key of your own, from which the product's id follows. */
  handle: string
  name?: string
  /** Default: made from the name. */
  slug?: string
  /** HTML. */
  description?: string | null
  visible?: boolean
  digital?: boolean
  /** That of the amounts. It must be the store's. */
  currency?: string
  seo?: { title?: string | null; description?: string | null }
  /** What an export could not carry. It has no effect here. */
  notCopied?: readonly string[]
  brand?: string | null
  ribbon?: string | null
  /** Each is an `http(s)` URL or the id of a file in a Wix media library. None is fetched. */
  images?: readonly (string | { url: string; altText?: string })[]
  categories?: readonly CategoryDraft[]
  mainCategory?: CategoryDraft
  infoSections?: readonly { title: string; description: string }[]
  /** A modifier without `choices` is a text field. */
  modifiers?: readonly {
    name: string
    choices?: readonly ChoiceDraft[]
    mandatory?: boolean
    label?: string
    maxLength?: number
    surcharge?: string | null
  }[]
  options?: readonly { name: string; choices: readonly ChoiceDraft[] }[]
  /**
   * Values for the variants with these choices, which inherit the rest from the draft. A
   * combination that is left without a price is not sold.
   */
  variants?: readonly (VariantValues & {
    choices: Readonly<Record<string, string>>
    visible?: boolean
  })[]
}

/** A file that the media library holds from the start. A draft's `images` name it by its `id`. */
export interface SandboxPicture {
  /** Such as `mug~mv2.jpg`. */
  id: string
  name: string
  /** Such as `image/jpeg`. */
  type: string
  bytes: Uint8Array
}

import type { Preorder, Product, Variant } from '../model'
import type { ColorName } from '../pictures/palette'

export type CollectionSlug = 'kitchen' | 'living' | 'wear' | 'desk' | 'garden' | 'sale'

type AsStored = Pick<
  Product,
  | 'productType'
  | 'weight'
  | 'discount'
  | 'pricePerUnitData'
  | 'manageVariants'
  | 'modifiers'
  | 'subscriptions'
  | 'seoData'
>

/** A product of the built-in range. Its slug comes from its name and also names its drawing. */
export interface Listing extends Partial<AsStored> {
  name: string
  price: number
  brand?: string
  ribbon?: string
  preorder?: Preorder
  /** Ends the gallery with a video. */
  video?: boolean
  /** What is different on Catalog V3, which has forms that V1 lacks. */
  onV3?: Partial<Pick<Product, 'modifiers' | 'media'>>
  collections: CollectionSlug[]
  /** More than one makes a Color option, with a picture for each choice. */
  colors: [ColorName, ...ColorName[]]
  sizes?: string[]
  /** Units of each variant. Without it, stock is not counted. */
  stock?: number
  /** Changes to the variants that have the given choices. */
  variants?: ({ choices: Variant['choices'] } & Partial<Variant>)[]
  /** HTML. */
  intro: string
  details: string[]
  care?: string
}

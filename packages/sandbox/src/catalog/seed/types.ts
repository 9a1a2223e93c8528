import type { Product, Variant } from '../model'
import type { ColorName } from '../pictures/palette'

export type CollectionSlug = 'kitchen' | 'living' | 'wear' | 'desk' | 'garden' | 'sale'

type AsStored = Pick<
  Product,
  | 'productType'
  | 'ribbon'
  | 'weight'
  | 'discount'
  | 'pricePerUnitData'
  | 'manageVariants'
  | 'textFields'
  | 'modifiers'
  | 'subscriptions'
  | 'preorder'
>

/** A product of the built-in range. Its slug comes from its name and also names its drawing. */
export interface Listing extends Partial<AsStored> {
  name: string
  price: number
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

import type { CatalogChoice, CatalogOption, CatalogVariant } from './catalog/types'
import type { Image, Money, ProductCartItem } from './types'

export interface SelectVariantOptions {
  /** What the shopper typed, by the text field's `name`. */
  customText?: Record<string, string>
}

export interface SelectionChoice extends CatalogChoice {
  selected: boolean
  /** False when nothing can be bought with this choice and the other options as they are. */
  available: boolean
}

export interface SelectionOption extends CatalogOption {
  /** The name of the picked choice. An option with one required choice is picked already. */
  selected?: string
  choices: SelectionChoice[]
}

/** All that a product page shows for the choices made so far. */
export interface VariantSelection {
  /** Present once the choices name one variant. */
  variant?: CatalogVariant
  /** The names of the required options and text fields that have no value yet. */
  missing: string[]
  /** The names of the text fields whose text is too short or too long. */
  invalid: string[]
  /** With modifiers. Until a variant is picked, the lowest that the choices still allow. */
  price: Money
  compareAtPrice?: Money
  /** True while the choices still allow variants that cost more than `price`. */
  priceVaries: boolean
  image?: Image
  /** False when nothing that fits the choices can be bought. */
  available: boolean
  options: SelectionOption[]
  /** For `cart.add`. Present when it is available and nothing is missing or invalid. */
  cartItem?: ProductCartItem
}

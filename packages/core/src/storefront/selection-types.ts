import type { FormFields } from './catalog/form-values'
import type {
  CatalogChoice,
  CatalogOption,
  CatalogPlan,
  CatalogVariant,
} from './catalog/product-types'
import type { Image, Money, ProductCartItem } from './types'

/** Choice names by option name. A URL's parameters or a form may also hold texts and `planId`. */
export type SelectionChoices = Record<string, string | undefined> | FormFields

export interface SelectVariantOptions {
  /** What the shopper typed, by the text field's `name`. */
  customText?: Record<string, string>
  /** The id of one of the product's `plans`. Without it, the purchase is a single one. */
  planId?: string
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

export interface SelectionPlan extends CatalogPlan {
  selected: boolean
  /** What `price` is with this plan picked. */
  price: Money
}

/** All that a product page shows for the choices made so far. */
export interface VariantSelection {
  /** Present once the choices name one variant. */
  variant?: CatalogVariant
  /** The names of the required options and text fields that have no value yet, and `'Plan'` if one is required. */
  missing: string[]
  /** The names of the text fields whose text is too short or too long. */
  invalid: string[]
  /** With modifiers and the plan. Until a variant is picked, the lowest that can still be bought. */
  price: Money
  compareAtPrice?: Money
  /** True while the choices still allow variants that cost more than `price`. */
  priceVaries: boolean
  image?: Image
  /** False when nothing that fits the choices can be bought. */
  available: boolean
  options: SelectionOption[]
  /** The choices and the plan as a query string, without `?`. Typed text stays out of URLs. */
  query: string
  /** Present when the product has subscription plans. */
  plans?: SelectionPlan[]
  /** The picked plan. */
  plan?: SelectionPlan
  /**
   * Names the variant once its options are picked, even if it is sold out. It is for
   * `requestBackInStock` and `toCatalogReference`, and holds no modifiers, text or plan.
   */
  item?: ProductCartItem
  /** For `cart.add`. Present when it is available and nothing is missing or invalid. */
  cartItem?: ProductCartItem
}

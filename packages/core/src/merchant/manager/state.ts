import type { CategoryEntry } from './categories'
import type { InfoSectionDraft, PreorderDraft, PricePerUnitDraft } from './draft-types'

// The one form in which drafts and both versions' products are compared. Whatever is absent, empty
// or a cost or weight of zero is `undefined` here, since Wix does not tell them apart.

export type Choices = Record<string, string>

/** A count, or whether it is in stock without being counted. */
export type Stock = number | boolean

/** Amounts have at most three decimals, so numbers hold and compare them exactly. */
export interface VariantState {
  /** Absent until the store has it. */
  id?: string
  choices: Choices
  /** The choices that the store has it under, where they are being renamed. */
  former?: Choices
  /** Of a product's only variant, false just where the product is visible and the variant is not. */
  visible: boolean
  price: number
  /** Always above `price`. */
  compareAtPrice?: number
  cost?: number
  weight?: number
  sku?: string
  barcode?: string
  stock: Stock
  /** Differs after every change of `stock`. */
  stockRevision?: string
  /** It has no inventory item at any location. */
  isUnstocked?: boolean
  /** Its price was edited during the running sale, which therefore leaves it alone. */
  isOffSale?: true
  preorder?: PreorderDraft
  pricePerUnit?: PricePerUnitDraft
}

export interface Picture {
  url: string
  altText?: string
  /** In the media library. */
  id?: string
  /** The fingerprint of the address that it was imported from. */
  source?: string
}

export interface ChoiceState {
  name: string
  color?: string
  surcharge?: string
}

export interface OptionState {
  name: string
  choices: ChoiceState[]
}

export interface ModifierState {
  name: string
  mandatory: boolean
  choices?: ChoiceState[]
  label?: string
  maxLength?: number
  surcharge?: string
}

export interface ProductState {
  handle: string
  name: string
  slug?: string
  description?: string
  visible: boolean
  digital?: boolean
  brand?: string
  ribbon?: string
  seo?: { title?: string; description?: string }
  images: Picture[]
  categories: CategoryEntry[]
  mainCategory?: CategoryEntry
  infoSections: (InfoSectionDraft & { id?: string })[]
  modifiers: ModifierState[]
  options: OptionState[]
  variants: VariantState[]
  /** Nothing has changed the product since it was created. */
  isAsCreated?: boolean
}

/** Wix's limit for text fields, and the default. */
export const MAX_TEXT_LENGTH = 500
export const MAX_QUANTITY = 99_999
/** Wix's default for a preorder without a limit. */
export const NO_PREORDER_LIMIT = 100_000

export function toPreorder({
  enabled = false,
  message,
  limit,
}: Partial<PreorderDraft> = {}): PreorderDraft | undefined {
  const preorder = {
    enabled,
    message: message || undefined,
    limit: (limit !== NO_PREORDER_LIMIT && limit) || undefined,
  }
  return Object.values(preorder).some(Boolean) ? preorder : undefined
}

/** The `preorderInfo` that turns `before` into `preorder`. Leaving a limit out would keep it. */
export function toPreorderInfo(
  preorder?: PreorderDraft,
  before?: { limit?: number },
): PreorderDraft {
  const limit = preorder?.limit ?? (before?.limit ? NO_PREORDER_LIMIT : undefined)
  return { enabled: false, ...preorder, limit }
}

export function isInStock(stock: Stock): boolean {
  return Number(stock) > 0
}

export function above(price: number, compareAtPrice: number | undefined): number | undefined {
  return compareAtPrice !== undefined && compareAtPrice > price ? compareAtPrice : undefined
}

/** The price before any markdown. */
export function regularPrice({ price, compareAtPrice }: VariantState): number {
  return compareAtPrice ?? price
}

/** Names a variant by its choices, whatever their order. */
export function choicesKey(choices: Choices): string {
  return JSON.stringify(Object.entries(choices).sort())
}

export function byChoices<Variant extends { choices?: Choices }>(
  variants: readonly Variant[] = [],
): Map<string, Variant> {
  return new Map(variants.map((variant) => [choicesKey(variant.choices ?? {}), variant]))
}

/** Such as "S / Blue". */
export function labelOf(choices: Choices): string {
  return Object.values(choices).join(' / ')
}

export function isOffered(choices: Choices, options: OptionState[]): boolean {
  return (
    Object.keys(choices).length === options.length &&
    options.every((option) => option.choices.some(({ name }) => name === choices[option.name]))
  )
}

export function countCombinations(options: readonly { choices?: readonly unknown[] }[]): number {
  return options.reduce((count, { choices = [] }) => count * choices.length, 1)
}

export function combinations(options: readonly OptionState[]): Choices[] {
  return options.reduce<Choices[]>(
    (sofar, option) =>
      sofar.flatMap((choices) =>
        option.choices.map(({ name }) => ({ ...choices, [option.name]: name })),
      ),
    [{}],
  )
}

export function hasValues(fields: object): boolean {
  return Object.values(fields).some((value) => value !== undefined)
}

/** Compares plain values as JSON would hold them, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false
  if (Array.isArray(a) !== Array.isArray(b)) return false
  const [one, other] = [a, b] as [Record<string, unknown>, Record<string, unknown>]
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]))
}

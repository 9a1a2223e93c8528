import { type Input, readList, requireEnum } from '../../kernel/body'
import { type Locale, localeFor } from '../../kernel/locale'
import { type Call, requireMerchantFor } from '../access'
import { convert, moneyIn } from '../prices'
import type { CatalogState } from '../state'

const FIELDS = [
  'URL',
  'CURRENCY',
  'INFO_SECTION',
  'MERCHANT_DATA',
  'PLAIN_DESCRIPTION',
  'INFO_SECTION_PLAIN_DESCRIPTION',
  'SUBSCRIPTION_PRICES_INFO',
  'BREADCRUMBS_INFO',
  'WEIGHT_MEASUREMENT_UNIT_INFO',
  'VARIANT_OPTION_CHOICE_NAMES',
  'MEDIA_ITEMS_INFO',
  'DESCRIPTION',
  'DIRECT_CATEGORIES_INFO',
  'ALL_CATEGORIES_INFO',
  'INFO_SECTION_DESCRIPTION',
  'THUMBNAIL',
  'PRODUCT_CHOICES_MEDIA_REFERENCES',
  'PRODUCT_CHOICES_DISPLAY_IMAGE',
  'DISCOUNT_INFO',
  'MIN_PRICE_VARIANT',
] as const

export type RequestedField = (typeof FIELDS)[number]

/** How to show a product: V3 leaves most of it out unless the request's `fields` ask. */
export interface Projection {
  state: CatalogState
  locale: Locale
  /** The result of `build` if the field was requested. */
  given<T>(field: RequestedField, build: () => T): T | undefined
}

export function projection(
  state: CatalogState,
  fields: RequestedField[] = [],
  locale = localeFor(state.money.currency),
): Projection {
  return { state, locale, given: (field, build) => (fields.includes(field) ? build() : undefined) }
}

export function readFields<const Field extends string>(
  input: Input,
  allowed: readonly Field[],
): Field[] {
  return readList(input.fields, 'fields', { max: 100 }).map((each, i) =>
    requireEnum(each, `fields[${i}]`, allowed),
  )
}

export function readProjection(
  state: CatalogState,
  { input, caller, locale }: Call,
  allowed: readonly RequestedField[] = FIELDS,
): Projection {
  const fields = readFields(input, allowed)
  if (fields.includes('MERCHANT_DATA')) requireMerchantFor(caller, 'MERCHANT_DATA')
  return projection(state, fields, locale)
}

/**
 * An amount has no trailing zeros. Guess: amounts follow the currency that was asked for, while
 * filters stay in the store's.
 */
export function decimalView({ locale }: Projection, amount: number): string {
  return String(convert(locale, amount))
}

export function formattedView({ locale }: Projection, amount: number): string {
  return moneyIn(locale.currency).format(convert(locale, amount))
}

export function amountView(show: Projection, amount: number): object {
  return {
    amount: decimalView(show, amount),
    formattedAmount: show.given('CURRENCY', () => formattedView(show, amount)),
  }
}

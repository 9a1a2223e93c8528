import { readList, requireEnum } from '../../kernel/body'
import type { Context } from '../../kernel/context'
import { type Call, requireMerchantFor } from '../access'
import type { Money } from '../prices'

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

const SINGLE_PRODUCT_FIELDS = FIELDS.filter((field) => field !== 'MIN_PRICE_VARIANT')

/** How to show a product: V3 leaves most of it out unless the request's `fields` ask. */
export interface Projection {
  context: Context
  money: Money
  withVariants: boolean
  /** The result of `build` if the field was requested. */
  given<T>(field: RequestedField, build: () => T): T | undefined
}

export function projection(
  { context, money }: Pick<Projection, 'context' | 'money'>,
  fields: RequestedField[],
  withVariants: boolean,
): Projection {
  return {
    context,
    money,
    withVariants,
    given: (field, build) => (fields.includes(field) ? build() : undefined),
  }
}

export function readFields({ input, caller }: Call, of: 'one' | 'many'): RequestedField[] {
  const allowed = of === 'one' ? SINGLE_PRODUCT_FIELDS : FIELDS
  const fields = readList(input.fields, 'fields', { max: 100 }).map((each, i) =>
    requireEnum<RequestedField>(each, `fields[${i}]`, allowed),
  )
  if (fields.includes('MERCHANT_DATA')) requireMerchantFor(caller, 'MERCHANT_DATA')
  return fields
}

export function amountView({ money, given }: Projection, amount: number): object {
  return {
    amount: money.decimal(amount),
    formattedAmount: given('CURRENCY', () => money.format(amount)),
  }
}

import { type Input, optionalObject, readStrings, violation } from '../../kernel/body'
import type { Locale } from '../../kernel/locale'
import type { Product, Variant } from '../model'
import type { CatalogState } from '../state'
import { isInStock, preordersLeft } from '../stock'
import {
  type Choices,
  findChoice,
  picturesFor,
  v1Options,
  v1VariantId,
  variantsWith,
} from '../variants'
import { mediaView } from './media-view'
import { priceView } from './price-view'
import { optionsView, variantFacts, variantStockView } from './variant-view'

/** Guess: a V1 availability check or variant query refuses a choice that the product lacks. */
export function readChoices(product: Product, value: unknown, path: string): Choices {
  const entries = Object.entries(optionalObject(value, path) ?? {}).map(([option, name]) => {
    const choice = findChoice(v1Options(product), option, name)
    if (!choice)
      throw violation(
        path,
        `has ${JSON.stringify(name)} for "${option}", which the product does not offer`,
      )
    return [option, choice.name]
  })
  return Object.fromEntries(entries)
}

/** The variants that `choices` or `variantIds` name; all of them when neither is given. */
export function selectVariants(product: Product, input: Input, prefix = ''): Variant[] {
  const choices = readChoices(product, input.choices, `${prefix}choices`)
  const ids = new Set(readStrings(input.variantIds, `${prefix}variantIds`))
  if (ids.size === 0) return variantsWith(product, choices)
  if (Object.keys(choices).length > 0) {
    throw violation(
      `${prefix}variantIds`,
      'cannot be sent together with choices',
      'ONE_OF_ALIGNMENT',
    )
  }
  return product.variants.filter((variant) => ids.has(v1VariantId(product, variant)))
}

export function availabilityView(
  { context, money }: CatalogState,
  product: Product,
  choices: Choices,
  locale: Locale,
): object {
  const isComplete = Object.keys(choices).length === v1Options(product).length
  const [variant] = isComplete ? variantsWith(product, choices) : []
  const answer = {
    media: mediaView(context, picturesFor(product, choices)),
    productOptions: optionsView(context, product, choices),
  }
  if (!variant) return { ...answer, availableForPurchase: false }
  const { quantity, inStock } = variantStockView(variant)
  return {
    ...answer,
    selectedVariant: {
      price: priceView(money, product, variant),
      convertedPriceData: priceView(money, product, variant, locale),
      quantity,
      inStock,
      ...variantFacts(product, variant),
    },
    availableForPurchase: variant.visible && (isInStock(variant) || preordersLeft(variant) > 0),
  }
}

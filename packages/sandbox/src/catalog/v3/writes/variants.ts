import { NO_STOCK } from '../../locations'
import type { Option, Product, Variant } from '../../model'
import type { CatalogState } from '../../state'
import type { Choices } from '../../variants'
import { conflict, hasRepeats, refusal } from '../input'
import { variantIdsOf } from '../inventory/items'
import type { ChoiceReference, VariantInput } from './variant-input'

export function checkedPrices(actual: number, compareAt: number | undefined): Variant['prices'] {
  if (compareAt === undefined || compareAt >= actual) return { actual, compareAt }
  throw refusal(
    'COMPARE_AT_PRICE_LOWER_THAN_ACTUAL_PRICE',
    `The compare-at price ${compareAt} is lower than the price ${actual}.`,
  )
}

function choicesOf(options: Option[], references: ChoiceReference[]): Choices {
  if (references.length > options.length) {
    const code =
      options.length === 0 ? 'INVALID_DEFAULT_VARIANT' : 'VARIANTS_ARE_NOT_ALIGNED_WITH_PRODUCT'
    throw refusal(code, 'A variant has more choices than the product has options.')
  }
  const entries = options.map((option) => {
    const given = references.find(({ by, option: key }) => option[by] === key)
    const choice = given && option.choices.find((each) => each[given.by] === given.choice)
    if (choice) return [option.name, choice.name]
    throw refusal(
      'MISSING_VARIANT_OPTION_CHOICE',
      `A variant has none of the product's choices for "${option.name}".`,
    )
  })
  return Object.fromEntries(entries)
}

/**
 * Products of live stores share SKUs. Guess: the variants of one product may share neither a SKU
 * nor a barcode.
 */
export function checkUnique({ products }: CatalogState, { id, variants }: Product): void {
  for (const key of ['sku', 'barcode'] as const) {
    if (hasRepeats(variants.flatMap((variant) => variant[key] ?? []))) {
      throw conflict(
        `${key.toUpperCase()}_ALREADY_EXIST_ERROR`,
        `Two variants have the same ${key}.`,
      )
    }
  }
  const ids = variants.map((variant) => variant.id)
  const isTaken = (variantId: string): boolean =>
    (products.find(variantIdsOf, variantId)?.id ?? id) !== id
  if (hasRepeats(ids) || ids.some(isTaken)) {
    throw conflict('VARIANT_ID_ALREADY_EXISTS', 'Another variant has the id of one of these.')
  }
}

/**
 * A variant is replaced whole, and only its id keeps its stock. So a cost that is not sent back is
 * erased.
 */
export function variantsOf(product: Product, options: Option[], given: VariantInput[]): Variant[] {
  const old = new Map(product.variants.map((variant) => [variant.id, variant]))
  const variants = given.map(({ id = crypto.randomUUID(), choices, values }): Variant => {
    const { actual = 0, compareAt, visible = true, ...own } = values
    const { trackQuantity, quantity, inStock, preorder, record } = old.get(id) ?? NO_STOCK
    return {
      ...{
        id,
        visible,
        choices: choicesOf(options, choices),
        prices: checkedPrices(actual, compareAt),
      },
      ...{ trackQuantity, quantity, inStock, preorder, record },
      secondStock: old.get(id)?.secondStock,
      ...own,
    }
  })
  if (hasRepeats(variants.map(({ choices }) => JSON.stringify(choices)))) {
    throw refusal('DUPLICATE_VARIANT_OPTION_CHOICE', 'Two variants have the same choices.')
  }
  return variants
}

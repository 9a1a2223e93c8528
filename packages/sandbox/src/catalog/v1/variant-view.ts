import type { Context } from '../../kernel/context'
import type { Locale } from '../../kernel/locale'
import type { Product, Variant } from '../model'
import type { Money } from '../prices'
import { isInStock, unitsInStock } from '../stock'
import {
  type Choices,
  picturesOfChoice,
  skuOf,
  v1Options,
  v1VariantId,
  variantsWith,
} from '../variants'
import { mediaView } from './media-view'
import { costView, priceView } from './price-view'

/** What a request wants of a product. */
export interface Wanted {
  locale?: Locale
  withCosts?: boolean
}

export function variantStockView(variant: Variant): {
  trackQuantity: boolean
  quantity?: number
  inStock: boolean
} {
  // A managed variant that is not counted answers 0, whether it is in stock or not.
  const uncounted = Object.keys(variant.choices).length > 0 ? 0 : undefined
  return {
    trackQuantity: variant.trackQuantity,
    quantity: variant.trackQuantity ? unitsInStock(variant) : uncounted,
    inStock: isInStock(variant),
  }
}

export function variantFacts(product: Product, variant: Variant): object {
  return {
    weight: variant.weight ?? product.weight ?? 0,
    sku: skuOf(product, variant) ?? '',
    visible: variant.visible,
  }
}

export function variantView(
  money: Money,
  product: Product,
  variant: Variant,
  { locale, withCosts }: Wanted,
): object {
  return {
    id: v1VariantId(product, variant),
    choices: variant.choices,
    variant: {
      priceData: priceView(money, product, variant),
      convertedPriceData: priceView(money, product, variant, locale),
      costAndProfitData: withCosts ? costView(money, product, variant) : undefined,
      ...variantFacts(product, variant),
    },
    stock: variantStockView(variant),
  }
}

/** Each choice's `inStock` and `visible` hold for it together with the rest of `selected`. */
export function optionsView(context: Context, product: Product, selected: Choices = {}): object[] {
  return v1Options(product).map((option) => ({
    optionType: option.choices.every(({ color }) => color) ? 'color' : 'drop_down',
    name: option.name,
    choices: option.choices.map((choice) => {
      const variants = variantsWith(product, { ...selected, [option.name]: choice.name })
      const pictures = picturesOfChoice(product, choice)
      return {
        value: choice.color ?? choice.name,
        description: choice.name,
        media: pictures.length > 0 ? mediaView(context, pictures) : undefined,
        inStock: variants.some((variant) => variant.visible && isInStock(variant)),
        visible: variants.some((variant) => variant.visible),
      }
    }),
  }))
}

import type { Context } from '../../kernel/context'
import type { Product, Variant } from '../model'
import type { Money } from '../prices'
import { isInStock, unitsInStock } from '../stock'
import { type Choices, picturesOfChoice, v1VariantId, variantsWith } from '../variants'
import { mediaView } from './media-view'
import { costView, priceView } from './price-view'

export function variantStockView(
  product: Product,
  variant: Variant,
): { trackQuantity: boolean; quantity?: number; inStock: boolean } {
  return {
    trackQuantity: product.trackQuantity,
    quantity: product.trackQuantity ? unitsInStock(product, variant) : undefined,
    inStock: isInStock(product, variant),
  }
}

export function variantFacts(product: Product, variant: Variant): object {
  return {
    weight: variant.weight ?? product.weight,
    sku: variant.sku ?? product.sku,
    visible: variant.visible,
  }
}

export function variantView(
  money: Money,
  product: Product,
  variant: Variant,
  withCosts: boolean,
): object {
  const priceData = priceView(money, product, variant)
  return {
    id: v1VariantId(product, variant),
    choices: variant.choices,
    variant: {
      priceData,
      convertedPriceData: priceData,
      costAndProfitData: withCosts ? costView(money, product, variant) : undefined,
      ...variantFacts(product, variant),
    },
    stock: variantStockView(product, variant),
  }
}

/** Each choice's `inStock` and `visible` hold for it together with the rest of `selected`. */
export function optionsView(context: Context, product: Product, selected: Choices = {}): object[] {
  return product.options.map((option) => ({
    optionType: option.choices.every(({ color }) => color) ? 'color' : 'drop_down',
    name: option.name,
    choices: option.choices.map((choice) => {
      const variants = variantsWith(product, { ...selected, [option.name]: choice.name })
      const pictures = picturesOfChoice(product, choice)
      return {
        value: choice.color ?? choice.name,
        description: choice.name,
        media: pictures.length > 0 ? mediaView(context, pictures) : undefined,
        inStock: variants.some((variant) => variant.visible && isInStock(product, variant)),
        visible: variants.some((variant) => variant.visible),
      }
    }),
  }))
}

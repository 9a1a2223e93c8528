import type { Product, Variant } from '../model'
import { type Money, pricesOf, profitOf } from '../prices'

/** Guess: the two quantities are compared as they are, without converting units. */
function pricePerUnit({ pricePerUnitData: data }: Product, price: number): number | undefined {
  return data && (price * data.baseQuantity) / data.totalQuantity
}

export function priceView(money: Money, product: Product, variant?: Variant): object {
  const { full, actual } = pricesOf(money, product, variant)
  const perUnit = pricePerUnit(product, actual)
  return {
    currency: money.currency,
    price: full,
    discountedPrice: actual,
    pricePerUnit: perUnit && money.round(perUnit),
    formatted: {
      price: money.format(full),
      discountedPrice: money.format(actual),
      pricePerUnit: perUnit === undefined ? undefined : money.format(perUnit),
    },
  }
}

export function costView(money: Money, product: Product, variant?: Variant): object | undefined {
  const figures = profitOf(money, product, variant)
  return (
    figures && {
      itemCost: figures.cost,
      formattedItemCost: money.format(figures.cost),
      profit: figures.profit,
      formattedProfit: money.format(figures.profit),
      profitMargin: figures.margin,
    }
  )
}

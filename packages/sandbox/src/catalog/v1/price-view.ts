import type { Locale } from '../../kernel/locale'
import type { Product, Variant } from '../model'
import { convert, type Money, moneyIn, pricePerUnit, pricesOf, profitOf } from '../prices'

/** In the shop's currency, or else in that of `locale`. */
export function priceView(
  money: Money,
  product: Product,
  variant?: Variant,
  locale?: Locale,
): object {
  const prices = pricesOf(money, product, variant)
  const { currency, round, format } = locale ? moneyIn(locale.currency) : money
  const shown = (amount: number): number => (locale ? convert(locale, amount) : amount)
  const [full, actual] = [shown(prices.full), shown(prices.actual)]
  const perUnit = pricePerUnit(product, actual, variant)
  return {
    currency,
    price: full,
    discountedPrice: actual,
    pricePerUnit: perUnit && round(perUnit),
    formatted: {
      price: format(full),
      discountedPrice: format(actual),
      pricePerUnit: perUnit === undefined ? undefined : format(perUnit),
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

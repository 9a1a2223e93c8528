import type { Locale } from '../kernel/locale'
import type { Discount, Product, Subscription, Variant } from './model'

/** Rounds and prints amounts in one currency. */
export interface Money {
  currency: string
  round(amount: number): number
  format(amount: number): string
}

/** Rounds the decimal that was meant (1.005), not its binary neighbour. */
export function roundTo(amount: number, digits: number): number {
  const scale = 10 ** digits
  return Math.round(Number((amount * scale).toPrecision(15))) / scale
}

const moneys = new Map<string, Money>()

export function moneyIn(currency: string): Money {
  const known = moneys.get(currency)
  if (known) return known
  const formatter = new Intl.NumberFormat('en-US', { style: 'currency', currency })
  const digits = formatter.resolvedOptions().maximumFractionDigits ?? 2
  const money: Money = {
    currency,
    round: (amount) => roundTo(amount, digits),
    format: (amount) => formatter.format(amount),
  }
  moneys.set(currency, money)
  return money
}

/** An amount of the shop's currency in the one that a request asked for. */
export function convert({ currency, rate }: Locale, amount: number): number {
  return rate === 1 ? amount : moneyIn(currency).round(amount * rate)
}

/** A price before and after the product's own discount. */
export interface Prices {
  full: number
  actual: number
}

export function applyDiscount(price: number, discount: Discount | undefined): number {
  if (!discount) return price
  const off = discount.type === 'AMOUNT' ? discount.value : (price * discount.value) / 100
  return Math.max(0, price - off)
}

export function pricesOf(money: Money, product: Product, variant?: Variant): Prices {
  if (variant?.prices) {
    const { actual, compareAt = actual } = variant.prices
    return { full: compareAt, actual }
  }
  const price = variant?.price ?? product.price
  const actual = applyDiscount(price, variant?.discount ?? product.discount)
  return { full: money.round(price), actual: money.round(actual) }
}

export function compareAtPriceOf(
  money: Money,
  product: Product,
  variant: Variant,
): number | undefined {
  const { full, actual } = pricesOf(money, product, variant)
  return full > actual ? full : variant.prices?.compareAt
}

export function cheapestVariant(
  money: Money,
  product: Product,
  among = product.variants,
): Variant | undefined {
  const prices = among.map((variant) => pricesOf(money, product, variant).actual)
  return among[prices.indexOf(Math.min(...prices))]
}

/** Guess: a price per unit compares its two quantities as they are, without converting units. */
export function pricePerUnit(
  product: Product,
  price: number,
  variant?: Variant,
): number | undefined {
  const data = product.pricePerUnitData
  return data && (price * data.baseQuantity) / (variant?.contents?.quantity ?? data.totalQuantity)
}

export function subscriptionPrice(money: Money, price: number, plan: Subscription): number {
  return money.round(applyDiscount(price, plan.discount))
}

export interface Range {
  minValue: number
  maxValue: number
}

export function rangeOf(values: number[]): Range {
  return { minValue: Math.min(...values), maxValue: Math.max(...values) }
}

/** `undefined` where the cost is not known. The margin is a fraction of the price. */
export function profitOf(
  money: Money,
  product: Product,
  variant?: Variant,
): { cost: number; profit: number; margin: number } | undefined {
  const cost = variant?.cost ?? product.cost
  if (cost === undefined) return undefined
  const { actual } = pricesOf(money, product, variant)
  const profit = money.round(actual - cost)
  return { cost, profit, margin: actual === 0 ? 0 : roundTo(profit / actual, 4) }
}

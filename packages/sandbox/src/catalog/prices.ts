import type { Discount, Product, Subscription, Variant } from './model'

/** Rounds and prints amounts in the shop's currency. */
export interface Money {
  currency: string
  round(amount: number): number
  decimal(amount: number): string
  format(amount: number): string
}

/** Rounds the decimal that was meant (1.005), not its binary neighbour. */
export function roundTo(amount: number, digits: number): number {
  const scale = 10 ** digits
  return Math.round(Number((amount * scale).toPrecision(15))) / scale
}

export function createMoney(currency: string): Money {
  const formatter = new Intl.NumberFormat('en-US', { style: 'currency', currency })
  const digits = formatter.resolvedOptions().maximumFractionDigits ?? 2
  return {
    currency,
    round: (amount) => roundTo(amount, digits),
    decimal: (amount) => roundTo(amount, digits).toFixed(digits),
    format: (amount) => formatter.format(amount),
  }
}

/** A price before and after the product's own discount. */
export interface Prices {
  full: number
  actual: number
}

function applyDiscount(price: number, discount: Discount | undefined): number {
  if (!discount) return price
  const off = discount.type === 'AMOUNT' ? discount.value : (price * discount.value) / 100
  return Math.max(0, price - off)
}

export function pricesOf(money: Money, product: Product, variant?: Variant): Prices {
  const price = variant?.price ?? product.price
  const actual = applyDiscount(price, variant?.discount ?? product.discount)
  return { full: money.round(price), actual: money.round(actual) }
}

export function subscriptionPrice(money: Money, price: number, plan: Subscription): number {
  return money.round(applyDiscount(price, { type: 'PERCENT', value: plan.percentOff }))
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

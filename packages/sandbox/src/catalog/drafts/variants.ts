import type { Discount, Product, Stock, Variant } from '../model'
import { applyDiscount, type Money, roundTo } from '../prices'
import { MAX_QUANTITY } from '../stock'
import type { Planned } from './plan'
import type { Values } from './read'

function stockOf({ stock = true, preorder }: Values, isCounted: boolean): Stock {
  const uncounted = stock && isCounted ? MAX_QUANTITY : 0
  const quantity = typeof stock === 'number' ? stock : uncounted
  return { trackQuantity: isCounted, quantity, inStock: stock !== false, preorder }
}

function pricesOf({ price = 0, compareAtPrice = 0 }: Values): { actual: number; full: number } {
  return { actual: price, full: Math.max(price, compareAtPrice) }
}

/** `sold` are the combinations with a price. A SKU or barcode that they share is left out. */
export function v3Variants(sold: Planned[]): Partial<Product> {
  const own = (key: 'sku' | 'barcode'): ((planned: Planned) => string | undefined) => {
    const counts = new Map<unknown, number>()
    for (const each of sold) counts.set(each[key], (counts.get(each[key]) ?? 0) + 1)
    return (planned) => (counts.get(planned[key]) === 1 ? planned[key] : undefined)
  }
  const [skuOf, barcodeOf] = [own('sku'), own('barcode')]
  const variants = sold.map((planned): Variant => {
    const { blank, visible = true, cost, weight, pricePerUnit: unit } = planned
    const { actual, full } = pricesOf(planned)
    return {
      ...blank,
      ...stockOf(planned, typeof planned.stock === 'number'),
      visible,
      cost,
      weight,
      prices: { actual, compareAt: full > actual ? full : undefined },
      sku: skuOf(planned),
      barcode: barcodeOf(planned),
      contents: unit && { quantity: unit.quantity, measurementUnit: unit.unit },
    }
  })
  return { variants, price: Math.min(...sold.map((each) => pricesOf(each).full)) }
}

function amountOff(values: Values): Discount | undefined {
  const { actual, full } = pricesOf(values)
  return full > actual ? { type: 'AMOUNT', value: roundTo(full - actual, 4) } : undefined
}

/** The one discount that gives every variant its price, if there is one. */
function commonDiscount(money: Money, sold: Planned[], sample: Values): Discount | undefined {
  const off = amountOff(sample)
  if (!off) return undefined
  const percent: Discount = {
    type: 'PERCENT',
    value: Math.round((100 * off.value) / pricesOf(sample).full),
  }
  return [off, percent].find((discount) =>
    sold
      .map(pricesOf)
      .every(({ actual, full }) => money.round(applyDiscount(full, discount)) === actual),
  )
}

/** Catalog V1 has every combination, so those without a price are hidden, and counts all or none. */
export function v1Variants(money: Money, all: Planned[], sold: Planned[]): Partial<Product> {
  const cheapest = sold.reduce((a, b) => (pricesOf(b).actual < pricesOf(a).actual ? b : a))
  const discount = commonDiscount(money, sold, cheapest)
  const isCounted = sold.some(({ stock }) => typeof stock === 'number')
  const preorder = sold.find((each) => each.preorder)?.preorder
  const price = pricesOf(cheapest).full
  const variants = all.map((planned): Variant => {
    const { blank, visible = true, cost, weight, sku, stock } = planned
    if (planned.price === undefined)
      return { ...blank, ...stockOf({ stock: false, preorder }, isCounted), visible: false }
    const stocked = { ...blank, ...stockOf({ stock, preorder }, isCounted) }
    if (Object.keys(blank.choices).length === 0) return stocked
    return {
      ...stocked,
      visible,
      cost,
      weight,
      sku,
      price: pricesOf(planned).full,
      discount: discount ? undefined : amountOff(planned),
    }
  })
  // Without options, the product holds the values of its one variant.
  const { cost, weight, sku } =
    Object.keys(cheapest.blank.choices).length === 0 ? cheapest : ({} as Values)
  return { variants, price, discount, cost, weight, sku }
}

import { usageError } from '../errors/error'
import { sumAmounts } from '../money/decimal'
import type { CartEvent, CartLine } from './cart/types'
import type { CatalogProductSummary } from './catalog/product-types'
import type { Receipt } from './receipts/types'
import type { VariantSelection } from './selection-types'
import type { Money } from './types'

export interface Ga4Item {
  /** The product's id in every event, so that reports can follow it from view to purchase. */
  item_id: string
  item_name: string
  item_brand?: string
  item_variant?: string
  /** Of one unit, after its discounts. */
  price?: number
  /** Off one unit. */
  discount?: number
  quantity: number
}

/** For `gtag('event', name, params)`, or as one of the Measurement Protocol's `events`. */
export interface Ga4Event {
  name: 'view_item' | 'add_to_cart' | 'remove_from_cart' | 'begin_checkout' | 'purchase'
  params: {
    currency?: string
    /** The sum of the items' prices times their quantities, so without delivery. */
    value: number
    items: Ga4Item[]
    transaction_id?: string
    coupon?: string
    shipping?: number
    tax?: number
  }
}

type Line = Pick<CartLine, 'id' | 'productId' | 'name' | 'options' | 'catalogReference'>

/** Sums exactly, so that 3 × 1.10 is 3.3. */
function total(terms: [price: Money | undefined, count: number][]): number {
  return Number(sumAmounts(terms.map(([price, count]) => [price?.amount ?? '0', count])))
}

function toItem(
  { id, productId = id, name, options, catalogReference }: Line,
  quantity: number,
): Ga4Item {
  // What a shopper has typed, such as an engraving, can be personal, and Google forbids that.
  const typed = Object.values(catalogReference?.options?.customTextFields ?? {}).map((text) =>
    String(text).trim(),
  )
  const choices = Object.values(options).filter((value) => value && !typed.includes(value.trim()))
  return {
    item_id: productId,
    item_name: name,
    item_variant: choices.join(' / ') || undefined,
    quantity,
  }
}

function ofCart(event: CartEvent): Ga4Event {
  const lines =
    event.type === 'checkout' ? event.lines : [{ ...event.line, quantity: event.quantity }]
  const names = {
    add: 'add_to_cart',
    remove: 'remove_from_cart',
    checkout: 'begin_checkout',
  } as const
  return {
    name: names[event.type],
    params: {
      currency: lines[0]?.unitPrice?.currency,
      value: total(lines.map(({ unitPrice, quantity }) => [unitPrice, quantity])),
      items: lines.map((line) => ({
        ...toItem(line, line.quantity),
        price: line.unitPrice && Number(line.unitPrice.amount),
      })),
    },
  }
}

function ofReceipt({ id, coupon, lines, totals }: Receipt): Ga4Event {
  const net = lines.map((line): [Money, number] => [line.net, 1])
  // A coupon for free delivery is among the discounts, so the row can be more than was charged.
  const rest = total([
    [totals.total, 1],
    [totals.tax, -1],
    [totals.additionalFees, -1],
    ...net.map(([price]): [Money, number] => [price, -1]),
  ])
  // Google keeps amounts in millionths.
  const each = ({ amount }: Money, quantity: number): number =>
    Number((Number(amount) / quantity).toFixed(6))
  return {
    name: 'purchase',
    params: {
      transaction_id: id,
      currency: totals.total.currency,
      value: total(net),
      coupon: coupon?.code,
      shipping: Math.max(0, Math.min(rest, Number(totals.delivery.amount))),
      tax: Number(totals.tax.amount),
      items: lines.map((line) => ({
        ...toItem(line, line.quantity),
        price: each(line.net, line.quantity),
        discount: each(line.discount, line.quantity),
      })),
    },
  }
}

function ofProduct(product: CatalogProductSummary, selection?: VariantSelection): Ga4Event {
  const { amount, currency } = selection?.price ?? product.price
  const options = Object.fromEntries(
    (selection?.options ?? []).map(({ name, selected = '' }) => [name, selected]),
  )
  const item = {
    ...toItem({ ...product, options }, 1),
    item_brand: product.brand,
    price: Number(amount),
  }
  return { name: 'view_item', params: { currency, value: item.price, items: [item] } }
}

/**
 * Makes a Google Analytics 4 e-commerce event of a cart store's event, a product that is being
 * viewed, or a receipt. It sends nothing.
 *
 * @example
 * const { name, params } = toGa4(receipt)
 * gtag('event', name, params)
 */
export function toGa4(source: CartEvent | Receipt): Ga4Event
export function toGa4(product: CatalogProductSummary, selection?: VariantSelection): Ga4Event
export function toGa4(
  source: CartEvent | Receipt | CatalogProductSummary,
  selection?: VariantSelection,
): Ga4Event {
  if (source && typeof source === 'object') {
    if ('totals' in source) return ofReceipt(source)
    if ('priceVaries' in source) return ofProduct(source, selection)
    if ('type' in source && ['add', 'remove', 'checkout'].includes(source.type))
      return ofCart(source)
  }
  throw usageError("toGa4 takes a cart store's event, a product from createCatalog, or a receipt")
}

import { usageError } from '../errors/error'
import { sumAmounts } from '../money/decimal'
import { STORES_APP_ID } from '../stores/app-id'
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

/**
 * Google forbids personal data, so this leaves out what a shopper has typed, such as an engraving.
 * Nothing marks that in another app's line, such as a gift card's recipient.
 */
function choicesOf({ options, catalogReference }: Line): string[] {
  if (catalogReference?.appId !== STORES_APP_ID) return []
  const typed = { ...(catalogReference.options?.customTextFields as Record<string, string>) }
  // V3 keeps a text under a key, which need not be its label.
  const unlabelled = Object.entries(typed).flatMap(([key, text]) =>
    Object.hasOwn(options, key) ? [] : String(text).trim(),
  )
  return Object.entries(options).flatMap(([label, value]) =>
    Object.hasOwn(typed, label) || unlabelled.includes(value.trim()) ? [] : value,
  )
}

function toVariantName(choices: (string | undefined)[]): string | undefined {
  return choices.filter(Boolean).join(' / ') || undefined
}

function toItem(line: Line, quantity: number): Ga4Item {
  const { id, productId = id, name } = line
  return {
    item_id: productId,
    item_name: name,
    item_variant: toVariantName(choicesOf(line)),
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
  const item = {
    item_id: product.id,
    item_name: product.name,
    item_brand: product.brand,
    item_variant: toVariantName(selection?.options.map(({ selected }) => selected) ?? []),
    price: Number(amount),
    quantity: 1,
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

import type { AddressWithContact } from '../../ecom/types/common'
import type { Order } from '../../ecom/types/order'
import type { CartTotals } from '../cart/totals/types'
import type { CartLine } from '../cart/types'
import type { Money } from '../types'

/**
 * The one thing that a shopper most needs to know about an order. `pending` waits for the payment
 * provider, and `unpaid` for the shopper. The last three follow `paid`.
 */
export type ReceiptStatus =
  | 'pending'
  | 'unpaid'
  | 'declined'
  | 'canceled'
  | 'refunded'
  | 'partlyRefunded'
  | 'paid'
  | 'partlyShipped'
  | 'shipped'
  | 'pickedUp'

export interface ReceiptLine
  extends Pick<
    CartLine,
    | 'id'
    | 'productId'
    | 'variantId'
    | 'catalogReference'
    | 'name'
    | 'options'
    | 'image'
    | 'plan'
    | 'quantity'
  > {
  /** Before coupons and automatic discounts, as is `total`. */
  unitPrice: Money
  total: Money
  /** The line's share of the discounts. */
  discount: Money
  /** What the line comes to after discounts, without tax. */
  net: Money
  refundedQuantity: number
  /** The file of a digital item, once Wix has made its link. */
  download?: { url: string; expires?: string }
}

export interface ReceiptShipment {
  id: string
  /** ISO 8601. */
  date?: string
  carrier?: string
  trackingNumber?: string
  trackingUrl?: string
  lines: Pick<ReceiptLine, 'id' | 'name' | 'quantity'>[]
}

/**
 * `subtotal − discounts + delivery + additionalFees` is `total`, with `tax` added unless
 * `taxIncluded`. `giftCard + paid + due` is `total` too, unless it is overpaid or called off.
 */
export interface ReceiptTotals extends Omit<CartTotals, 'deliveryPriced' | 'problems'> {
  /** By other means than a gift card, and before refunds. */
  paid: Money
  refunded: Money
  /** What is left to pay. A cancelled, declined or refunded order has nothing left. */
  due: Money
}

/** An order as its shopper should see it. It is plain JSON. */
export interface Receipt {
  id: string
  number: string
  /** When it was bought, in ISO 8601. */
  date: string
  status: ReceiptStatus
  email?: string
  coupon?: { code: string }
  /** Missing when nothing is shipped or picked up. A pickup has the address of the pickup point. */
  delivery?: AddressWithContact & { name?: string; pickup: boolean }
  lines: ReceiptLine[]
  shipments: ReceiptShipment[]
  totals: ReceiptTotals
  raw: Order
}

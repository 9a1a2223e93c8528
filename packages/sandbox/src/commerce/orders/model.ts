import type { CatalogReference } from '../../catalog/store-types'
import type { Totals } from '../pricing/totals-model'

export const PAYMENT_METHODS = ['online', 'offline', 'pending'] as const

/**
 * How a shopper pays.
 *
 * - `online`: at once. The order is approved and paid.
 * - `offline`: later, as with cash on delivery. The order is approved and not paid.
 * - `pending`: online, but the provider has yet to confirm. The order is neither approved nor paid.
 */
export type PaymentMethod = (typeof PAYMENT_METHODS)[number]

export interface OrderPrice {
  amount: string
  formattedAmount: string
}

/** An order as Wix sends it. Only its most used fields are typed. */
export interface Order {
  id: string
  /** Counts up from 10001. */
  number: string
  createdDate: string
  updatedDate: string
  status: string
  paymentStatus: string
  fulfillmentStatus: string
  archived: boolean
  currency: string
  checkoutId: string
  buyerInfo: { email?: string; memberId?: string; visitorId?: string; contactId?: string }
  buyerNote?: string
  lineItems: {
    id: string
    productName: { original: string }
    /** The chosen options and custom text. */
    descriptionLines?: {
      name: { original: string }
      plainText?: { original: string }
      colorInfo?: { original: string }
    }[]
    catalogReference?: CatalogReference
    quantity: number
    price: OrderPrice
    totalDiscount?: OrderPrice
    totalPriceAfterTax?: OrderPrice
    taxDetails?: { totalTax: OrderPrice }
    refundQuantity?: number
    restockQuantity?: number
    subscriptionInfo?: { subscriptionOptionTitle: string }
    digitalFile?: { fileId: string; link?: string; expirationDate?: string }
  }[]
  priceSummary: Record<'subtotal' | 'shipping' | 'tax' | 'discount' | 'total', OrderPrice>
  balanceSummary: Record<'balance' | 'paid' | 'refunded', OrderPrice>
  shippingInfo?: {
    code?: string
    title?: string
    logistics?: { pickupDetails?: object }
    cost?: { totalPriceAfterTax: OrderPrice }
  }
  additionalFees?: { id: string; priceAfterTax: OrderPrice }[]
  [field: string]: unknown
}

export type OrderLine = Order['lineItems'][number]

/** Amounts are in minor units. */
export interface Payment {
  id: string
  createdAt: number
  updatedAt: number
  kind: 'online' | 'offline' | 'giftCard'
  method?: string
  status: string
  amount: bigint
  refunded: bigint
  refundDisabled?: boolean
}

/** As on the wire. */
export interface Fulfillment {
  id: string
  createdDate: string
  lineItems: { id: string; quantity: number }[]
  trackingInfo?: { trackingNumber?: string; shippingProvider?: string; trackingLink?: string }
  customInfo?: object
  status?: string
  completed?: boolean
}

/** What has happened to an order since it was placed. Its statuses and balance follow from this. */
export interface Ledger {
  order: Order
  /** As the checkout showed them. */
  totals: Totals
  couponCode?: string
  payments: Payment[]
  /** As on the wire. */
  refunds: object[]
  /** How much has been refunded of each fee, by its id, and of `shipping`. */
  refundedCharges: Map<string, bigint>
  fulfillments: Fulfillment[]
}

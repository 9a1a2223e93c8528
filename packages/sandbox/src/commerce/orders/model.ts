import type { CatalogReference } from '../../catalog/store-types'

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

/** An order as the platform sends it. Only its most used fields are typed. */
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
    catalogReference?: CatalogReference
    quantity: number
    price: OrderPrice
  }[]
  priceSummary: Record<'subtotal' | 'shipping' | 'tax' | 'discount' | 'total', OrderPrice>
  [field: string]: unknown
}

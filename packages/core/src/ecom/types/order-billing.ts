import type { ErrorDetails } from '../../errors/error'
import type { OrderPrice } from './common'
import type { LineQuantity, OrderRefund, OrderTransactions } from './order-transactions'

interface PaymentAmounts {
  paid?: OrderPrice
  refunded?: OrderPrice
  refundPending?: OrderPrice
  /** The most that can still be refunded. */
  maxRefund?: OrderPrice
}

interface ChargeAmounts {
  amount?: OrderPrice
  refundedAmount?: OrderPrice
  availableRefundAmount?: OrderPrice
}

/** Holds one of `refundable`, `manuallyRefundable` and `nonRefundable`. */
export interface PaymentRefundability {
  payment?: {
    paymentId?: string
    paymentMethod?: string
    offlinePayment?: boolean
    monetary?: PaymentAmounts
  }
  refundable?: boolean
  /** Give the money back yourself, then record that with `externalRefund`. */
  manuallyRefundable?: { reason?: 'EXPIRED' | 'NOT_SUPPORTED' | 'OFFLINE' | 'REQUIRES_CARD_READER' }
  nonRefundable?: {
    reason?:
      | 'ALREADY_REFUNDED'
      | 'AMOUNT_OFFSET_BY_CHARGEBACK'
      | 'DISABLED_BY_PROVIDER'
      | 'FORBIDDEN'
      | 'NOT_PAID'
      | 'ORDER_IS_PENDING'
      | 'ORDER_IS_REJECTED'
      | 'PENDING_REFUND'
      | 'PROVIDER_IS_DOWN'
      | 'TRANSACTION_NOT_FOUND'
      | 'ZERO_PRICE'
  }
  /** The payment provider's own page, for a manual refund. */
  providerLink?: string
}

/** What is left to refund of an order's payments, and of the things that they paid for. */
export interface OrderRefundability {
  payments?: PaymentRefundability[]
  paymentsSummary?: { monetary?: PaymentAmounts }
  lineItems?: {
    lineItemId?: string
    originalQuantity?: number
    refundedQuantity?: number
    availableRefundQuantity?: number
  }[]
  shipping?: ChargeAmounts
  additionalFees?: (ChargeAmounts & { additionalFeeId?: string })[]
}

interface ShippingRefund {
  amount?: OrderPrice
}

interface FeeRefund {
  additionalFeeId: string
  amount?: OrderPrice
}

/** What a refund is for. */
export interface RefundItems {
  lineItems?: Required<LineQuantity>[]
  shipping?: ShippingRefund
  additionalFees?: FeeRefund[]
}

interface RefundAmounts {
  /** Before tax and discounts. */
  subtotal?: OrderPrice
  discount?: OrderPrice
  tax?: OrderPrice
  total?: OrderPrice
}

/** Holds `available` and the amounts, or else `notAvailable`. */
export interface RefundCalculation {
  available?: boolean
  summary?: RefundAmounts & { lineItemsSubtotal?: OrderPrice; additionalFeesTotal?: OrderPrice }
  calculatedRefundItems?: {
    lineItems?: { item?: LineQuantity; summary?: RefundAmounts }[]
    shipping?: { shipping?: ShippingRefund; summary?: RefundAmounts }
    additionalFees?: { additionalFee?: FeeRefund; summary?: RefundAmounts }[]
  }
  notAvailable?: {
    errors?: {
      lineItem?: LineQuantity
      shipping?: ShippingRefund
      additionalFee?: FeeRefund
      error?: Pick<ErrorDetails, 'applicationError'>
    }[]
  }
}

export interface RefundOptions {
  /** The money to give back, by payment. */
  paymentRefunds: {
    paymentId: string
    /** A gift card or a membership takes none: it is refunded whole. */
    amount?: OrderPrice
    /** Only records money that you gave back yourself. */
    externalRefund?: boolean
  }[]
  refundItems?: RefundItems
  /** Comes back as the refund's `details.reason`. */
  customerReason?: string
  sideEffects?: {
    restock?: { lineItems?: Required<LineQuantity>[] }
    notifications?: { sendCustomerEmail?: boolean; customMessage?: string }
  }
}

export interface RefundResult {
  refund: OrderRefund
  orderTransactions: OrderTransactions
}

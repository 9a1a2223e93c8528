import type { RefundStatus, TransactionStatus } from '../../ecom/order-enums'
import type { ExtendedFields, OrderPrice, TranslatableString } from '../../ecom/types/common'
import type { LineItemImage } from '../../ecom/types/line-item'

/** A link that asks a customer to pay some or all of an order. */
export interface OrderPaymentRequest {
  id: string
  createdDate?: string
  updatedDate?: string
  expirationDate?: string
  status?: 'UNPAID' | 'PAID' | 'EXPIRED'
  orderId?: string
  orderNumber?: string
  paymentGatewayOrderId?: string
  amount?: OrderPrice
  currency?: string
  title?: string
  description?: string
  image?: LineItemImage
  source?: { appId?: string; externalId?: string }
  blockedPaymentMethods?: 'MANUAL'[]
  extendedFields?: ExtendedFields
}

export interface Chargeback {
  id: string
  createdDate?: string
  updatedDate?: string
  status?: 'APPROVED' | 'REVERSED'
  amount?: OrderPrice
  reversalAmount?: OrderPrice
  externalId?: string
}

/** Holds one of the three kinds of details. */
export interface OrderPayment {
  id: string
  createdDate?: string
  updatedDate?: string
  status?: TransactionStatus
  amount?: OrderPrice
  refundDisabled?: boolean
  regularPaymentDetails?: {
    status?: TransactionStatus
    paymentMethod?: string
    offlinePayment?: boolean
    savedPaymentMethod?: boolean
    paymentOrderId?: string
    gatewayTransactionId?: string
    providerTransactionId?: string
    creditCardDetails?: { brand?: string; lastFourDigits?: string }
    chargebacks?: Chargeback[]
  }
  giftcardPaymentDetails?: {
    giftCardPaymentId?: string
    appId?: string
    obfuscatedCode?: string
    voided?: boolean
  }
  membershipPaymentDetails?: {
    membershipId?: string
    lineItemId?: string
    name?: TranslatableString
    status?: 'CHARGED' | 'CHARGE_FAILED' | 'CHARGE_PENDING' | 'VOIDED'
    providerAppId?: string
    externalTransactionId?: string
    voided?: boolean
  }
}

interface LineQuantity {
  lineItemId?: string
  quantity?: number
}

export interface OrderRefund {
  id: string
  createdDate?: string
  /** One for each payment that gives money back. */
  transactions?: {
    paymentId?: string
    amount?: OrderPrice
    refundStatus?: RefundStatus
    gatewayRefundId?: string
    providerRefundId?: string
    externalRefund?: boolean
  }[]
  details?: {
    reason?: string
    items?: LineQuantity[]
    lineItems?: LineQuantity[]
    shippingIncluded?: boolean
  }
  summary?: {
    requestedRefund?: OrderPrice
    pendingRefund?: OrderPrice
    refunded?: OrderPrice
    failedRefundAmount?: OrderPrice
    pending?: boolean
  }
}

export interface OrderTransactions {
  orderId: string
  payments?: OrderPayment[]
  refunds?: OrderRefund[]
}

/** The ids name the payments and refunds that changed. */
export interface OrderTransactionsChange {
  orderTransactions: OrderTransactions
  paymentIds?: string[]
  refundIds?: string[]
}

export interface ChargebackChange {
  orderId: string
  paymentId?: string
  chargeback?: Chargeback
  orderTransactions?: OrderTransactions
}

export interface RefundCompletion {
  orderId: string
  refund?: OrderRefund
  orderTransactions?: OrderTransactions
  sideEffects?: {
    restockInfo?: { type?: 'NO_ITEMS' | 'ALL_ITEMS' | 'SOME_ITEMS'; items?: LineQuantity[] }
    sendOrderRefundedEmail?: boolean
    customMessage?: string
  }
}

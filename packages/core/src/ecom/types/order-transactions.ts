import type { RefundStatus, TransactionStatus } from '../order-enums'
import type { OrderPrice, TranslatableString } from './common'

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

export interface LineQuantity {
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
    shipping?: { amount?: OrderPrice }
    additionalFees?: { additionalFeeId?: string; amount?: OrderPrice }[]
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

/** A payment that was made elsewhere, such as in cash. */
export interface NewOrderPayment extends Omit<OrderPayment, 'id' | 'updatedDate' | 'amount'> {
  amount: { amount: string }
}

export interface AddedPayments {
  paymentsIds?: string[]
  orderTransactions: OrderTransactions
}

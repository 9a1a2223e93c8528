import type { ExtendedFields, OrderPrice } from '../../ecom/types/common'
import type { LineItemImage } from '../../ecom/types/line-item'
import type {
  Chargeback,
  LineQuantity,
  OrderRefund,
  OrderTransactions,
} from '../../ecom/types/order-transactions'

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

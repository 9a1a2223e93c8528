import type { Module } from '../http/module'
import type { TransactionStatus } from './order-enums'
import { explainLostAnswer } from './order-outcome'
import type { AddedPayments, NewOrderPayment, OrderTransactions } from './types/order-transactions'

export interface OrderTransactionsMethods {
  listTransactionsForSingleOrder(orderId: string): Promise<OrderTransactions>
  /** For up to 100 orders. */
  listTransactionsForMultipleOrders(
    orderIds: string[],
  ): Promise<{ orderTransactions?: OrderTransactions[] }>
  /**
   * Records up to 50 payments that were made elsewhere. It charges nobody.
   * Rejects with `OUTCOME_UNKNOWN` when the answer is lost.
   */
  addPayments(orderId: string, payments: NewOrderPayment[]): Promise<AddedPayments>
  /** Changes the record of one payment, as when a transfer arrives. */
  updatePaymentStatus(
    identifiers: { orderId: string; paymentId: string },
    options: { status: TransactionStatus },
  ): Promise<OrderTransactions>
}

export const orderTransactions: Module<OrderTransactionsMethods> = ({ service }) => {
  const ecom = service<{ orderTransactions: OrderTransactions }>('ecom')
  const unwrap = 'orderTransactions'
  return {
    listTransactionsForSingleOrder: (orderId) =>
      ecom.get('/ecom/v1/payments/orders/{orderId}', { params: { orderId }, unwrap }),
    listTransactionsForMultipleOrders: (orderIds) =>
      ecom.read('/ecom/v1/payments/list-by-ids', { body: { orderIds } }),
    addPayments: (orderId, payments) =>
      explainLostAnswer(
        'payment',
        orderId,
        ecom.post('/ecom/v1/payments/orders/{orderId}/add-payment', {
          params: { orderId },
          body: { payments },
        }),
      ),
    updatePaymentStatus: (ids, options) =>
      ecom.post(
        '/ecom/v1/payments/{paymentId}/orders/{orderId}/update-payment-transaction-status',
        { params: ids, body: options, unwrap },
      ),
  }
}

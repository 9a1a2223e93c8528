import type { Module } from '../http/module'
import { explainLostAnswer } from './order-outcome'
import type {
  OrderRefundability,
  RefundCalculation,
  RefundItems,
  RefundOptions,
  RefundResult,
} from './types/order-billing'

export interface OrderBillingMethods {
  /** Which payments can be refunded, in what way, and how much is left of each. */
  getOrderRefundability(orderId: string): Promise<OrderRefundability>
  /** What some lines, fees or shipping come to, with their tax and discounts. It changes nothing. */
  calculateRefund(
    orderId: string,
    options?: { refundItems?: RefundItems },
  ): Promise<RefundCalculation>
  /**
   * Gives money back. Wix cannot tell a repeat from a second refund, so after a lost answer
   * this is never sent again: it rejects with `OUTCOME_UNKNOWN`, and
   * `orderTransactions.listTransactionsForSingleOrder` shows whether the refund was made.
   */
  refundPayments(orderId: string, options: RefundOptions): Promise<RefundResult>
}

export const orderBilling: Module<OrderBillingMethods> = ({ service }) => {
  const ecom = service('ecom')
  return {
    getOrderRefundability: (orderId) =>
      ecom.read('/ecom/v1/order-billing/get-order-refundability', { body: { orderId } }),
    calculateRefund: (orderId, options) =>
      ecom.read('/ecom/v1/order-billing/calculate-refund', { body: { ...options, orderId } }),
    refundPayments: (orderId, options) =>
      explainLostAnswer(
        'refund',
        orderId,
        ecom.post('/ecom/v1/order-billing/refund-payments', { body: { ...options, orderId } }),
      ),
  }
}

import type { Shop } from '../shop'
import { addPayments, newPayment, setPaymentStatus } from './payments'
import { amountDue } from './statuses'

export interface OrderControls {
  /**
   * Pays an order that was placed unpaid: the provider confirms its pending payment, or the merchant
   * records what is due as received in cash. Throws if nothing is due, or it was rejected.
   */
  payOrder(orderId: string): void
}

export function orderControls(shop: Shop): OrderControls {
  return {
    payOrder(orderId) {
      const ledger = shop.ledgers.get(orderId)
      if (!ledger) throw new Error(`No order of this sandbox has the id ${orderId}`)
      if (ledger.order.status === 'REJECTED')
        throw new Error(`Order ${ledger.order.number} was rejected`)
      const amount = amountDue(shop, ledger)
      if (amount <= 0n) throw new Error(`Nothing is due on order ${ledger.order.number}`)
      const pending = ledger.payments.find(({ status }) => status === 'PENDING')
      if (pending) return setPaymentStatus(shop, ledger, pending, 'APPROVED')
      const cash = newPayment(shop, { kind: 'offline', method: 'Cash', status: 'APPROVED', amount })
      addPayments(shop, ledger, [cash])
    },
  }
}

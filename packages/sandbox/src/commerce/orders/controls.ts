import type { Shop } from '../shop'
import type { Ledger } from './model'
import { addPayments, newPayment, setPaymentStatus } from './payments'
import { amountDue } from './statuses'

export interface OrderControls {
  /**
   * Pays an order that was placed unpaid: the provider confirms its pending payment, or the merchant
   * records what is due as received in cash. Throws if nothing is due, or it was rejected.
   */
  payOrder(orderId: string): void
}

export function whyNotPayable(shop: Shop, ledger: Ledger): string | undefined {
  const { status, number } = ledger.order
  if (status === 'REJECTED') return `Order ${number} was rejected`
  return amountDue(shop, ledger) > 0n ? undefined : `Nothing is due on order ${number}`
}

export function orderControls(shop: Shop): OrderControls {
  return {
    payOrder(orderId) {
      const ledger = shop.ledgers.get(orderId)
      if (!ledger) throw new Error(`No order of this sandbox has the id ${orderId}`)
      const problem = whyNotPayable(shop, ledger)
      if (problem) throw new Error(problem)
      const pending = ledger.payments.find(({ status }) => status === 'PENDING')
      if (pending) return setPaymentStatus(shop, ledger, pending, 'APPROVED')
      const amount = amountDue(shop, ledger)
      const cash = newPayment(shop, { kind: 'offline', method: 'Cash', status: 'APPROVED', amount })
      addPayments(shop, ledger, [cash])
    },
  }
}

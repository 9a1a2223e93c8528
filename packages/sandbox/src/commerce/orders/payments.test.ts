import { describe, expect, it } from 'vitest'
import { openOrder } from '../../../test/orders'

// The order comes to 102.99: 90.00 of goods, 7.99 of tax and 5.00 of shipping.
const cash = (amount) => ({ amount: { amount }, regularPaymentDetails: { offlinePayment: true } })
const stateOf = ({ status, paymentStatus, balanceSummary }) => [
  status,
  paymentStatus,
  Number(balanceSummary.balance.amount),
]

describe('an offline order', () => {
  it('is approved but not paid, until payments add up to its total', async () => {
    const { order, pay, placedWith, heard } = await openOrder({ payment: 'offline' })
    expect(placedWith).toEqual(['order_created', 'order_approved'])
    expect(stateOf(order())).toEqual(['APPROVED', 'NOT_PAID', 102.99])

    const { paymentsIds } = await pay(cash('100'))
    expect(stateOf(order())).toEqual(['APPROVED', 'PARTIALLY_PAID', 2.99])
    expect(await heard()).toMatchObject([
      { type: 'order_transactions_details_updated', paymentIds: paymentsIds },
      { type: 'order_updated' },
      { type: 'order_payment_status_updated', previousPaymentStatus: 'NOT_PAID' },
    ])
    await pay(cash('3'))
    expect(stateOf(order())).toEqual(['APPROVED', 'PAID', -0.01])
  })

  it('records none of a list that has a bad amount', async () => {
    const { pay, transactions } = await openOrder({ payment: 'offline' })
    for (const amount of ['-1', '1,50', '0.001', undefined]) {
      expect((await pay(cash('1'), cash(amount))).status).toBe(400)
    }
    expect((await transactions()).payments).toEqual([])
  })

  it('owes what its gift card left, which payOrder settles once', async () => {
    const { sandbox, order, orderId } = await openOrder({
      payment: 'offline',
      giftCard: 'GIFT-0001',
    })
    expect(stateOf(order())).toEqual(['APPROVED', 'PARTIALLY_PAID', 77.99])
    sandbox.shop.payOrder(orderId)
    expect(stateOf(order())).toEqual(['APPROVED', 'PAID', 0])
    expect(() => sandbox.shop.payOrder(orderId)).toThrow('Nothing is due on order 10001')
    expect(() => sandbox.shop.payOrder('other')).toThrow('No order')
  })
})

describe('an order with a pending payment', () => {
  it('is approved when that is confirmed', async () => {
    const { sandbox, order, orderId, placedWith, types } = await openOrder({ payment: 'pending' })
    expect(placedWith).not.toContain('order_approved')
    expect(stateOf(order())).toEqual(['PENDING', 'PENDING', 102.99])
    sandbox.shop.payOrder(orderId)
    expect(stateOf(order())).toEqual(['APPROVED', 'PAID', 0])
    expect((await types()).slice(-2)).toEqual(['order_payment_status_updated', 'order_approved'])
  })

  it('is rejected when that is declined', async () => {
    const { sandbox, order, transactions, setStatus, cancel } = await openOrder({
      payment: 'pending',
    })
    const [{ id }] = (await transactions()).payments
    expect((await setStatus(id, 'REFUNDED')).code).toBe('STATUS_NOT_ALLOWED')
    await setStatus(id, 'DECLINED')
    expect(stateOf(order())).toEqual(['REJECTED', 'DECLINED', 102.99])
    expect((await cancel()).code).toBe('ORDER_IS_REJECTED')
    expect(() => sandbox.shop.payOrder(order().id)).toThrow('was rejected')
  })
})

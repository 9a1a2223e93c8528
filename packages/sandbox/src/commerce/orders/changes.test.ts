import { describe, expect, it } from 'vitest'
import { violatedField } from '../../../test/commerce'
import { openOrder } from '../../../test/orders'

describe('updating an order', () => {
  it('changes the fields given, clears with null, and ignores those that are fixed', async () => {
    const { update, types } = await openOrder()
    const recipientInfo = { address: { city: 'Albany', subdivision: null } }
    const { order } = await update({
      archived: true,
      buyerLanguage: null,
      recipientInfo,
      status: 'CANCELED',
    })
    expect(order).toMatchObject({ archived: true, status: 'APPROVED' })
    expect(order.recipientInfo).toEqual({
      address: { country: 'US', city: 'Albany', addressLine: '1 Example Street' },
      contactDetails: { firstName: 'Sandbox', lastName: 'Shopper' },
    })
    expect([order.buyerLanguage, await types()]).toEqual([undefined, ['order_updated']])
  })

  it.each([
    [{ buyerInfo: { email: 'nobody' } }, 'order.buyerInfo.email'],
    [{ buyerInfo: null }, 'order.buyerInfo.email'],
    [{ billingInfo: { contactDetails: null } }, 'order.billingInfo.contactDetails'],
  ])('refuses %j, and changes nothing', async (change, field) => {
    const { update, order } = await openOrder()
    const before = order()
    expect(violatedField(await update({ archived: true, ...change }))).toBe(field)
    expect(order()).toEqual(before)
  })
})

describe('cancelling an order', () => {
  it.each(['v1', 'v3'])('restocks once on %s, and gives no money back', async (catalog) => {
    const { cancel, totesInStock, heard } = await openOrder({ catalog })
    expect(totesInStock()).toBe(2)
    const { order } = await cancel({ restockAllItems: true })
    await cancel({ restockAllItems: true })
    expect([order.status, order.paymentStatus, totesInStock()]).toEqual(['CANCELED', 'PAID', 5])
    expect(await heard()).toMatchObject([
      { type: 'order_updated' },
      { type: 'order_canceled', order, restockAllItems: true },
    ])
  })

  it('leaves stock alone unless asked', async () => {
    const { cancel, totesInStock } = await openOrder()
    expect([(await cancel()).status, totesInStock()]).toEqual([200, 2])
  })

  it('is refused while a payment is pending or only authorized', async () => {
    expect((await (await openOrder({ payment: 'pending' })).cancel()).code).toBe('ORDER_IS_PENDING')
    const { pay, cancel } = await openOrder({ payment: 'offline' })
    await pay({ amount: { amount: '1' }, regularPaymentDetails: { status: 'AUTHORIZED' } })
    expect((await cancel()).code).toBe('ORDER_HAS_AUTHORIZED_TRANSACTION')
  })
})

it('lets no shopper act on an order, and finds no unknown one', async () => {
  const { visitor, merchant, orderId } = await openOrder({ guestsReadOrders: true })
  const statuses = async (caller, id) => {
    const answers = await Promise.all([
      caller.patch(`/ecom/v1/orders/${id}`, { order: { archived: true } }),
      caller.post(`/ecom/v1/orders/${id}/cancel`),
      caller.get(`/ecom/v1/fulfillments/orders/${id}`),
      caller.post(`/ecom/v1/fulfillments/orders/${id}/create-fulfillment`, { fulfillment: {} }),
      caller.delete(`/ecom/v1/fulfillments/f/orders/${id}`),
      caller.get(`/ecom/v1/payments/orders/${id}`),
      caller.post('/ecom/v1/order-billing/refund-payments', { orderId: id }),
    ])
    return [...new Set(answers.map(({ status }) => status))]
  }
  expect([await statuses(visitor, orderId), await statuses(merchant, 'other')]).toEqual([
    [403],
    [404],
  ])
})

import { expect, it } from 'vitest'
import { linesToShip } from './index'

const mugs = { id: 'mug', quantity: 3, physicalProperties: { shippable: true } }
const download = { id: 'pdf', quantity: 1, itemType: { preset: 'DIGITAL' } }
const paid = { id: 'o', status: 'APPROVED', paymentStatus: 'PAID', lineItems: [mugs, download] }
const oneRefunded = {
  paymentStatus: 'PARTIALLY_REFUNDED',
  lineItems: [{ ...mugs, refundQuantity: 1 }],
  priceSummary: { total: { amount: '60.00' } },
  balanceSummary: { paid: { amount: '60' } },
}
const sent = (...quantities) =>
  quantities.map((quantity) => ({ lineItems: [{ id: 'mug', quantity }] }))

it.each([
  ['a paid order', {}, undefined, 3],
  ['one of three refunded', oneRefunded, [], 2],
  ['one refunded and one shipped', oneRefunded, sent(1), 1],
  ['all shipped, and one returned', oneRefunded, sent(2, 1), 0],
  ['a fulfillment of the whole line', {}, sent(undefined), 0],
  ['a fulfilled order, whatever the list says', { fulfillmentStatus: 'FULFILLED' }, [], 0],
  ['a refund of a deposit', { ...oneRefunded, balanceSummary: { paid: { amount: '30' } } }, [], 0],
  ['a full refund that names no lines', { paymentStatus: 'FULLY_REFUNDED' }, [], 0],
  ['an unpaid order', { paymentStatus: 'NOT_PAID' }, [], 0],
  ['a cancelled order', { status: 'CANCELED' }, [], 0],
])('%s', (_, changes, fulfillments, quantity) => {
  const lines = linesToShip({ ...paid, ...changes }, fulfillments)
  expect(lines).toEqual(quantity ? [{ id: 'mug', quantity }] : [])
})

it('ships an order that is paid on delivery when asked to, but no refunded one', () => {
  const count = (paymentStatus) =>
    linesToShip({ ...paid, paymentStatus }, [], { unpaid: true }).length
  expect([count('NOT_PAID'), count('FULLY_REFUNDED')]).toEqual([1, 0])
})

it('does not guess what has been shipped', () => {
  const order = { ...paid, fulfillmentStatus: 'PARTIALLY_FULFILLED' }
  expect(() => linesToShip(order, undefined)).toThrow('`fulfillments` list')
  expect(() => linesToShip(order, { fulfillments: sent(1) })).toThrow('`fulfillments` list')
})

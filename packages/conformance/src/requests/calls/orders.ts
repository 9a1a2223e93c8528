import { address, type Calls } from './samples'

const fulfillmentIds = { orderId: 'order-1', fulfillmentId: 'fulfillment-1' }
const trackingInfo = { trackingNumber: '1Z 999', shippingProvider: 'ups' }
const fulfillment = { lineItems: [{ id: 'line-1', quantity: 2 }, { id: 'line-2' }], trackingInfo }
const amount = { amount: '12.50' }
const lineItems = [{ lineItemId: 'line-1', quantity: 1 }]
const refundItems = {
  lineItems,
  shipping: { amount },
  additionalFees: [{ additionalFeeId: 'fee-1', amount }],
}

export const orders: Calls = {
  orders: {
    getOrder: [['order-1']],
    searchOrders: [
      [{ filter: { paymentStatus: 'PAID' }, sort: [{ fieldName: 'createdDate', order: 'DESC' }] }],
      [{ cursorPaging: { limit: 20, cursor: 'next-1' } }],
    ],
    updateOrder: [
      ['order-1', { buyerInfo: { email: 'ada@example.com' }, buyerLanguage: null, archived: true }],
      ['order-1', { recipientInfo: { address, contactDetails: { firstName: 'Ada' } } }],
    ],
    cancelOrder: [
      ['order-1'],
      ['order-1', { restockAllItems: true, sendOrderCanceledEmail: true, customMessage: 'Sorry' }],
    ],
  },
  orderFulfillments: {
    createFulfillment: [['order-1', fulfillment]],
    bulkCreateFulfillments: [[[{ orderId: 'order-1', fulfillments: [fulfillment] }]]],
    listFulfillmentsForSingleOrder: [['order-1']],
    listFulfillmentsForMultipleOrders: [[['order-1', 'order-2']]],
    updateFulfillment: [[fulfillmentIds, { fulfillment: { trackingInfo, status: 'In_Delivery' } }]],
    deleteFulfillment: [[fulfillmentIds]],
  },
  orderTransactions: {
    listTransactionsForSingleOrder: [['order-1']],
    listTransactionsForMultipleOrders: [[['order-1', 'order-2']]],
    addPayments: [
      [
        'order-1',
        [{ amount, regularPaymentDetails: { offlinePayment: true, status: 'APPROVED' } }],
      ],
    ],
    updatePaymentStatus: [[{ orderId: 'order-1', paymentId: 'payment-1' }, { status: 'APPROVED' }]],
  },
  orderBilling: {
    getOrderRefundability: [['order-1']],
    calculateRefund: [['order-1'], ['order-1', { refundItems }]],
    refundPayments: [
      [
        'order-1',
        {
          paymentRefunds: [{ paymentId: 'payment-1', amount, externalRefund: true }],
          refundItems,
          customerReason: 'Broken',
          sideEffects: { restock: { lineItems }, notifications: { sendCustomerEmail: true } },
        },
      ],
    ],
  },
}

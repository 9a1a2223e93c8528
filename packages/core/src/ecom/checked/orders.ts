import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { CURSOR_QUERY } from '../../query/shapes'
import type { Shape } from '../../values/shape'
import { type OrderBillingMethods, orderBilling as uncheckedOrderBilling } from '../order-billing'
import {
  type OrderFulfillmentsMethods,
  orderFulfillments as uncheckedOrderFulfillments,
} from '../order-fulfillments'
import {
  type OrderTransactionsMethods,
  orderTransactions as uncheckedOrderTransactions,
} from '../order-transactions'
import { type OrdersMethods, orders as uncheckedOrders } from '../orders'
import type { RefundItems } from '../types/order-billing'
import type { FulfillmentUpdate, NewFulfillment } from '../types/order-fulfillments'
import type { LineQuantity } from '../types/order-transactions'
import { ADDRESS_WITH_CONTACT, ORDER_PRICE } from './shapes'

const LINE_QUANTITY: Shape<LineQuantity> = { lineItemId: true, quantity: true }
const REFUND_ITEMS: Shape<RefundItems> = {
  lineItems: LINE_QUANTITY,
  shipping: { amount: ORDER_PRICE },
  additionalFees: { additionalFeeId: true, amount: ORDER_PRICE },
}
const FULFILLMENT_UPDATE: Shape<FulfillmentUpdate> = {
  trackingInfo: { trackingNumber: true, shippingProvider: true, trackingLink: true },
  customInfo: { fieldsData: true },
  status: true,
  completed: true,
  $read: 'createdDate',
}
const NEW_FULFILLMENT: Shape<NewFulfillment> = {
  ...FULFILLMENT_UPDATE,
  lineItems: { id: true, quantity: true, $read: 'productName' },
}

/** Placed orders: a member's own, or with an API key the whole store's. */
export const orders: Module<OrdersMethods> = (context) =>
  checked(uncheckedOrders(context), {
    searchOrders: [CURSOR_QUERY],
    updateOrder: [
      true,
      {
        buyerInfo: { email: true, $read: 'contactId' },
        buyerLanguage: true,
        weightUnit: true,
        archived: true,
        seenByAHuman: true,
        billingInfo: ADDRESS_WITH_CONTACT,
        recipientInfo: ADDRESS_WITH_CONTACT,
        shippingInfo: {
          logistics: { shippingDestination: ADDRESS_WITH_CONTACT, $read: 'pickupDetails' },
          $read: 'title',
        },
        $read: 'createdDate',
      },
    ],
    cancelOrder: [
      true,
      { restockAllItems: true, sendOrderCanceledEmail: true, customMessage: true },
    ],
  })

/** Shipments and handovers of an order's lines. Needs an API key or an app token. */
export const orderFulfillments: Module<OrderFulfillmentsMethods> = (context) =>
  checked(uncheckedOrderFulfillments(context), {
    createFulfillment: [true, NEW_FULFILLMENT],
    bulkCreateFulfillments: [
      {
        orderId: true,
        fulfillments: NEW_FULFILLMENT,
      },
    ],
    updateFulfillment: [
      { orderId: true, fulfillmentId: true },
      { fulfillment: FULFILLMENT_UPDATE },
    ],
    deleteFulfillment: [{ orderId: true, fulfillmentId: true }],
  })

/** The records of an order's payments and refunds. Needs an API key or an app token. */
export const orderTransactions: Module<OrderTransactionsMethods> = (context) =>
  checked(uncheckedOrderTransactions(context), {
    addPayments: [
      true,
      {
        amount: { amount: true, $read: 'formattedAmount' },
        createdDate: true,
        status: true,
        refundDisabled: true,
        regularPaymentDetails: {
          status: true,
          paymentMethod: true,
          offlinePayment: true,
          savedPaymentMethod: true,
          paymentOrderId: true,
          gatewayTransactionId: true,
          providerTransactionId: true,
          creditCardDetails: { brand: true, lastFourDigits: true },
          chargebacks: 'open',
        },
        giftcardPaymentDetails: {
          giftCardPaymentId: true,
          appId: true,
          obfuscatedCode: true,
          voided: true,
        },
        membershipPaymentDetails: {
          membershipId: true,
          lineItemId: true,
          name: 'open',
          status: true,
          providerAppId: true,
          externalTransactionId: true,
          voided: true,
        },
      },
    ],
    updatePaymentStatus: [{ orderId: true, paymentId: true }, { status: true }],
  })

/** Refunds. Needs an API key or an app token. */
export const orderBilling: Module<OrderBillingMethods> = (context) =>
  checked(uncheckedOrderBilling(context), {
    calculateRefund: [true, { refundItems: REFUND_ITEMS }],
    refundPayments: [
      true,
      {
        paymentRefunds: { paymentId: true, amount: ORDER_PRICE, externalRefund: true },
        refundItems: REFUND_ITEMS,
        customerReason: true,
        sideEffects: {
          restock: { lineItems: LINE_QUANTITY },
          notifications: { sendCustomerEmail: true, customMessage: true },
        },
      },
    ],
  })

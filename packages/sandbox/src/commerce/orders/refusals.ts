import { applicationError, type PlatformError } from '../../kernel/errors'

// Guess: the statuses of order refusals follow Wix's conventions, as it declares only their codes.
// `FULFILLMENT_NOT_FOUND`, `ORDER_NOT_APPROVED` and `QUANTITY_ALREADY_FULFILLED` are made up.
const statuses = {
  INVALID_ADDITIONAL_FEE_REFUND_AMOUNT: 400,
  INVALID_LINE_ITEM_REFUND_QUANTITY: 400,
  INVALID_LINE_ITEM_RESTOCK_QUANTITY: 400,
  INVALID_PAYMENT_REFUND_AMOUNT: 400,
  INVALID_SHIPPING_REFUND_AMOUNT: 400,
  ADDITIONAL_FEE_NOT_FOUND: 404,
  FULFILLMENT_NOT_FOUND: 404,
  LINE_ITEM_NOT_FOUND: 404,
  PAYMENT_NOT_FOUND: 404,
  SHIPPING_NOT_FOUND: 404,
  TRACKING_NUMBER_ALREADY_EXISTS: 409,
  EXTERNAL_REFUND_EXPECTED: 428,
  ORDER_HAS_AUTHORIZED_TRANSACTION: 428,
  ORDER_IS_PENDING: 428,
  ORDER_IS_REJECTED: 428,
  ORDER_NOT_APPROVED: 428,
  PAYMENT_NOT_REFUNDABLE: 428,
  QUANTITY_ALREADY_FULFILLED: 428,
  STATUS_NOT_ALLOWED: 428,
} as const

/** An application error of the services that act on a placed order. */
export function orderRefusal(
  code: keyof typeof statuses,
  description: string,
  data?: object,
): PlatformError {
  return applicationError(statuses[code], code, description, data)
}

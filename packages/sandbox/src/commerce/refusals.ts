import { applicationError, type PlatformError } from '../kernel/errors'

// Guess: the platform declares most of these codes without a status, so the statuses follow its
// conventions. CART_NOT_FOUND, CURRENT_CART_ALREADY_EXISTS, and CHECKOUT_NOT_FOUND are guessed names
// as well. NOT_FOUND is what public storefronts expect for a missing order.
const statuses = {
  DUPLICATE_LINE_ITEM_UPDATES: 400,
  EMPTY_LINE_ITEM_UPDATES: 400,
  INVALID_COUPON_CODE: 400,
  INVALID_GIFT_CARD_CODE: 400,
  NO_LINE_ITEMS_TO_ADD: 400,
  CART_NOT_FOUND: 404,
  CHECKOUT_NOT_FOUND: 404,
  COUPON_NOT_FOUND_IN_CART: 404,
  CURRENT_CART_NOT_FOUND: 404,
  DELIVERY_METHOD_NOT_FOUND: 404,
  GIFT_CARD_NOT_FOUND_IN_CART: 404,
  ITEM_NOT_FOUND_IN_CATALOG: 404,
  LINE_ITEM_NOT_FOUND_IN_CART: 404,
  NOT_FOUND: 404,
  OWNED_CART_NOT_FOUND: 404,
  COUPON_ALREADY_EXISTS: 409,
  CURRENT_CART_ALREADY_EXISTS: 409,
  GIFT_CARD_ALREADY_EXISTS: 409,
  CART_ALREADY_ORDERED: 428,
  DELIVERY_METHOD_MISSING_ADDRESS: 428,
  DELIVERY_METHOD_MISSING_LINE_ITEMS: 428,
  EMPTY_CART: 428,
  ERROR_COUPON_DOES_NOT_EXIST: 428,
  ERROR_COUPON_HAS_EXPIRED: 428,
  INSUFFICIENT_INVENTORY: 428,
  INVALID_COUPON_STATUS: 428,
  INVALID_GIFT_CARD_STATUS: 428,
  LINE_ITEMS_OUT_OF_STOCK: 428,
  MAX_COUPONS_PER_CART_EXCEEDED: 428,
  MAX_LINE_ITEMS_EXCEEDED: 428,
  SELECTED_CARRIER_SERVICE_OPTION_NOT_FOUND: 428,
  SITE_NOT_PUBLISHED: 428,
} as const

/** An application error of the cart, checkout or order services. */
export function refusal(
  code: keyof typeof statuses,
  description: string,
  data?: object,
): PlatformError {
  return applicationError(statuses[code], code, description, data)
}

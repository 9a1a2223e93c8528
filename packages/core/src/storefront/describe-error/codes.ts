import type { ErrorReason } from './types'

/** Our own codes and the platform's, which sends numbers at sign-in. The first match counts. */
const REASONS: [RegExp, ErrorReason][] = [
  [/^TOO_MANY_MATCHES$/, 'tooManyMatches'],
  [/^REQUEST_COLLECTION_DISABLED$/, 'noStockAlerts'],
  [/^OUTCOME_UNKNOWN$/, 'mayHaveArrived'],
  [/^(INSUFFICIENT_INVENTORY|LINE_ITEMS_OUT_OF_STOCK)$/, 'notEnoughStock'],
  [/^(LINE_UNAVAILABLE|ITEM_NOT_ADDED|ITEM_NOT_FOUND_IN_CATALOG)$/, 'itemUnavailable'],
  [/^(LINE_NOT_FOUND|LINE_ITEM_NOT_FOUND_IN_CART)$/, 'itemNotInCart'],
  [/^(CART_EMPTY|EMPTY_CART|(OWNED|CURRENT)_CART_NOT_FOUND)$/, 'emptyCart'],
  [/^LINE_NOT_CARRIED_OVER$/, 'notCarriedOver'],
  [/COUPON.*EXPIRED/, 'expiredCoupon'],
  [/COUPON/, 'invalidCoupon'],
  [/GIFT_CARD/, 'invalidGiftCard'],
  [/^DELIVERY_METHOD_|CARRIER_SERVICE_OPTION_NOT_FOUND/, 'noDelivery'],

  // An unknown address reads like a wrong password, so that a form tells nobody who has an account.
  [/^(invalidPassword|invalidEmail|-19976|-19999)$/, 'wrongCredentials'],
  [/^(invalidCode|VERIFICATION_FAILED)$/, 'wrongCode'],
  [/^(emailAlreadyExists|-19995|DUPLICATE_EMAIL)$/, 'emailTaken'],
  [/^(resetPassword|-19973)$/, 'passwordResetNeeded'],
  [/captcha|^-1997[01]$/i, 'captchaNeeded'],
  [/^(loginExpired|INVALID_STATE|invalid_grant|login_required)$/, 'loginExpired'],
  [/^access_denied$/, 'loginCancelled'],
  [/^SESSION_ENDED$/, 'sessionEnded'],
  [/^STORAGE_FAILED$/, 'storageBlocked'],
]

export function reasonOfCode(code: string): ErrorReason | undefined {
  return REASONS.find(([pattern]) => pattern.test(code))?.[1]
}

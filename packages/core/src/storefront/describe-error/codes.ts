import type { ErrorDetails } from '../../errors/error'
import type { ErrorReason } from './types'

/**
 * Our own codes and Wix's, which sends numbers at sign-in. The code of a coupon or gift card is
 * followed by Cart V2's reason, where it gives one. The first match counts.
 */
const REASONS: [RegExp, ErrorReason][] = [
  [/^TOO_MANY_MATCHES$/, 'tooManyMatches'],
  [/^REQUEST_COLLECTION_DISABLED$/, 'noStockAlerts'],
  [/^OUTCOME_UNKNOWN$/, 'mayHaveArrived'],
  [/^(INSUFFICIENT_INVENTORY|LINE_ITEMS_OUT_OF_STOCK)$/, 'notEnoughStock'],
  [/^(LINE_UNAVAILABLE|ITEM_NOT_ADDED|ITEM_NOT_FOUND_IN_CATALOG)$/, 'itemUnavailable'],
  [/^(LINE_NOT_FOUND|LINE_ITEM_NOT_FOUND_IN_CART)$/, 'itemNotInCart'],
  [/^(CART_EMPTY|EMPTY_CART|(OWNED|CURRENT)_CART_NOT_FOUND)$/, 'emptyCart'],
  [/^LINE_NOT_CARRIED_OVER$/, 'notCarriedOver'],
  [/^EDIT_NOT_SAVED$/, 'notSaved'],
  [/^CART_CHANGED$/, 'cartChanged'],

  [/COUPON.*EXPIRED/, 'expiredCoupon'],
  [/COUPON.*DISABLED/, 'couponDisabled'],
  [/COUPON.*(INACTIVE|NOT_ACTIVE_YET)/, 'couponNotStarted'],
  [/COUPON.*PER_CUSTOMER/, 'couponAlreadyUsed'],
  [/COUPON.*USAGE_EXCEEDED/, 'couponUsedUp'],
  [/COUPON.*SUBSCRIPTIONS/, 'couponNotForSubscriptions'],
  [/COUPON.*SELECTED_LINE_ITEMS/, 'couponNotForItems'],
  [/COUPON.*MIN_LINE_ITEM_QUANTITY/, 'couponNeedsQuantity'],
  [/COUPON.*MIN_SUBTOTAL|^ERROR_INVALID_SUBTOTAL$/, 'couponNeedsSubtotal'],
  [/COUPON/, 'invalidCoupon'],
  [/GIFT_CARD.*EXPIRED/, 'expiredGiftCard'],
  [/GIFT_CARD.*EMPTY/, 'emptyGiftCard'],
  [/GIFT_CARD/, 'invalidGiftCard'],
  [/^DELIVERY_METHOD_|CARRIER_SERVICE_OPTION_NOT_FOUND/, 'noDelivery'],

  // An unknown address reads like a wrong password, so that a form tells nobody who has an account.
  [/^(invalidPassword|invalidEmail|-19976|-19999)$/, 'wrongCredentials'],
  [/^(invalidCode|VERIFICATION_FAILED)$/, 'wrongCode'],
  [/^(emailAlreadyExists|-19995|DUPLICATE_EMAIL)$/, 'emailTaken'],
  [/^(resetPassword|-19973)$/, 'passwordResetNeeded'],
  [/captcha|^-1997[01]$/i, 'captchaNeeded'],
  [/^(loginExpired|INVALID_STATE|invalid_grant|login_required)$/, 'loginExpired'],
  [/^THROTTLED_FEATURE$/, 'tooManyTries'],
  [/^REENROLLMENT_REQUIRED_BY_ADMIN$/, 'loginUnfinished'],
  [
    /^(TRUSTED_CLIENTS_ONLY|IP_ADDRESS_FILTERED|USER_EMAIL_OFAC_ADDRESS)$|LOGIN_NOT_ALLOWED$/,
    'loginNotAllowed',
  ],
  [/^access_denied$/, 'loginCancelled'],
  [/^SESSION_ENDED$/, 'sessionEnded'],
  [/^STORAGE_FAILED$/, 'storageBlocked'],
]

export function reasonOfCode(code: string, details?: ErrorDetails): ErrorReason | undefined {
  const why = details?.applicationError?.data?.reason
  const text = code.endsWith('_STATUS') && typeof why === 'string' ? `${code} ${why}` : code
  return REASONS.find(([pattern]) => pattern.test(text))?.[1]
}

/** Why something failed, as a shopper sees it. The names are stable, and more may be added. */
export type ErrorReason =
  // The connection and the store
  | 'offline'
  | 'storeDown'
  | 'tooManyTries'
  | 'cancelled'
  | 'notFound'
  | 'tooManyMatches'
  | 'noStockAlerts'
  | 'unknown'
  // The cart
  | 'mayHaveArrived'
  | 'notEnoughStock'
  | 'preorderLimit'
  | 'soldOut'
  | 'itemUnavailable'
  | 'chooseOptions'
  | 'itemNotInCart'
  | 'emptyCart'
  | 'notCarriedOver'
  | 'notSaved'
  | 'cartChanged'
  | 'noDelivery'
  // Coupons and gift cards
  | 'invalidCoupon'
  | 'expiredCoupon'
  | 'couponDisabled'
  | 'couponNotStarted'
  | 'couponUsedUp'
  | 'couponAlreadyUsed'
  | 'couponNotForSubscriptions'
  | 'couponNotForItems'
  | 'couponNeedsQuantity'
  | 'couponNeedsSubtotal'
  | 'invalidGiftCard'
  | 'expiredGiftCard'
  | 'emptyGiftCard'
  // Forms
  | 'invalidField'
  | 'malformedEmail'
  // Sign-in
  | 'wrongCredentials'
  | 'wrongCode'
  | 'emailTaken'
  | 'passwordResetNeeded'
  | 'captchaNeeded'
  | 'loginExpired'
  | 'loginCancelled'
  | 'loginUnfinished'
  | 'loginNotAllowed'
  | 'sessionEnded'
  | 'storageBlocked'

/** What is wrong with a field. */
export type FieldProblem = 'required' | 'tooShort' | 'tooLong' | 'tooLow' | 'tooHigh' | 'invalid'

/** A reason, and what is known about it. A sentence of your own is made from these. */
export interface ErrorReasonFacts {
  reason: ErrorReason
  /** With stock reasons, `notCarriedOver`, `notSaved` and `cartChanged`: the products' names, as far as they are known. */
  names?: string[]
  /** With `notEnoughStock` and `preorderLimit`: the most that the cart can hold. */
  available?: number
  /** With the same two: how many of an edit did reach the cart, which may be 0. */
  added?: number
  /** With the same two, after a change of quantity: how many the cart has. */
  inCart?: number
  /** With `notCarriedOver`: the code of a coupon that stayed behind. */
  coupon?: string
  /** With `notCarriedOver`: the masked code of a gift card that stayed behind. */
  giftCard?: string
  /** With `couponNeedsQuantity`: a count. With `couponNeedsSubtotal`: an amount, such as `100.00`. */
  minimum?: string
  /** With `invalidField` and `malformedEmail`: the field's own name, such as `password`. */
  field?: string
  /** With `invalidField`. */
  problem?: FieldProblem
  /** With `invalidField`: the length or value that the field must keep to. */
  limit?: number
  /** With `tooManyTries`: how long Wix asked to wait. */
  retryAfterMs?: number
}

export interface ErrorDescription extends ErrorReasonFacts {
  /** A sentence for the shopper. It is plain text, and can hold a product's name. */
  text: string
}

/** Sentences that replace the English ones. A function that gives nothing keeps the default. */
export type ErrorMessages = {
  [Reason in ErrorReason]?: string | ((facts: ErrorReasonFacts) => string | undefined)
}

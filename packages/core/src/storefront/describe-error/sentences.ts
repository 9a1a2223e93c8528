import type { ErrorReason, ErrorReasonFacts, FieldProblem } from './types'

type Sentence = string | ((facts: ErrorReasonFacts) => string)

/** Fields whose names on the wire are not what a form calls them. */
const FIELD_LABELS: Record<string, string> = {
  subdivision: 'state or region',
  addressLine: 'address',
  newPassword: 'password',
  phones: 'phone number',
  phonesV2: 'phone number',
  page: 'page number',
  cursor: 'link to this page',
  sort: 'sort order',
  minPrice: 'minimum price',
  maxPrice: 'maximum price',
}

function fieldSentence({ field, problem = 'invalid', limit }: ErrorReasonFacts): string {
  const words = field?.replace(/([a-z])([A-Z]|\d+)/g, '$1 $2').toLowerCase()
  const label = field && Object.hasOwn(FIELD_LABELS, field) ? FIELD_LABELS[field] : words
  const bounded = (known: string, vague: string): string => (limit === undefined ? vague : known)
  const endings: Record<FieldProblem, string> = {
    required: 'is required',
    tooShort: bounded(`must have at least ${limit} characters`, 'is too short'),
    tooLong: bounded(`can have at most ${limit} characters`, 'is too long'),
    tooLow: bounded(`must be at least ${limit}`, 'is too low'),
    tooHigh: bounded(`can be at most ${limit}`, 'is too high'),
    invalid: 'is not valid',
  }
  return `The ${label || 'value you entered'} ${endings[problem]}.`
}

function waitSentence({ retryAfterMs }: ErrorReasonFacts): string {
  const minutes = Math.ceil((retryAfterMs ?? 0) / 60_000)
  return `Too many tries. Please wait ${minutes > 1 ? `${minutes} minutes` : 'a minute'} and try again.`
}

function limitSentence(facts: ErrorReasonFacts, state: string): string {
  const { names, available, added, inCart } = facts
  const name = names?.[0] ?? 'this item'
  const limit =
    available === undefined
      ? `Not that many of ${name} ${state}.`
      : `Only ${available} of ${name} ${state}.`
  if (added === undefined) return limit
  if (inCart && !added) {
    return `${limit} Your cart ${inCart === available ? 'already' : 'still'} has ${inCart}.`
  }
  return `${limit} We added ${added || 'none'} to your cart.`
}

function leftBehindSentence({ names = [], coupon, giftCard }: ErrorReasonFacts): string {
  const left = [...names, coupon && `the coupon ${coupon}`].filter(Boolean).join(', ')
  const moved = `We could not move ${left || 'some items'} to your account's cart.`
  if (!giftCard) return moved
  return `${left ? `${moved} ` : ''}Please enter your gift card ${giftCard} again.`
}

export const SENTENCES: Record<ErrorReason, Sentence> = {
  offline: 'We cannot reach the store. Check your connection and try again.',
  storeDown: 'The store is not responding right now. Please try again in a moment.',
  tooManyTries: waitSentence,
  cancelled: 'That was cancelled.',
  notFound: 'We could not find that.',
  tooManyMatches: 'There are too many products to filter. Choose a category or search first.',
  noStockAlerts: 'This store does not send back-in-stock emails.',
  unknown: 'Something went wrong. Please try again.',

  mayHaveArrived: 'The item may have been added. Check your cart before you try again.',
  notEnoughStock: (facts) =>
    limitSentence(facts, `${facts.available === 1 ? 'is' : 'are'} in stock`),
  preorderLimit: (facts) =>
    facts.available === 0
      ? `${facts.names?.[0] ?? 'This item'} can no longer be preordered.`
      : limitSentence(facts, 'can be preordered'),
  soldOut: ({ names }) => `${names?.[0] ?? 'This item'} is sold out.`,
  itemUnavailable: ({ names }) => `${names?.[0] ?? 'This item'} is no longer available.`,
  chooseOptions: 'Choose the options for this item first.',
  itemNotInCart: 'That item is no longer in your cart.',
  emptyCart: 'Your cart is empty.',
  notCarriedOver: leftBehindSentence,
  notSaved: ({ names }) => `We could not save your change to ${names?.join(', ') || 'your cart'}.`,
  cartChanged: ({ names }) =>
    `Your cart has changed${names?.length ? `: ${names.join(', ')}` : ''}. Please check it before you pay.`,
  noDelivery: 'That delivery option is not available. Check the address, or choose another.',

  invalidCoupon: 'That coupon cannot be used on this cart. Check the code and try again.',
  expiredCoupon: 'That coupon has expired.',
  couponDisabled: 'That coupon is not on offer at the moment.',
  couponNotStarted: 'That coupon is not valid yet.',
  couponUsedUp: 'That coupon has been used up.',
  couponAlreadyUsed: 'You have already used that coupon as often as it allows.',
  couponNotForSubscriptions: 'That coupon cannot be used for subscriptions.',
  couponNotForItems: 'That coupon does not apply to the items in your cart.',
  couponNeedsQuantity: ({ minimum }) =>
    `That coupon needs ${minimum ? `at least ${minimum}` : 'more'} of the items that it applies to.`,
  couponNeedsSubtotal: ({ minimum }) =>
    `That coupon needs ${minimum ? `a subtotal of at least ${minimum}` : 'a higher subtotal'}.`,
  invalidGiftCard: 'That gift card cannot be used. Check the code and its balance.',
  expiredGiftCard: 'That gift card has expired.',
  emptyGiftCard: 'That gift card has no balance left.',

  invalidField: fieldSentence,
  malformedEmail: 'Enter an email address such as name@example.com.',

  wrongCredentials: 'The email address or password is wrong.',
  wrongCode: 'That code is wrong. Check it and try again.',
  emailTaken: 'There is already an account with this email address. Log in instead.',
  passwordResetNeeded: 'Please reset your password to log in.',
  captchaNeeded: 'Please confirm that you are not a robot, and try again.',
  loginExpired: 'This login can no longer be finished. Please start again.',
  loginCancelled: 'The login was cancelled.',
  loginUnfinished: 'This account needs another step to log in, which this page cannot do.',
  loginNotAllowed: 'The store does not allow this login. Please contact the store.',
  sessionEnded: 'You were logged in or out meanwhile. Please try again.',
  storageBlocked: 'We could not save your session. Allow cookies and site data, and try again.',
}

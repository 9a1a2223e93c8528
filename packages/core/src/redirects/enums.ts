/**
 * The sections of a site's members area. No field of a redirect request takes one: Wix
 * publishes these names but offers no redirect to the members area.
 */
export const MembersAccountSection = {
  ACCOUNT_INFO: 'ACCOUNT_INFO',
  BOOKINGS: 'BOOKINGS',
  ORDERS: 'ORDERS',
  SUBSCRIPTIONS: 'SUBSCRIPTIONS',
  EVENTS: 'EVENTS',
} as const
export type MembersAccountSection =
  (typeof MembersAccountSection)[keyof typeof MembersAccountSection]

/** Whether an `auth` redirect shows the login page (`login`) or never shows anything (`none`). */
export const Prompt = {
  login: 'login',
  none: 'none',
} as const
export type Prompt = (typeof Prompt)[keyof typeof Prompt]

/** The flow that a hosted page returns from. */
export const RedirectCallbackType = {
  UNKNOWN: 'UNKNOWN',
  LOGOUT: 'LOGOUT',
  CHECKOUT: 'CHECKOUT',
  AUTHORIZE: 'AUTHORIZE',
} as const
export type RedirectCallbackType = (typeof RedirectCallbackType)[keyof typeof RedirectCallbackType]

/** The outcome of attaching hosted pages to a site. No call here returns it. */
export const RedirectStatus = {
  UNKNOWN: 'UNKNOWN',
  SUCCESS: 'SUCCESS',
  NO_ACTION: 'NO_ACTION',
  ERROR: 'ERROR',
} as const
export type RedirectStatus = (typeof RedirectStatus)[keyof typeof RedirectStatus]

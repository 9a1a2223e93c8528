/** The kinds of caller that can cause an event or a service plugin call. */
export const IdentityType = {
  UNKNOWN: 'UNKNOWN',
  ANONYMOUS_VISITOR: 'ANONYMOUS_VISITOR',
  MEMBER: 'MEMBER',
  WIX_USER: 'WIX_USER',
  APP: 'APP',
} as const
export type IdentityType = (typeof IdentityType)[keyof typeof IdentityType]

/** Abandoned carts have the same two states. */
export const AbandonedCheckoutStatus = {
  ABANDONED: 'ABANDONED',
  RECOVERED: 'RECOVERED',
} as const
export type AbandonedCheckoutStatus =
  (typeof AbandonedCheckoutStatus)[keyof typeof AbandonedCheckoutStatus]

export const BackInStockRequestStatus = {
  UNSPECIFIED: 'UNSPECIFIED',
  RECEIVED: 'RECEIVED',
  PROCESSING: 'PROCESSING',
  NOTIFICATION_SENT: 'NOTIFICATION_SENT',
  FAILED: 'FAILED',
} as const
export type BackInStockRequestStatus =
  (typeof BackInStockRequestStatus)[keyof typeof BackInStockRequestStatus]

/** Where the present stands against a rule's `activeTimeInfo`. `PENDING` has yet to start. */
export const DiscountRuleStatus = {
  LIVE: 'LIVE',
  EXPIRED: 'EXPIRED',
  PENDING: 'PENDING',
} as const
export type DiscountRuleStatus = (typeof DiscountRuleStatus)[keyof typeof DiscountRuleStatus]

/** What a condition on a shipping rate measures. */
export const ShippingRuleType = {
  BY_TOTAL_WEIGHT: 'BY_TOTAL_WEIGHT',
  BY_TOTAL_PRICE: 'BY_TOTAL_PRICE',
  BY_TOTAL_QUANTITY: 'BY_TOTAL_QUANTITY',
} as const
export type ShippingRuleType = (typeof ShippingRuleType)[keyof typeof ShippingRuleType]

/** Whether a handling fee is an amount, or a share of the shipping price. */
export const CalculationType = {
  FIXED: 'FIXED',
  PERCENTAGE: 'PERCENTAGE',
} as const
export type CalculationType = (typeof CalculationType)[keyof typeof CalculationType]

// Wix publishes the rest beside its events, but no documented payload field holds one.

/** An order's `FulfillmentStatus`, and the one more state that its fulfillments can have. */
export const FulfillmentStatusWithCanceled = {
  NOT_FULFILLED: 'NOT_FULFILLED',
  FULFILLED: 'FULFILLED',
  PARTIALLY_FULFILLED: 'PARTIALLY_FULFILLED',
  CANCELED: 'CANCELED',
} as const
export type FulfillmentStatusWithCanceled =
  (typeof FulfillmentStatusWithCanceled)[keyof typeof FulfillmentStatusWithCanceled]

/** Whether a part of the totals is worked out again or taken from the last calculation. */
export const CalculationBehavior = {
  RECALCULATE: 'RECALCULATE',
  REUSE_LAST: 'REUSE_LAST',
} as const
export type CalculationBehavior = (typeof CalculationBehavior)[keyof typeof CalculationBehavior]

/** Which setting made a tax use a manual rate. */
export const ManualCalculationReason = {
  GLOBAL_SETTING_TO_MANUAL: 'GLOBAL_SETTING_TO_MANUAL',
  REGION_SETTING_TO_MANUAL: 'REGION_SETTING_TO_MANUAL',
} as const
export type ManualCalculationReason =
  (typeof ManualCalculationReason)[keyof typeof ManualCalculationReason]

export const TipType = {
  UNKNOWN_TIP_TYPE: 'UNKNOWN_TIP_TYPE',
  PERCENTAGE: 'PERCENTAGE',
  AMOUNT: 'AMOUNT',
  CUSTOM: 'CUSTOM',
} as const
export type TipType = (typeof TipType)[keyof typeof TipType]

/** Where an order was entered. An order's own `channelInfo` has a `ChannelType`. */
export const OrderSource = {
  UNKNOWN_SOURCE: 'UNKNOWN_SOURCE',
  POS: 'POS',
  WEB: 'WEB',
  DASHBOARD: 'DASHBOARD',
} as const
export type OrderSource = (typeof OrderSource)[keyof typeof OrderSource]

export const SiteStatus = {
  UNKNOWN: 'UNKNOWN',
  ENABLED: 'ENABLED',
  DISABLED: 'DISABLED',
  PENDING: 'PENDING',
  DEMO: 'DEMO',
} as const
export type SiteStatus = (typeof SiteStatus)[keyof typeof SiteStatus]

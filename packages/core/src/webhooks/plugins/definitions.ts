/** For each plugin, the path suffix of each method, and the status of each error it may answer. */
export const PLUGINS = {
  ECOM_ADDITIONAL_FEES: { paths: { calculateAdditionalFees: '/v1/calculate-additional-fees' } },
  ECOM_CATALOG: { paths: { getCatalogItems: '/get-catalog-items' } },
  ECOM_DISCOUNTS_TRIGGER: {
    paths: { listTriggers: '/v1/list-triggers', getEligibleTriggers: '/v1/get-eligible-triggers' },
  },
  ECOM_DISCOUNTS: {
    paths: { getEligibleDiscounts: '/v1/eligible-discounts' },
    errors: {
      ERROR_COUPON_DOES_NOT_EXIST: 404,
      ERROR_COUPON_HAS_EXPIRED: 428,
      ERROR_COUPON_IS_DISABLED: 428,
      ERROR_COUPON_IS_NOT_ACTIVE_YET: 428,
      ERROR_COUPON_LIMIT_PER_CUSTOMER_EXCEEDED: 428,
      ERROR_COUPON_USAGE_EXCEEDED: 428,
    },
  },
  GIFT_CARDS_PROVIDER: {
    paths: { getBalance: '/v1/balance', redeem: '/v1/redeem', _void: '/v1/void' },
    errors: {
      CURRENCY_NOT_SUPPORTED: 400,
      GIFT_CARD_NOT_FOUND: 404,
      TRANSACTION_NOT_FOUND: 404,
      ALREADY_REDEEMED: 409,
      ALREADY_VOIDED: 409,
      GIFT_CARD_DISABLED: 428,
      GIFT_CARD_EXPIRED: 428,
      INSUFFICIENT_FUNDS: 428,
      MISSING_CURRENCY: 428,
    },
  },
  ECOM_INVENTORY: {
    paths: { decrementAvailability: '/v1/decrement', incrementAvailability: '/v1/increment' },
    errors: { DECREMENT_NOT_POSSIBLE: 428, INCREMENT_NOT_POSSIBLE: 428 },
  },
  ECOM_MEMBERSHIPS: {
    paths: {
      listEligibleMemberships: '/v1/list-eligible-memberships',
      listExistingMemberships: '/v1/list-existing-memberships',
      listPurchasablePlans: '/v1/list-purchasable-plans',
      chargeMembership: '/v1/charge-membership',
      getMembershipVoidability: '/v1/get-voidability',
      voidMembershipCharge: '/v1/void-membership-charge',
    },
    errors: {
      INVALID_SELECTION: 400,
      MEMBERSHIP_DOES_NOT_APPLY_TO_ITEM: 400,
      TRANSACTION_NOT_FOUND: 404,
      MEMBERSHIP_ALREADY_CHARGED: 409,
      TRANSACTION_ALREADY_VOIDED: 409,
      INSUFFICIENT_BALANCE: 428,
      MEMBERSHIP_CANNOT_BE_CHARGED: 428,
      TRANSACTION_CANNOT_BE_VOIDED: 428,
    },
  },
  ECOM_PAYMENT_SETTINGS: { paths: { getPaymentSettings: '/v1/payment-settings' } },
  ECOM_RECOMMENDATIONS_PROVIDER: {
    paths: { getRecommendations: '/v1/get-recommendations' },
    errors: { ALGORITHM_NOT_SUPPORTED: 400, ITEM_APP_ID_NOT_SUPPORTED: 400 },
  },
  ECOM_SHIPPING_RATES: {
    paths: { getShippingRates: '/v1/getRates' },
    errors: {
      GENERIC_ERROR: 400,
      PARTIAL_ADDRESS: 400,
      INVALID_POSTAL_CODE: 400,
      MISSING_POSTAL_CODE: 400,
    },
  },
  TAX_CALCULATION_PROVIDER: { paths: { calculateTax: '/v1/calculate-tax' } },
  ECOM_VALIDATIONS: { paths: { getValidationViolations: '/v1/get-violations' } },
} as const

export interface PluginDefinition {
  paths: Record<string, string>
  errors?: Record<string, number>
}

type Plugins = typeof PLUGINS

/** The component type of a service plugin. */
export type ServicePluginType = keyof Plugins

export type MethodName<Type extends ServicePluginType> = keyof Plugins[Type]['paths']

/** The error codes that Wix declares, for one plugin or for all. */
export type ServicePluginErrorCode<Type extends ServicePluginType = ServicePluginType> =
  Type extends unknown
    ? Plugins[Type] extends { errors: infer Errors }
      ? keyof Errors
      : never
    : never

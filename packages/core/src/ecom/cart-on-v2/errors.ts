import { HandcartError, isHandcartError } from '../../errors/error'
import type { CartV2Violation } from '../types/cart-v2-summary'
import type { CalculationErrors, Totals, Violation } from '../types/totals'

/** By V2's code, or for a coupon that exists by V2's reason. */
const V1_CODES: Partial<Record<string, string>> = {
  CURRENT_CART_NOT_FOUND: 'OWNED_CART_NOT_FOUND',
  CART_NOT_FOUND: 'OWNED_CART_NOT_FOUND',
  DELIVERY_METHOD_NOT_FOUND: 'SELECTED_CARRIER_SERVICE_OPTION_NOT_FOUND',
  INVALID_COUPON_CODE: 'ERROR_COUPON_DOES_NOT_EXIST',
  EXPIRED: 'ERROR_COUPON_HAS_EXPIRED',
  DISABLED: 'ERROR_COUPON_IS_DISABLED',
  INACTIVE: 'ERROR_COUPON_IS_NOT_ACTIVE_YET',
  MAX_USAGE_EXCEEDED: 'ERROR_COUPON_USAGE_EXCEEDED',
  MAX_USAGE_PER_CUSTOMER_EXCEEDED: 'ERROR_COUPON_LIMIT_PER_CUSTOMER_EXCEEDED',
}

const ERROR_FIELDS = {
  DELIVERY: 'generalShippingCalculationError',
  DISCOUNT: 'couponCalculationError',
  TAX: 'taxCalculationError',
  GIFT_CARD: 'giftCardCalculationError',
  MEMBERSHIP: 'membershipError',
  GLOBAL: undefined,
  LINE_ITEM: undefined,
} as const

export function v1Code(error: unknown): string | undefined {
  if (!isHandcartError(error)) return undefined
  const reason = error.details?.applicationError?.data?.reason
  return V1_CODES[String(error.code === 'INVALID_COUPON_STATUS' ? reason : error.code)]
}

/** Throws the error again, under V1's code if V1 had one for it. */
export function throwAsV1(error: unknown): never {
  const code = v1Code(error)
  if (!code || !isHandcartError(error)) throw error
  const details = {
    ...error.details,
    applicationError: { ...error.details?.applicationError, code },
  }
  throw new HandcartError(error.kind, error.message, { ...error, code, details, cause: error })
}

/** For a step that only improves on an edit that has been made, and so must not fail it. */
export function ignoreFailure(error: unknown): undefined {
  if (!isHandcartError(error)) throw error
  return undefined
}

/** Sorts V2's violations into V1's two lists. */
export function toProblems(
  found: CartV2Violation[] = [],
): Pick<Totals, 'calculationErrors' | 'violations'> {
  // V1 shows stock on the lines, and does not expect an address before checkout.
  const unreported = ['EMPTY_CART', 'LINE_ITEMS_OUT_OF_STOCK', 'MISSING_DELIVERY_ADDRESS']
  if (found.some(({ code }) => code === 'MISSING_DELIVERY_ADDRESS')) {
    unreported.push('MISSING_DELIVERY_METHOD')
  }
  const violations: Violation[] = []
  const orderValidationErrors: CalculationErrors['orderValidationErrors'] = []
  const calculationErrors: CalculationErrors = { orderValidationErrors }
  for (const { code, scope = 'GLOBAL', severity, description, customValidationData } of found) {
    if (unreported.includes(code ?? '')) continue
    const field = ERROR_FIELDS[scope]
    if (code === 'CUSTOM_VALIDATION')
      violations.push({ severity, description, ...customValidationData })
    else if (field) calculationErrors[field] ??= { applicationError: { code, description } }
    else orderValidationErrors.push({ code, description })
  }
  return { calculationErrors, violations }
}

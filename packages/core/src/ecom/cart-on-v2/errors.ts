import { HandcartError, isHandcartError } from '../../errors/error'
import type { CartV2Violation } from '../types/cart-v2-summary'
import type { CalculationErrors, Totals, Violation } from '../types/totals'

/** V1's codes by V2's. The code of a coupon or gift card that exists is followed by its reason. */
export type V1Codes = Partial<Record<string, string>>

const V1_CODES: V1Codes = {
  DELIVERY_METHOD_NOT_FOUND: 'SELECTED_CARRIER_SERVICE_OPTION_NOT_FOUND',
  INVALID_COUPON_CODE: 'ERROR_COUPON_DOES_NOT_EXIST',
  'INVALID_COUPON_STATUS EXPIRED': 'ERROR_COUPON_HAS_EXPIRED',
  'INVALID_COUPON_STATUS DISABLED': 'ERROR_COUPON_IS_DISABLED',
  'INVALID_COUPON_STATUS INACTIVE': 'ERROR_COUPON_IS_NOT_ACTIVE_YET',
  'INVALID_COUPON_STATUS MAX_USAGE_EXCEEDED': 'ERROR_COUPON_USAGE_EXCEEDED',
  'INVALID_COUPON_STATUS MAX_USAGE_PER_CUSTOMER_EXCEEDED':
    'ERROR_COUPON_LIMIT_PER_CUSTOMER_EXCEEDED',
  'INVALID_COUPON_STATUS MIN_SUBTOTAL_NOT_REACHED': 'ERROR_INVALID_SUBTOTAL',
  INVALID_GIFT_CARD_CODE: 'GIFT_CARD_NOT_FOUND',
  'INVALID_GIFT_CARD_STATUS EMPTY_BALANCE': 'GIFT_CARD_IS_EMPTY',
  'INVALID_GIFT_CARD_STATUS DISABLED': 'GIFT_CARD_DISABLED',
  'INVALID_GIFT_CARD_STATUS EXPIRED': 'GIFT_CARD_EXPIRED',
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

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return isHandcartError(error) && codes.includes(error.code ?? '')
}

/** Gives a handler that throws an error again, under V1's code if V1 had one for it. */
export function throwingAsV1(ownCodes: V1Codes): (error: unknown) => never {
  return (error) => {
    if (!isHandcartError(error)) throw error
    const applicationError = error.details?.applicationError
    const codes = { ...V1_CODES, ...ownCodes }
    const code = codes[`${error.code} ${applicationError?.data?.reason}`] ?? codes[`${error.code}`]
    if (!applicationError || !code) throw error
    const details = { ...error.details, applicationError: { ...applicationError, code } }
    const status = code.endsWith('CART_NOT_FOUND') ? 404 : error.status
    const facts = { ...error, status, code, details, cause: error }
    throw new HandcartError(error.kind, error.message, facts)
  }
}

/** What V1 refused and V2 would accept, in the form of Wix's own refusals. */
export function refusalOfV1(code: string, description: string): HandcartError {
  const details = { applicationError: { code, description } }
  return new HandcartError('application', description, { status: 428, code, details })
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

import type { CartV2Violation } from '../../ecom/types/cart-v2-summary'
import type { ErrorDetails } from '../../errors/error'
import type { FieldViolation, ViolatedRule } from '../../errors/violations'
import type { ErrorReason, ErrorReasonFacts, FieldProblem } from './types'

const PROBLEMS: Partial<Record<ViolatedRule, FieldProblem>> = {
  REQUIRED_FIELD: 'required',
  MIN_LENGTH: 'tooShort',
  MAX_LENGTH: 'tooLong',
  MIN: 'tooLow',
  DECIMAL_GTE: 'tooLow',
  MAX: 'tooHigh',
  DECIMAL_LTE: 'tooHigh',
}

/** The first field that Wix rejected. A form shows one thing to mend at a time. */
export function fieldFacts(details?: ErrorDetails): ErrorReasonFacts | undefined {
  const violations = details?.validationError?.fieldViolations
  const violation: Partial<FieldViolation> | undefined = violations?.[0]
  if (!Array.isArray(violations) || !violation) return undefined
  const { violatedRule, data } = violation
  // The last name in a path such as `profile.phones[0]`, in camel case.
  const field = String(violation.field ?? '')
    .match(/([a-z]\w*)(\[\d+\])*$/i)?.[1]
    ?.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())
  if (data?.type === 'EMAIL') return { reason: 'malformedEmail', field }
  const problem = (violatedRule && PROBLEMS[violatedRule]) ?? 'invalid'
  const limit = Number(data?.threshold ?? Number.NaN)
  return { reason: 'invalidField', field, problem, limit: Number.isNaN(limit) ? undefined : limit }
}

/** What the cart store says of a line that it cannot have. */
interface Shortage {
  name?: string
  available?: number
  arrived?: number
  inCart?: number
  preorder?: boolean
  removed?: boolean
}

/** A call made without the cart store has only Wix's own figures. */
function shortageOf(details: ErrorDetails): Shortage | undefined {
  const own = (details.stock ?? (details.lines as Shortage[] | undefined)?.[0]) as Shortage
  const items = details.applicationError?.data?.invalidItems as { availableQuantity?: number }[]
  const available = items?.[0]?.availableQuantity
  return own ?? (available === undefined ? undefined : { available })
}

function shortageReason({ available, preorder, removed }: Shortage): ErrorReason {
  if (removed) return 'itemUnavailable'
  if (preorder) return 'preorderLimit'
  return available === 0 ? 'soldOut' : 'notEnoughStock'
}

function couponMinimum(details: ErrorDetails): string | undefined {
  const data: CartV2Violation['invalidCouponStatusData'] = details.applicationError?.data
  const subtotal = data?.minSubtotalNotReachedDetails?.requiredMinimumSubtotal
  const quantity = data?.minLineItemQuantityNotReachedDetails?.requiredMinimumQuantity
  return subtotal?.convertedAmount || subtotal?.amount || quantity?.toString()
}

/** Narrows the reason that a code gives, and adds the figures, from the error's details. */
export function detailedFacts(reason: ErrorReason, details: ErrorDetails = {}): ErrorReasonFacts {
  if (reason === 'notCarriedOver' || reason === 'notSaved' || reason === 'cartChanged') {
    const { names, coupon, giftCard } = details as Partial<ErrorReasonFacts>
    return { reason, names, coupon, giftCard }
  }
  if (reason.startsWith('couponNeeds')) return { reason, minimum: couponMinimum(details) }
  if (reason !== 'notEnoughStock' && reason !== 'itemUnavailable') return { reason }
  if (details.needsVariant) return { reason: 'chooseOptions' }
  const shortage = shortageOf(details)
  if (!shortage) return { reason }
  const { name, available, arrived, inCart } = shortage
  return {
    reason: shortageReason(shortage),
    names: name ? [name] : undefined,
    available,
    // Checkout reports its short lines in the same form, but it adds nothing.
    added: details.stock ? arrived : undefined,
    inCart,
  }
}

/**
 * What went wrong, for programs to branch on.
 *
 * - `validation`: the platform rejected fields of the request.
 * - `application`: a business rule said no; `code` names it.
 * - `client`: any other 4xx answer.
 * - `system`: a 5xx answer, or one that cannot be read.
 * - `network`, `timeout`: no whole answer came. A write may still have taken effect.
 * - `auth`: tokens could not be had, or a sign-in step failed.
 * - `usage`: the call or an option is wrong. Nothing was sent.
 */
export type HandcartErrorKind =
  'validation' | 'application' | 'client' | 'system' | 'network' | 'timeout' | 'auth' | 'usage'

/** One rule that a request field broke. */
export interface FieldViolation {
  field: string
  description: string
  violatedRule?: ViolatedRule
  ruleName?: string
  data?: Record<string, unknown>
}

/** The kinds of rule that a {@link FieldViolation} can name. */
export const ViolatedRule = {
  VALIDATION: 'VALIDATION',
  OTHER: 'OTHER',
  MAX: 'MAX',
  MIN: 'MIN',
  MAX_LENGTH: 'MAX_LENGTH',
  MIN_LENGTH: 'MIN_LENGTH',
  MAX_SIZE: 'MAX_SIZE',
  MIN_SIZE: 'MIN_SIZE',
  FORMAT: 'FORMAT',
  DECIMAL_LTE: 'DECIMAL_LTE',
  DECIMAL_GTE: 'DECIMAL_GTE',
  DECIMAL_LT: 'DECIMAL_LT',
  DECIMAL_GT: 'DECIMAL_GT',
  DECIMAL_MAX_SCALE: 'DECIMAL_MAX_SCALE',
  INVALID_ENUM_VALUE: 'INVALID_ENUM_VALUE',
  REQUIRED_FIELD: 'REQUIRED_FIELD',
  FIELD_NOT_ALLOWED: 'FIELD_NOT_ALLOWED',
  ONE_OF_ALIGNMENT: 'ONE_OF_ALIGNMENT',
  EXACT_LENGTH: 'EXACT_LENGTH',
  EXACT_SIZE: 'EXACT_SIZE',
  REQUIRED_ONE_OF_FIELD: 'REQUIRED_ONE_OF_FIELD',
} as const
export type ViolatedRule = (typeof ViolatedRule)[keyof typeof ViolatedRule]

/** The platform's `details` object, or the facts behind an error that Handcart raised itself. */
export interface ErrorDetails {
  applicationError?: { code?: string; description?: string; data?: Record<string, unknown> }
  validationError?: { fieldViolations?: FieldViolation[] }
  [fact: string]: unknown
}

/** The facts that an error carries where they are known. */
export interface ErrorFacts {
  /** The HTTP status of the answer. */
  status?: number
  /** The platform's error code or one of Handcart's own, always as a string. */
  code?: string
  /** The id to quote to the platform's support. */
  requestId?: string
  /** How long the platform asked callers to wait. */
  retryAfterMs?: number
  details?: ErrorDetails
  cause?: unknown
}

/** Every failure of a Handcart call. An abort is not one: it rejects with the signal's reason. */
export class HandcartError extends Error {
  override readonly name = 'HandcartError'
  declare readonly kind: HandcartErrorKind
  /** The HTTP status of the answer. */
  declare readonly status?: number
  /** The platform's error code or one of Handcart's own, always as a string. */
  declare readonly code?: string
  /** The id to quote to the platform's support. */
  declare readonly requestId?: string
  /** How long the platform asked callers to wait. */
  declare readonly retryAfterMs?: number
  declare readonly details?: ErrorDetails

  constructor(kind: HandcartErrorKind, message: string, facts: ErrorFacts = {}) {
    super(message)
    // Named one by one, so that another error can be passed as `facts`.
    const { status, code, requestId, retryAfterMs, details, cause } = facts
    const known = Object.entries({ kind, status, code, requestId, retryAfterMs, details, cause })
    Object.assign(this, Object.fromEntries(known.filter(([, value]) => value !== undefined)))
  }
}

/** Unlike `instanceof`, this also recognises errors from a second copy of the package. */
export function isHandcartError(value: unknown): value is HandcartError {
  return (value as Error | undefined)?.name === 'HandcartError'
}

export function usageError(message: string): HandcartError {
  return new HandcartError('usage', message)
}

/** True when the platform gave no verdict, so that the same request may succeed later. */
export function isOutage(error: unknown): boolean {
  if (!isHandcartError(error)) return false
  const { kind, status = 0 } = error
  return /network|timeout|system/.test(kind) || status === 408 || status === 429 || status >= 500
}

/** Refuses an option or argument that is not a non-empty string. */
export function requireText(value: unknown, name: string): asserts value is string {
  if (typeof value !== 'string' || !value.trim()) {
    throw usageError(`${name} must be a non-empty string`)
  }
}

/** A misspelt option would otherwise be ignored, and its default used in silence. */
export function refuseUnknown(options: object | undefined, known: string): void {
  const names = known.split(', ')
  const unknown = Object.keys({ ...options }).find((name) => !names.includes(name))
  if (unknown) throw usageError(`"${unknown}" is no option here. The options are: ${known}`)
}

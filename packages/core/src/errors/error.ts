import type { FieldViolation } from './violations'

/**
 * What went wrong, for programs to branch on.
 *
 * - `validation`: Wix rejected fields of the request.
 * - `application`: a business rule said no; `code` names it.
 * - `client`: any other 4xx response.
 * - `system`: a 5xx response, or one that cannot be read.
 * - `network`, `timeout`: no complete response arrived. A write may still have taken effect.
 * - `auth`: no token could be obtained, or a sign-in step failed.
 * - `usage`: the call or an option is wrong. Nothing was sent.
 */
export type HandcartErrorKind =
  'validation' | 'application' | 'client' | 'system' | 'network' | 'timeout' | 'auth' | 'usage'

/** Wix's `details` object, or the facts behind an error that Handcart raised itself. */
export interface ErrorDetails {
  applicationError?: { code?: string; description?: string; data?: Record<string, unknown> }
  validationError?: { fieldViolations?: FieldViolation[] }
  [fact: string]: unknown
}

/** The facts that an error carries where they are known. */
export interface ErrorFacts {
  /** The HTTP status of the response. */
  status?: number
  /** Wix's error code or one of Handcart's own, always as a string. */
  code?: string
  /** The id to quote to Wix's support. */
  requestId?: string
  /** How long Wix asked callers to wait. */
  retryAfterMs?: number
  details?: ErrorDetails
  cause?: unknown
}

/** Every failure of a Handcart call. An abort is not one: it rejects with the signal's reason. */
export class HandcartError extends Error {
  override readonly name = 'HandcartError'
  declare readonly kind: HandcartErrorKind
  /** The HTTP status of the response. */
  declare readonly status?: number
  /** Wix's error code or one of Handcart's own, always as a string. */
  declare readonly code?: string
  /** The id to quote to Wix's support. */
  declare readonly requestId?: string
  /** How long Wix asked callers to wait. */
  declare readonly retryAfterMs?: number
  declare readonly details?: ErrorDetails

  /** An app can end up with two copies of the package, such as its ESM and CommonJS builds. */
  static override [Symbol.hasInstance](this: unknown, value: unknown): boolean {
    // biome-ignore-start lint/complexity/noThisInStatic: a subclass matches its own instances only
    if (this === HandcartError) return isHandcartError(value)
    return super[Symbol.hasInstance](value)
    // biome-ignore-end lint/complexity/noThisInStatic: see above
  }

  constructor(kind: HandcartErrorKind, message: string, facts: ErrorFacts = {}) {
    super(message)
    // Named one by one, so that another error can be passed as `facts`.
    const { status, code, requestId, retryAfterMs, details, cause } = facts
    const known = Object.entries({ kind, status, code, requestId, retryAfterMs, details, cause })
    Object.assign(this, Object.fromEntries(known.filter(([, value]) => value !== undefined)))
  }
}

/** Also recognises errors from a second copy of the package. */
export function isHandcartError(value: unknown): value is HandcartError {
  return (value as Error | undefined)?.name === 'HandcartError'
}

export function usageError(message: string): HandcartError {
  return new HandcartError('usage', message)
}

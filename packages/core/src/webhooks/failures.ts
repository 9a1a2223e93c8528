import {
  type ErrorFacts,
  HandcartError,
  type HandcartErrorKind,
  isHandcartError,
} from '../errors/error'

/** Each way that receiving can fail: the error's kind, and the status that `handle` answers. */
const FAILURES = {
  // Anything but 200 would have Wix retry for two days.
  UNEXPECTED_EVENT_TYPE: ['application', 200],
  MALFORMED_PAYLOAD: ['validation', 400],
  INVALID_TOKEN: ['auth', 401],
  EVENT_TOO_OLD: ['auth', 401],
  UNKNOWN_PLUGIN_PATH: ['client', 404],
  METHOD_NOT_ALLOWED: ['client', 405],
  DELIVERY_IN_PROGRESS: ['client', 409],
  BODY_TOO_LARGE: ['client', 413],
  HANDLER_FAILED: ['system', 500],
  STORE_FAILED: ['system', 500],
  PLUGIN_NOT_IMPLEMENTED: ['usage', 501],
} as const satisfies Record<string, [HandcartErrorKind, number]>

/** The code of jose's error. */
export const WRONG_SIGNATURE = 'ERR_JWS_SIGNATURE_VERIFICATION_FAILED'

type FailureCode = keyof typeof FAILURES

export function receiverError(
  code: FailureCode,
  message: string,
  facts?: ErrorFacts,
): HandcartError {
  const [kind, status] = FAILURES[code]
  return new HandcartError(kind, message, { ...facts, code, status })
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error
    ? thrown.message
    : typeof thrown === 'string'
      ? thrown
      : 'see cause'
}

export function toHandcartError(thrown: unknown): HandcartError {
  if (isHandcartError(thrown)) return thrown
  return new HandcartError('system', messageOf(thrown), { cause: thrown })
}

/** The body is empty, so that a stranger learns nothing from it. */
export function answerFor({ status = 500 }: HandcartError): Response {
  return new Response(null, { status, headers: status === 405 ? { allow: 'POST' } : {} })
}

export function requirePost({ method }: Request): void {
  if (method !== 'POST') throw receiverError('METHOD_NOT_ALLOWED', 'Only POST is allowed')
}

import { isHandcartError } from './error'

/** How the token endpoint, which has no envelope, names its refusals (RFC 6749 section 5.2). */
const OAUTH_ERROR = /^(invalid|unauthorized|unsupported)_/

/** True for no response, a 408, a 429 or a 5xx: the same request may succeed later. */
export function isOutage(error: unknown): boolean {
  if (!isHandcartError(error)) return false
  const { kind, status = 0 } = error
  return /network|timeout|system/.test(kind) || status === 408 || status === 429 || status >= 500
}

/**
 * True when Wix itself said no: a 4xx with its error envelope (`details`, even if empty)
 * or with an OAuth error. A gateway or firewall on the way sends neither. Nothing may be
 * discarded, such as a session or a guest's cart, because of any other failure.
 */
export function isRefusal(error: unknown): boolean {
  if (!isHandcartError(error) || !error.status || isOutage(error)) return false
  return !!error.details || (error.kind === 'auth' && OAUTH_ERROR.test(error.code ?? ''))
}

/** True for an outage, and for a response that may come from a gateway. Neither is Wix's decision. */
export function isInconclusive(error: unknown): boolean {
  return isOutage(error) || (isHandcartError(error) && !!error.status && !isRefusal(error))
}

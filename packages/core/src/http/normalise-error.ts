import { type ErrorDetails, HandcartError, type HandcartErrorKind } from '../errors/error'
import { parseJson } from '../values/json'
import type { Answer, Call } from './types'

interface ErrorBody {
  message?: unknown
  code?: unknown
  /** The token endpoint names its errors as OAuth does. */
  error?: unknown
  details?: ErrorDetails
}

export const SYSTEM_ERROR = 'System error occurred'

export function requestIdOf(response?: Response): string | undefined {
  return response?.headers.get('x-wix-request-id') ?? undefined
}

function asText(value: unknown): string | undefined {
  return (/string|number/.test(typeof value) && String(value)) || undefined
}

function retryAfterMs({ headers }: Response): number | undefined {
  const header = headers.get('retry-after') ?? ''
  // A date is on the server's clock, so compare it with the server's own time.
  const ms = /^[\d.]+$/.test(header)
    ? +header * 1000
    : Date.parse(header) - Date.parse(headers.get('date') ?? '')
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0)
}

function kindAndMessage(response: Response, body: ErrorBody): [HandcartErrorKind, string] {
  const { status } = response
  const statusText = response.statusText || `HTTP ${status}`
  const { validationError, applicationError } = body.details ?? {}
  const violations = validationError?.fieldViolations
  // Servers often repeat one text as message and description; a set keeps one copy.
  const join = (...parts: unknown[]): string =>
    [...new Set(parts.map(asText))].filter(Boolean).join(': ')

  if (Array.isArray(violations) && violations.length) {
    const fields = violations
      .map((violation) => [asText(violation?.field) ?? '', asText(violation?.description) ?? ''])
      .sort(([a = ''], [b = '']) => a.localeCompare(b))
      .map(([field, description]) => `"${field}" ${description}`)
    return ['validation', `INVALID_ARGUMENT: ${fields.join(', ')}`]
  }
  if (applicationError) {
    return ['application', join(body.message, applicationError.description) || statusText]
  }
  if (status >= 400 && status < 500) return ['client', join(body.message, statusText)]
  const id = requestIdOf(response)
  const cause = asText(body.message) ?? statusText
  return ['system', `${SYSTEM_ERROR}: ${cause}${id ? ` (request id ${id})` : ''}`]
}

/** Turns a failed response into an error. `redact` removes secrets that the server echoed. */
export function normaliseError(
  { response, text }: Answer,
  redact: (text: string) => string,
  describeFailure?: Call['describeFailure'],
): HandcartError {
  const parsed = parseJson<ErrorBody>(text, (key, value) =>
    typeof value === 'string' && key !== 'field' ? redact(value) : value,
  )
  const body = parsed ?? {}
  const { details } = body
  const [kind, message] =
    describeFailure?.(response, (parsed ? JSON.stringify(parsed) : redact(text)).slice(0, 500)) ??
    kindAndMessage(response, body)
  return new HandcartError(kind, message, {
    status: response.status,
    code:
      asText(details?.applicationError?.code ?? body.code ?? body.error) ??
      (kind === 'client' ? String(response.status) : undefined),
    requestId: requestIdOf(response),
    retryAfterMs: retryAfterMs(response),
    // Some gateways have `details` too, as a text or a list.
    details:
      typeof details === 'object' && !Array.isArray(details) ? (details ?? undefined) : undefined,
  })
}

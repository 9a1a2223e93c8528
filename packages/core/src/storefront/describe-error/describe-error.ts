import { type HandcartError, isHandcartError } from '../../errors/error'
import { isInconclusive } from '../../errors/outage'
import { reasonOfCode } from './codes'
import { detailedFacts, fieldFacts } from './facts'
import { SENTENCES } from './sentences'
import type { ErrorDescription, ErrorMessages, ErrorReasonFacts } from './types'

/** The code of a sign-in step that met an outage. Its cause, where it has one, says which. */
const UNAVAILABLE = 'unavailable'

/** What is read from a failed login's result, and from errors that are not ours. */
interface Failure {
  name?: string
  loginState?: string
  errorCode?: string
  code?: string
  state?: string
  startAgain?: boolean
  cause?: unknown
}

function factsOfStatus(error: HandcartError): ErrorReasonFacts {
  const { kind, status, retryAfterMs, details } = error
  if (kind === 'usage' && typeof details?.field === 'string') {
    const { field, problem = 'invalid', limit } = details as Partial<ErrorReasonFacts>
    return { reason: 'invalidField', field, problem, limit }
  }
  if (status === 429) return { reason: 'tooManyTries', retryAfterMs }
  if (kind === 'network') return { reason: 'offline' }
  if (isInconclusive(error)) return { reason: 'storeDown' }
  return { reason: status === 404 ? 'notFound' : 'unknown' }
}

/** A sign-in step gives a broad code of its own, and keeps Wix's error as its cause. */
function factsOfCode(code = '', error?: HandcartError, cause?: unknown): ErrorReasonFacts {
  const original = isHandcartError(cause) ? cause : undefined
  const details = error?.details ?? original?.details
  const reason = reasonOfCode(code, details)
  // A login that must start again stays that, whatever Wix disliked about its fields.
  const field = reason !== 'loginExpired' && fieldFacts(details)
  if (field) return field
  if (reason) return detailedFacts(reason, details)
  if (original) return factsOf(original)
  if (code === UNAVAILABLE) return { reason: 'storeDown' }
  return error ? factsOfStatus(error) : { reason: 'unknown' }
}

function factsOf(failure: unknown): ErrorReasonFacts {
  if (typeof failure === 'string') return factsOfCode(failure)
  if (isHandcartError(failure)) return factsOfCode(failure.code, failure, failure.cause)
  const { name, loginState, errorCode, code, state, startAgain, cause }: Failure = Object(failure)
  if (loginState === 'FAILURE') {
    if (startAgain) return { reason: 'loginExpired' }
    return state && !errorCode
      ? { reason: 'loginUnfinished' }
      : factsOfCode(code ?? errorCode, undefined, cause)
  }
  if (name === 'TimeoutError') return { reason: 'storeDown' }
  return { reason: name === 'AbortError' ? 'cancelled' : 'unknown' }
}

/**
 * Turns any failure into a stable reason and a sentence for a shopper. It takes whatever was
 * thrown, a login's `FAILURE` result, or the `login_error` code of a session handler. The sentence
 * never quotes the error's own `message`, which is written for developers.
 *
 * @param messages Sentences of your own, by reason, to reword or translate.
 * @example
 * ```ts
 * await cart.add(item).catch((error) => show(describeError(error).text))
 * describeError(error, { soldOut: ({ names }) => `${names?.[0] ?? 'Cet article'} est épuisé.` })
 * ```
 */
export function describeError(error: unknown, messages?: ErrorMessages): ErrorDescription {
  return describeFacts(factsOf(error), messages)
}

export function describeFacts(given: ErrorReasonFacts, messages?: ErrorMessages): ErrorDescription {
  const known = Object.entries(given).filter(([, value]) => value !== undefined)
  const facts = Object.fromEntries(known) as unknown as ErrorReasonFacts
  const own = messages?.[facts.reason]
  const standard = SENTENCES[facts.reason]
  const text =
    (typeof own === 'function' ? own(facts) : own) ??
    (typeof standard === 'function' ? standard(facts) : standard)
  return { ...facts, text }
}

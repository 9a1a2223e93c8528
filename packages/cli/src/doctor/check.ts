import { type HandcartError, isHandcartError } from '@handcart/core'

/** Resolves to a remark when it passes, and throws when it fails or is skipped. */
export type Check = () => Promise<string>

export type Verdict = 'pass' | 'fail' | 'skip'

export interface Outcome {
  verdict: Verdict
  remark: string
}

export const INTERRUPTED: Outcome = { verdict: 'skip', remark: 'interrupted' }

class Skipped extends Error {}

/** Ends a check that cannot tell either way. */
export function skip(reason: string): never {
  throw new Skipped(reason)
}

/** Gives what an earlier check found, and skips this one when that is missing. */
export function need<Value>(value: Value | undefined, what: string): Value {
  return value ?? skip(`needs ${what}`)
}

/** Resolves to Wix's refusal of a call, or to `undefined` if the call succeeded. */
export async function refusalOf(call: Promise<unknown>): Promise<HandcartError | undefined> {
  try {
    await call
    return undefined
  } catch (error) {
    if (isHandcartError(error) && isRefusal(error.status)) return error
    throw error
  }
}

/** True for a status that judges the request, as a timeout, a rate limit or an outage does not. */
export function isRefusal(status = 0): boolean {
  return status >= 400 && status < 500 && status !== 408 && status !== 429
}

/** An answer's status and code, such as `404 CART_NOT_FOUND`. */
export function describeAnswer({ status, code }: HandcartError): string {
  return [...new Set([String(status ?? ''), code])].filter(Boolean).join(' ')
}

function describeFailure(error: unknown): string {
  if (!isHandcartError(error)) return error instanceof Error ? error.message : String(error)
  const { message, requestId } = error
  const facts = [
    describeAnswer(error),
    requestId && !message.includes(requestId) && `request id ${requestId}`,
  ].filter(Boolean)
  return facts.length ? `${message} (${facts.join(', ')})` : message
}

export async function judge(check: Check): Promise<Outcome> {
  try {
    return { verdict: 'pass', remark: await check() }
  } catch (error) {
    if (error instanceof Error && error.name === 'AbortError') return INTERRUPTED
    return { verdict: error instanceof Skipped ? 'skip' : 'fail', remark: describeFailure(error) }
  }
}

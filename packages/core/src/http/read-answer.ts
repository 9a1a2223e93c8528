import { HandcartError } from '../errors/error'
import { parseJson } from '../values/json'
import { requestIdOf, SYSTEM_ERROR } from './normalise-error'
import type { Answer, Call } from './types'

/** Returns the part of a successful response that the call declares as its result. */
export function readAnswer({ response, text }: Answer, call: Call): unknown {
  const { status, headers } = response
  if (call.text) return { statusCode: status, headers: Object.fromEntries(headers), body: text }

  const unreadable = (problem: string): HandcartError =>
    new HandcartError('system', `${SYSTEM_ERROR}: the answer ${problem}`, {
      status,
      requestId: requestIdOf(response),
    })
  const body = parseJson<Record<string, unknown>>(text)
  if (body === undefined && !/^\s*(null)?$/.test(text)) throw unreadable('is cut off or not JSON')
  if (call.unwrap === undefined) return body
  if (call.unwrap === null) return undefined
  if (!body?.[call.unwrap]) throw unreadable(`holds no ${call.unwrap}`)
  return body[call.unwrap]
}

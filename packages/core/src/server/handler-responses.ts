import { isHandcartError } from '../errors/error'
import { isInconclusive } from '../errors/outage'

export const PRIVATE = { 'cache-control': 'private, no-store' }
/** The browser's transport reads no more than 500 characters of an error. */
const MAX_MESSAGE_LENGTH = 300

export function redirect(location: string): Response {
  // A header carries ASCII only.
  const encoded = location.replace(/[^!-~]+/g, encodeURI)
  return new Response(null, { status: 303, headers: { ...PRIVATE, location: encoded } })
}

/** Sets one query parameter of `url`, or without a value removes it. The rest stays as written. */
export function withParameter(url: string, name: string, value?: string): string {
  const [, page, query = '', fragment] = /^([^?#]*)(?:\?([^#]*))?(.*)/s.exec(url) as string[]
  const pairs = query.split('&').filter((pair) => pair && pair.split('=')[0] !== name)
  if (value !== undefined) pairs.push(String(new URLSearchParams({ [name]: value })))
  return `${page}${pairs.length ? `?${pairs.join('&')}` : ''}${fragment}`
}

/** Builds an error response that shows the browser whether to retry, and how long to wait. */
export function failure(error: unknown): Response {
  if (!isHandcartError(error)) {
    console.error('Handcart: the session handler failed.', error)
    const body = { kind: 'system', message: 'The session handler failed. See the server log' }
    return Response.json(body, { status: 500, headers: PRIVATE })
  }
  const { kind, code, message, status = 400, retryAfterMs } = error
  const undecided = isInconclusive(error)
  return Response.json(
    {
      kind,
      code,
      message: message.slice(0, MAX_MESSAGE_LENGTH),
      details: undecided ? undefined : {},
    },
    {
      status: undecided && status !== 429 ? 502 : Math.max(status, 400),
      headers: {
        ...PRIVATE,
        ...(retryAfterMs !== undefined && { 'retry-after': `${Math.ceil(retryAfterMs / 1000)}` }),
      },
    },
  )
}

import { HandcartError } from '../http/error'
import { parseJson } from '../http/json'

const MAX_BODY_BYTES = 16_384

export function refusal(status: number, message: string): HandcartError {
  return new HandcartError('client', message, { status })
}

/** Browsers set these headers themselves. Other callers have no shopper's cookies to abuse. */
export function refuseCrossSite({ headers }: Request, ownOrigin: string): void {
  const site = headers.get('sec-fetch-site')
  const foreign = site
    ? site !== 'same-origin' && site !== 'none'
    : (headers.get('origin') ?? ownOrigin) !== ownOrigin
  if (foreign) throw refusal(403, 'The session handler refuses cross-site requests')
}

export async function readJsonBody(request: Request): Promise<Record<string, unknown>> {
  // A form on another site cannot send this type.
  if (!/^application\/json\b/i.test(request.headers.get('content-type') ?? '')) {
    throw refusal(415, 'The body must be application/json')
  }
  const reader = request.body?.getReader()
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length
    if (size > MAX_BODY_BYTES) {
      reader?.cancel().catch(() => {})
      throw refusal(413, `The body is larger than ${MAX_BODY_BYTES} bytes`)
    }
    text += decoder.decode(part.value, { stream: true })
  }
  const body = parseJson<Record<string, unknown>>(text || '{}')
  if (typeof body !== 'object') throw refusal(400, 'The body must be a JSON object')
  return body
}

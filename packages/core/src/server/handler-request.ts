import { HandcartError } from '../errors/error'
import { readBody } from '../http/read-body'
import { parseJson } from '../values/json'

const MAX_BODY_BYTES = 16_384

/**
 * An error for a request that the handler rejects. `details` makes `isRefusal` treat it as a real
 * rejection, like one from Wix, and not as an error from a proxy.
 */
export function refusal(status: number, message: string): HandcartError {
  return new HandcartError('client', message, { status, details: {} })
}

/** CSRF check. Pages cannot forge these headers, and other callers have no shopper's cookies. */
export function refuseCrossSite({ headers }: Request, ownUrl: string): void {
  const ownOrigin = new URL(ownUrl).origin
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
  const text = await readBody(request, MAX_BODY_BYTES).catch((error: Error) => {
    throw refusal(400, error.message)
  })
  if (text === undefined) throw refusal(413, `The body is larger than ${MAX_BODY_BYTES} bytes`)
  const body = parseJson<Record<string, unknown>>(text || '{}')
  if (typeof body !== 'object') throw refusal(400, 'The body must be a JSON object')
  return body
}

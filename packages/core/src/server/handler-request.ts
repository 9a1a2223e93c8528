import { HandcartError, isHandcartError } from '../errors/error'
import { readBody } from '../http/read-body'
import { parseJson } from '../values/json'

const MAX_JSON_BYTES = 16_384
/** Enough for a quantity for each line of a full cart. */
const MAX_FORM_BYTES = 262_144
const BAD_REQUEST = 'HANDLER_REFUSED'

/**
 * An error for a request that the handler rejects. `details` makes `isRefusal` treat it as a real
 * rejection, like one from Wix, and not as an error from a proxy.
 */
export function badRequest(status: number, message: string): HandcartError {
  return new HandcartError('client', message, { status, code: BAD_REQUEST, details: {} })
}

export function isBadRequest(error: unknown): error is HandcartError {
  return isHandcartError(error) && error.code === BAD_REQUEST
}

/** CSRF check. Pages cannot forge these headers, and other callers have no shopper's cookies. */
export function refuseCrossSite({ headers }: Request, ownUrl: string): void {
  const ownOrigin = new URL(ownUrl).origin
  const site = headers.get('sec-fetch-site')
  const foreign = site
    ? site !== 'same-origin' && site !== 'none'
    : (headers.get('origin') ?? ownOrigin) !== ownOrigin
  if (foreign) throw badRequest(403, 'The handler refuses cross-site requests')
}

async function readLimited(request: Request, maxBytes: number): Promise<string> {
  if (request.bodyUsed)
    throw badRequest(400, 'The body has been read already. Pass request.clone()')
  const text = await readBody(request, maxBytes).catch((error: Error) => {
    throw badRequest(400, error.message)
  })
  if (text === undefined) throw badRequest(413, `The body is larger than ${maxBytes} bytes`)
  return text
}

export function isForm({ headers }: Request): boolean {
  const type = headers.get('content-type') ?? ''
  return /^(application\/x-www-form-urlencoded|multipart\/form-data)\b/i.test(type)
}

/** The text fields of a posted form, in their order. */
export async function readForm(request: Request): Promise<URLSearchParams> {
  if (!isForm(request)) throw badRequest(415, 'The body must be a form')
  const headers = { 'content-type': request.headers.get('content-type') as string }
  const body = new Response(await readLimited(request, MAX_FORM_BYTES), { headers })
  const fields = await body.formData().catch(() => {
    throw badRequest(400, 'The form cannot be read')
  })
  const texts = [...fields].filter(
    (field): field is [string, string] => typeof field[1] === 'string',
  )
  return new URLSearchParams(texts)
}

export async function readJsonBody(request: Request): Promise<Record<string, unknown>> {
  // A form on another site cannot send this type.
  if (!/^application\/json\b/i.test(request.headers.get('content-type') ?? '')) {
    throw badRequest(415, 'The body must be application/json')
  }
  const text = await readLimited(request, MAX_JSON_BYTES)
  const body = parseJson<Record<string, unknown>>(text || '{}')
  if (typeof body !== 'object') throw badRequest(400, 'The body must be a JSON object')
  return body
}

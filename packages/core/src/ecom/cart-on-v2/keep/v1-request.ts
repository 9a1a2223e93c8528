import { usageError } from '../../../errors/error'
import { parseUrl } from '../../../http/url'
import { parseJson } from '../../../values/json'
import type { RequestBody } from './routes'

/** The official SDK uses the second prefix for carts when it is given a host of its own. */
const V1_PATH = /^(.*)\/(ecom|_api\/ecom-cart)\/v1\/(carts|checkouts)(\/.*?)??\/?$/

/** A request to Cart V1 or Checkout V1, in its parts. */
export interface V1Request {
  url: URL
  /** What goes before Wix's own paths, behind a proxy. */
  base: string
  prefix: string
  entity: string
  /** What follows the entity. */
  path: string
  /** All that `fetch` was given, with upper-case `method` and with its own copy of `headers`. */
  init: RequestInit & { method: string; headers: Headers }
  readBody(): Promise<RequestBody>
}

const isObject = (value: unknown): boolean => !!value && typeof value === 'object'

function parseBody(text: string): RequestBody {
  // To Wix a null is an absent field, except that it clears a note.
  const body = parseJson<Record<string, unknown>>(text.trim() || '{}', (key, value) =>
    value === null ? (key === 'buyerNote' ? '' : undefined) : value,
  )
  if (!body || !isObject(body)) throw usageError('The body must be a JSON object')
  for (const field of ['lineItems', 'customLineItems']) {
    const lines = body[field] ?? []
    if (!Array.isArray(lines) || ![...lines].every(isObject)) {
      throw usageError(`${field} must be a list of objects`)
    }
  }
  return body as unknown as RequestBody
}

/** Gives nothing for any other request, and then has not touched its body. */
export function toV1Request(input: RequestInfo | URL, given?: RequestInit): V1Request | undefined {
  // Not `instanceof`, since frameworks bring `Request` classes of their own.
  const request = typeof input === 'object' && input && 'url' in input ? input : undefined
  const address = String(request?.url ?? input)
  if (!/\/v1\/c(art|heckout)s/.test(address)) return undefined
  const url = parseUrl(address, globalThis.location?.href)
  const [, base = '', prefix = '', entity, path = ''] = V1_PATH.exec(url?.pathname ?? '') ?? []
  if (!url || !entity) return undefined

  // By their entries, as the `Headers` that nock installs copies none from a request's own.
  const headers = new Headers(given?.headers ?? [...(request?.headers ?? [])])
  // Elsewhere than at Wix, a request without Wix's credentials is for an app's own route.
  if (!url.hostname.endsWith('.wixapis.com') && !headers.has('authorization')) return undefined
  const method = (given?.method ?? request?.method ?? 'GET').toUpperCase()
  if (method === 'OPTIONS') return undefined

  const { signal, credentials } = request ?? {}
  const readText = (): Promise<string> =>
    (request && given?.body == null ? request : new Response(given?.body)).text()
  return {
    url,
    base,
    prefix,
    entity,
    path,
    init: { signal, credentials, ...given, method, headers },
    readBody: async () => parseBody(await readText()),
  }
}

import { need, skip } from './check'
import { WIX_URL } from './target'
import { TIMEOUT_MS, type Visit } from './visit'

const CART_PATH = '/ecom/v2/carts/current/add-line-items'
const LIST_PATHS = {
  v1: '/stores-reader/v1/products/query-platformized',
  v3: '/stores/v3/products/search',
}

/** Asks what a browser asks before a call, since Node does not apply CORS itself. */
async function preflight(url: string, origin: string, names: string[]): Promise<void> {
  const { ok, status, headers, body } = await fetch(url, {
    method: 'OPTIONS',
    headers: {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': ['authorization', 'content-type', ...names].join(),
    },
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  await body?.cancel()
  const subject = `The preflight of ${new URL(url).pathname}`
  if (!ok) throw new Error(`${subject} got ${status}`)
  if (!['*', origin].includes(headers.get('access-control-allow-origin') ?? '')) {
    throw new Error(`${subject} does not allow ${origin}`)
  }
  const allowed = headers
    .get('access-control-allow-headers')
    ?.toLowerCase()
    .split(/\s*,\s*/)
  const refused = names.filter((name) => !allowed?.includes(name) && !allowed?.includes('*'))
  if (refused.length) throw new Error(`${subject} does not allow ${refused.join(' or ')}`)
}

export async function corsAllowsLocale({ target, found }: Visit): Promise<string> {
  const { baseUrl = WIX_URL, language, currency, returnUrl, redirectUri } = target
  const names = [language && 'x-wix-linguist', currency && 'x-wix-currency'].flatMap(
    (name) => name || [],
  )
  if (!names.length) skip('needs --language or --currency')
  const version = need(found.version, 'the catalog version')
  // A mobile app's URL has no origin.
  const page = [returnUrl, redirectUri].find((url) => /^https?:/i.test(url ?? ''))
  const { origin } = new URL(page ?? 'http://localhost:3000')
  for (const path of [LIST_PATHS[version], CART_PATH]) {
    await preflight(baseUrl.replace(/\/+$/, '') + path, origin, names)
  }
  return `${names.join(' and ')} from ${origin}`
}

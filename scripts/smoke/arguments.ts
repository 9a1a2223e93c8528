import { parseArgs } from 'node:util'

/** The store to test. */
export interface Target {
  clientId: string
  baseUrl?: string
  returnUrl?: string
  redirectUri?: string
}

export const HELP = `Usage: pnpm smoke <client-id> [options]

Shops in your store as a new visitor, and tests what Handcart assumes about the platform.
It changes no catalog data, places no order, and deletes its cart.

  <client-id>           The client id of your site's OAuth app. There is no default.
  --return-url <url>    Also test that checkout may return to this URL
  --redirect-uri <url>  Also test that a login may return to this URL
  --base-url <url>      Call this in place of https://www.wixapis.com, such as a sandbox
  -h, --help            Show this text

Exits with 0 when nothing failed, 1 when a check failed, 2 on wrong arguments
and 130 when interrupted.`

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i

const OPTIONS = {
  'base-url': { type: 'string' },
  'return-url': { type: 'string' },
  'redirect-uri': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const

/** Errors never quote a value, which may be a secret in the wrong place. */
export function readArguments(args: string[]): Target | 'help' {
  const { values, positionals } = parseArgs({
    // pnpm passes on the separator that npm needs.
    args: args[0] === '--' ? args.slice(1) : args,
    options: OPTIONS,
    allowPositionals: true,
  })
  if (values.help) return 'help'

  const [clientId, ...others] = positionals
  if (!clientId) throw new Error("Give the client id of your site's OAuth app.")
  if (others.length) {
    throw new Error('Give one client id. With npm, put -- before it: npm run smoke -- <client-id>')
  }
  if (!GUID.test(clientId)) {
    throw new Error(
      'A client id looks like 1b2c3d4e-0000-4000-8000-123456789abc. It is no API key.',
    )
  }

  const { 'base-url': baseUrl, 'return-url': returnUrl, 'redirect-uri': redirectUri } = values
  // An empty one, as from an unset shell variable, must not fall back on the real platform.
  if (
    baseUrl !== undefined &&
    !(/^https?:\/\/[^\s?#@]+$/i.test(baseUrl) && URL.canParse(baseUrl))
  ) {
    throw new Error('--base-url must be an http(s) URL with no credentials, query or fragment.')
  }
  for (const name of ['return-url', 'redirect-uri'] as const) {
    const url = values[name]
    if (url !== undefined && !URL.canParse(url)) throw new Error(`--${name} must be a whole URL.`)
  }
  return { clientId, baseUrl, returnUrl, redirectUri }
}

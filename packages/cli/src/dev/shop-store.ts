import type { FileFlags } from '../csv/table'
import { openSandbox, openSandboxWithFile } from '../sandbox'
import { count } from '../terminal'
import type { DevSettings } from './settings'

/** A dev server compiles its route when the first event arrives. */
const WEBHOOK_TIMEOUT_MS = 30_000

export interface ProductFlags extends FileFlags {
  /** The file with the sandbox's products. */
  catalog?: string
  currency?: string
}

/** What a shop sells from. */
export interface ShopStore {
  /** For the shop's environment. */
  variables: Record<string, string>
  /** What to tell the user of it. */
  lines: string[]
  close?(): Promise<void>
}

export function ownStore(
  { clientId, baseUrl = '' }: NonNullable<DevSettings['store']>,
  shopUrl: string,
): ShopStore {
  return {
    variables: { WIX_CLIENT_ID: clientId, WIX_BASE_URL: baseUrl, WIX_SANDBOX: '' },
    lines: [
      `Store    client id ${clientId}${baseUrl && ` at ${baseUrl}`}`,
      `Its OAuth app must allow the redirect URIs that the shop's README lists, on ${shopUrl}.`,
    ],
  }
}

export async function sandboxStore(
  version: DevSettings['version'],
  flags: ProductFlags,
  webhookUrl?: string,
): Promise<ShopStore> {
  const options = { catalog: version, currency: flags.currency }
  const sandbox =
    flags.catalog === undefined
      ? await openSandbox(options)
      : (await openSandboxWithFile(options, flags.catalog, flags)).sandbox
  if (webhookUrl) sandbox.webhooks.subscribe(webhookUrl, { timeoutMs: WEBHOOK_TIMEOUT_MS })
  const { url, close } = await sandbox.listen(0)
  const products = count(sandbox.catalog.products().length, 'product')
  return {
    variables: {
      WIX_CLIENT_ID: sandbox.clientId,
      WIX_BASE_URL: url,
      WIX_SANDBOX: 'true',
      WIX_API_KEY: sandbox.apiKey,
      WIX_SITE_ID: sandbox.siteId,
      WIX_PUBLIC_KEY: sandbox.publicKey,
    },
    lines: [
      `Sandbox  ${url} (Catalog ${version.toUpperCase()}, ${products})`,
      'Log in as shopper@example.com with sandbox-password, and try the coupon SAVE10.',
      'To run a script as its merchant, paste this into another terminal:',
      `  export WIX_BASE_URL=${url} WIX_API_KEY=${sandbox.apiKey} WIX_SITE_ID=${sandbox.siteId}`,
      'To open your own store, set WIX_CLIENT_ID in .env.',
    ],
    close,
  }
}

import { apiKeyStrategy, type Client, createClient } from '@handcart/core'
import { type CatalogManager, createCatalogManager } from '@handcart/core/merchant'
import { categories, collections, productReads, productsV3 } from '@handcart/core/stores'
import type { SandboxOptions } from '@handcart/sandbox'
import { UsageError } from './values'

const modules = { products: productReads, collections, productsV3, categories }

export type MerchantClient = Client<typeof modules>

export interface Site {
  apiKey: string
  siteId: string
  baseUrl?: string
}

export interface Store {
  /** For reads, which Ctrl-C aborts. */
  client: MerchantClient
  manager: CatalogManager
  version: 'v1' | 'v3'
  signal: AbortSignal
}

/** The site that the environment names. Half a setting is an error, never a quiet sandbox run. */
export function readSite(env: NodeJS.ProcessEnv): Site | undefined {
  const [apiKey, siteId, baseUrl] = [env.WIX_API_KEY, env.WIX_SITE_ID, env.WIX_BASE_URL].map(
    (value) => value?.trim() || undefined,
  )
  if (apiKey && siteId) return { apiKey, siteId, baseUrl }
  if (!(apiKey || siteId || baseUrl)) return undefined
  throw new UsageError(`${apiKey ? 'WIX_SITE_ID' : 'WIX_API_KEY'} is not set`)
}

export function siteClient({ apiKey, siteId, baseUrl }: Site): MerchantClient {
  return createClient({ auth: apiKeyStrategy({ apiKey, siteId }), modules, baseUrl })
}

export async function sandboxClient(options: SandboxOptions): Promise<MerchantClient> {
  // Loaded on demand, so that a run on a real site does not pay for it.
  const { createSandbox } = await import('@handcart/sandbox')
  const { apiKey, siteId, fetch } = await createSandbox({ readLag: 0, ...options })
  return createClient({ auth: apiKeyStrategy({ apiKey, siteId }), modules, fetch })
}

export async function openStore(client: MerchantClient, signal: AbortSignal): Promise<Store> {
  const manager = createCatalogManager(client)
  return {
    client: client.withOptions({ signal }),
    manager,
    version: await manager.getVersion(),
    signal,
  }
}

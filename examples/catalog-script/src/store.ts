import { apiKeyStrategy, type Client, createClient } from '@handcart/core'
import {
  CatalogVersion,
  catalogVersioning,
  categories,
  collections,
  inventory,
  products,
  productsV3,
} from '@handcart/core/stores'
import type { SandboxOptions } from '@handcart/sandbox'
import { UsageError } from './values'

const modules = { products, collections, inventory, productsV3, categories, catalogVersioning }

export type MerchantClient = Client<typeof modules>

export interface Site {
  apiKey: string
  siteId: string
  baseUrl?: string
}

export interface Store {
  client: MerchantClient
  version: 'V1' | 'V3'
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
  const { apiKey, siteId, fetch } = await createSandbox(options)
  return createClient({ auth: apiKeyStrategy({ apiKey, siteId }), modules, fetch })
}

export async function openStore(client: MerchantClient): Promise<Store> {
  const { catalogVersion } = await client.catalogVersioning.getCatalogVersion()
  if (catalogVersion === CatalogVersion.STORES_NOT_INSTALLED) {
    throw new Error('This site has no store. Add the Wix Stores app to it first')
  }
  return { client, version: catalogVersion === CatalogVersion.V3_CATALOG ? 'V3' : 'V1' }
}

export function requireWritable({ version }: Store): void {
  if (version === 'V3') {
    throw new Error(
      'This store runs Catalog V3, where only list works: create and reprice need Catalog V1. Nothing was changed',
    )
  }
}

/** The id of a V1 collection or a V3 category. */
export async function findCollectionId({ client, version }: Store, slug: string): Promise<string> {
  try {
    const found = await (version === 'V3'
      ? client.categories.getCategoryBySlug(slug)
      : client.collections.getCollectionBySlug(slug))
    return found.id
  } catch (error) {
    if ((error as { status?: number }).status !== 404) throw error
    const query =
      version === 'V3' ? client.categories.queryCategories() : client.collections.queryCollections()
    const { items } = await query.find()
    const known = items.map((item) => item.slug).join(', ')
    throw new Error(`No collection has the slug "${slug}". Slugs in this store include: ${known}`)
  }
}

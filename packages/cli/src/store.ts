import { readFile } from 'node:fs/promises'
import { parseEnv } from 'node:util'
import { type AnyClient, apiKeyStrategy, createClient } from '@handcart/core'
import { type CatalogManager, createCatalogManager } from '@handcart/core/merchant'
import { describeFileError } from './csv/read-text'
import { InputError } from './input-error'
import type { Terminal } from './terminal'

export interface StoreSettings {
  apiKey: string
  siteId: string
  baseUrl?: string
}

export interface StoreFlags extends Partial<StoreSettings> {
  envFile?: string
}

/** An empty one, as from an unset shell variable, must not fall back on Wix's own host. */
export function checkBaseUrl(url: string | undefined, name = '--base-url'): string | undefined {
  const clean = url?.trim()
  if (clean === undefined || (/^https?:\/\/[^\s?#@]+$/i.test(clean) && URL.canParse(clean)))
    return clean
  throw new InputError(`${name} must be an http(s) URL with no credentials, query or fragment.`)
}

async function readEnvFile(path: string): Promise<object> {
  const bytes = await readFile(path).catch((error) => {
    throw new InputError(`Cannot read ${path}: ${describeFileError(error)}.`)
  })
  return parseEnv(new TextDecoder().decode(bytes))
}

/** The store that the flags name, or else the env file, or else the environment. There is no default. */
export async function readStoreSettings(
  flags: StoreFlags,
  terminal: Terminal,
): Promise<StoreSettings> {
  const file = flags.envFile === undefined ? {} : await readEnvFile(flags.envFile)
  const env: Terminal['env'] = { ...terminal.env, ...file }
  const apiKey = (flags.apiKey ?? env.WIX_API_KEY)?.trim()
  const siteId = (flags.siteId ?? env.WIX_SITE_ID)?.trim()
  if (!apiKey || !siteId) {
    const missing = [
      !apiKey && 'WIX_API_KEY (or --api-key)',
      !siteId && 'WIX_SITE_ID (or --site-id)',
    ]
    throw new InputError(`Name your store: set ${missing.filter(Boolean).join(' and ')}.`)
  }
  const baseUrl =
    checkBaseUrl(flags.baseUrl) ?? checkBaseUrl(env.WIX_BASE_URL || undefined, 'WIX_BASE_URL')
  return { apiKey, siteId, baseUrl }
}

export async function openClient(flags: StoreFlags, terminal: Terminal): Promise<AnyClient> {
  const { apiKey, siteId, baseUrl } = await readStoreSettings(flags, terminal)
  return createClient({ auth: apiKeyStrategy({ apiKey, siteId }), baseUrl })
}

export async function openStore(flags: StoreFlags, terminal: Terminal): Promise<CatalogManager> {
  return createCatalogManager(await openClient(flags, terminal))
}

import { cleanText, refuseUnknown, requireText } from '../../values/arguments'
import { refuseInBrowser } from '../environment'
import type { AuthStrategy } from '../strategy'

export interface ApiKeyStrategyOptions {
  apiKey: string
  /** The site to act on. All of Handcart's modules need it. */
  siteId?: string | undefined
  /** For account-level calls through `request`. Site-level calls may fail if both ids are sent. */
  accountId?: string | undefined
  /** Allows the key in a browser, where every visitor can read it. */
  dangerouslyAllowBrowser?: boolean | undefined
}

/**
 * Acts as the merchant, for scripts and servers.
 * @throws A `usage` error in a browser, and when the key or both ids are missing.
 */
export function apiKeyStrategy(options: ApiKeyStrategyOptions): AuthStrategy<undefined> {
  const apiKey = cleanText(options?.apiKey, 'apiKey')
  refuseUnknown(options, {
    apiKey: true,
    siteId: true,
    accountId: true,
    dangerouslyAllowBrowser: true,
  })
  const siteId = options.siteId && cleanText(options.siteId, 'siteId')
  const accountId = options.accountId && cleanText(options.accountId, 'accountId')
  requireText(siteId || accountId, 'siteId')
  refuseInBrowser('An API key', options.dangerouslyAllowBrowser)
  const headers = {
    authorization: apiKey,
    ...(siteId && { 'wix-site-id': siteId }),
    ...(accountId && { 'wix-account-id': accountId }),
  }
  const storeKey = `site:${siteId ?? accountId}`
  return () => ({ auth: undefined, storeKey, authorize: async () => ({ headers }) })
}

import type { Send } from '../../http/types'
import { cleanText, refuseUnknown } from '../../values/arguments'
import { refuseInBrowser } from '../environment'
import type { AuthStrategy } from '../strategy'
import { requestTokens } from '../token-endpoint'
import type { Tokens } from '../types'
import { cachedCredentials } from './cached-credentials'

/** The legacy endpoint's response does not say how long its token lasts. */
const LEGACY_LIFETIME_SECONDS = 300

export interface AppStrategyOptions {
  /** An app's id, or the client id of a headless client that has a secret. */
  appId: string
  appSecret: string
  /**
   * The id of the app's installation on one site. Every webhook event includes it. A headless
   * client has none.
   */
  instanceId?: string | undefined
  /** For apps on Wix's legacy install flow, in place of `instanceId`. */
  refreshToken?: string | undefined
  /** Allows the secret in a browser, where every visitor can read it. */
  dangerouslyAllowBrowser?: boolean | undefined
}

/**
 * Acts as an app, with client credentials. The token is cached in the strategy.
 * `createAppClients` keeps one for each installation.
 * @throws A `usage` error in a browser, and when the id or the secret is missing.
 */
export function appStrategy(options: AppStrategyOptions): AuthStrategy<undefined> {
  const appId = cleanText(options?.appId, 'appId')
  const app = { client_id: appId, client_secret: cleanText(options.appSecret, 'appSecret') }
  refuseUnknown(options, {
    appId: true,
    appSecret: true,
    instanceId: true,
    refreshToken: true,
    dangerouslyAllowBrowser: true,
  })
  const instanceId = options.instanceId && cleanText(options.instanceId, 'instanceId')
  const refreshToken = options.refreshToken && cleanText(options.refreshToken, 'refreshToken')
  refuseInBrowser('An app secret', options.dangerouslyAllowBrowser)
  const authorize = cachedCredentials()

  async function request(send: Send): Promise<Tokens> {
    if (!refreshToken) {
      const grant = { ...app, instance_id: instanceId, grant_type: 'client_credentials' }
      return requestTokens(send, grant, 'none', { read: true })
    }
    const grant = { ...app, refresh_token: refreshToken, grant_type: 'refresh_token' }
    const tokens = await requestTokens(send, grant, 'none', { read: true, path: '/oauth/access' })
    const { value, expiresAt } = tokens.accessToken
    if (expiresAt > Date.now() / 1000) return tokens
    return { ...tokens, accessToken: { value, expiresAt: expiresAt + LEGACY_LIFETIME_SECONDS } }
  }

  return ({ send }) => ({
    auth: undefined,
    storeKey: `app:${instanceId ?? appId}`,
    authorize: () => authorize(() => request(send)),
  })
}

import { requireText } from '../http/arguments'
import type { Credentials, Send } from '../http/types'
import { refuseInBrowser } from './environment'
import type { AuthStrategy } from './strategy'
import { createTokenCache } from './token-cache'
import { requestTokens } from './token-endpoint'
import type { Tokens } from './types'

/** The legacy endpoint states no lifetime in its answer. */
const LEGACY_LIFETIME_SECONDS = 300

export interface AppStrategyOptions {
  appId: string
  appSecret: string
  /** The app's installation on one site, as every webhook event names it. */
  instanceId?: string
  /** For apps on the platform's legacy install flow, in place of `instanceId`. */
  refreshToken?: string
  /** Allows the secret in a browser, where every visitor can read it. */
  dangerouslyAllowBrowser?: boolean
}

/**
 * Acts as an app, with client credentials. The token is cached in the strategy, so keep one
 * strategy for each installation.
 * @throws A `usage` error in a browser, and when the id or the secret is missing.
 */
export function appStrategy(options: AppStrategyOptions): AuthStrategy<undefined> {
  const { appId, appSecret, instanceId, refreshToken, dangerouslyAllowBrowser } = { ...options }
  requireText(appId, 'appId')
  requireText(appSecret, 'appSecret')
  refuseInBrowser('An app secret', dangerouslyAllowBrowser)
  const app = { client_id: appId, client_secret: appSecret }
  const cache = createTokenCache()

  async function request(send: Send): Promise<Tokens> {
    if (!refreshToken) {
      const grant = { ...app, instance_id: instanceId, grant_type: 'client_credentials' }
      return requestTokens(send, grant, 'none', { read: true })
    }
    const grant = { ...app, refresh_token: refreshToken, grant_type: 'refresh_token' }
    const tokens = await requestTokens(send, grant, 'none', { read: true, path: '/oauth/access' })
    if (tokens.accessToken.expiresAt <= Date.now() / 1000) {
      tokens.accessToken.expiresAt += LEGACY_LIFETIME_SECONDS
    }
    return tokens
  }

  return ({ send }) => {
    async function authorize(): Promise<Credentials> {
      const { accessToken } = await cache(() => request(send))
      return {
        headers: { authorization: accessToken.value },
        renew() {
          accessToken.expiresAt = 0
          return authorize()
        },
      }
    }
    return { auth: undefined, storeKey: `app:${instanceId ?? appId}`, authorize }
  }
}

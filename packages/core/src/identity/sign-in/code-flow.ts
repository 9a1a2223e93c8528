import { inBrowser } from '../../auth/environment'
import type { ShopperLogins } from '../../auth/session/shopper-logins'
import type { Grant } from '../../auth/token-endpoint'
import { HandcartError, usageError } from '../../errors/error'
import type { ModuleContext } from '../../http/module'
import { redirects } from '../../redirects/redirects'
import { refuseUnknown, requireText } from '../../values/arguments'
import { codeFromFrame } from './frame'
import { challengeOf, randomText } from './pkce'
import { progressOf } from './progress'
import type { OAuthData, SessionMethods } from './types'

export type CodeFlow = Pick<
  SessionMethods,
  'generateOAuthData' | 'getAuthUrl' | 'getMemberTokens' | 'getMemberTokensForDirectLogin'
>

const CONNECTION_IDS = {
  google: '0e6a50f5-b523-4e29-990d-f37fa2ffdd69',
  facebook: '3ecad13f-52c3-483d-911f-31dbcf2a6d23',
}

/** Refuses an answer that does not belong to the login with the `expected` state. */
export function checkAnswer(code: string, state: string, expected?: string): void {
  const problem = code && state ? state !== expected && 'Invalid _state' : 'Missing code or _state'
  if (problem) throw new HandcartError('auth', problem, { code: 'INVALID_STATE' })
}

/** The steps of the OAuth authorization-code flow with PKCE. */
export function codeFlow(context: ModuleContext, session: ShopperLogins): CodeFlow {
  async function grantFor(code: string, { redirectUri, codeVerifier }: OAuthData): Promise<Grant> {
    return {
      clientId: await session.getClientId(),
      grantType: 'authorization_code',
      redirectUri: redirectUri || undefined,
      code,
      codeVerifier,
    }
  }

  async function grantFromFrame(sessionToken: string): Promise<Grant> {
    const data = await flow.generateOAuthData('')
    const { authUrl } = await flow.getAuthUrl(data, {
      prompt: 'none',
      responseMode: 'web_message',
      sessionToken,
    })
    return grantFor(await codeFromFrame(authUrl, data.state, context), data)
  }

  const flow: CodeFlow = {
    async generateOAuthData(redirectUri, originalUri = '', options = {}) {
      refuseUnknown(options, { verifierLength: true })
      const codeVerifier = await randomText(session.crypto, options.verifierLength)
      return {
        redirectUri,
        originalUri,
        codeVerifier,
        codeChallenge: await challengeOf(codeVerifier, session.crypto),
        state: await randomText(session.crypto),
      }
    },

    async getAuthUrl({ redirectUri, codeChallenge, state }, options = {}) {
      refuseUnknown(options, {
        prompt: true,
        responseMode: true,
        sessionToken: true,
        idp: true,
      })
      const { prompt = 'login', responseMode = 'fragment', sessionToken, idp } = options
      const connectionId = typeof idp === 'string' ? CONNECTION_IDS[idp] : idp?.connectionId
      if (idp && !connectionId) throw usageError('idp must be google, facebook or { connectionId }')
      const authRequest = {
        redirectUri: redirectUri || undefined,
        clientId: await session.getClientId(),
        codeChallenge,
        codeChallengeMethod: 'S256',
        responseMode,
        responseType: 'code',
        scope: 'offline_access',
        state,
        sessionToken,
        idp: connectionId,
      }
      const { fullUrl } = await redirects(context).createRedirectSession({
        auth: { authRequest, prompt },
      })
      return { authUrl: fullUrl }
    },

    async getMemberTokens(code, state, oauthData) {
      checkAnswer(code, state, oauthData?.state)
      const finish = await session.beginLogin()
      return finish(await grantFor(code, oauthData))
    },

    async getMemberTokensForDirectLogin(sessionToken) {
      requireText(sessionToken, 'sessionToken')
      if (!inBrowser()) {
        throw usageError(
          'There is no window for the login frame. Use startLogin({ redirectUri, sessionToken }).',
        )
      }
      const finish = await session.beginLogin()
      const progress = progressOf(session)
      // The frame spends the session token, so a second try must go on from the code that it gave.
      if (progress.exchange?.sessionToken !== sessionToken) {
        progress.exchange = { sessionToken, grant: await grantFromFrame(sessionToken) }
      }
      const tokens = await finish(progress.exchange.grant)
      progress.exchange = undefined
      return tokens
    },
  }
  return flow
}

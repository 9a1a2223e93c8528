import { refuseInBrowser } from '../../auth/environment'
import { INTERNALS, sessionOf } from '../../auth/internals'
import type { Grant } from '../../auth/token-endpoint'
import type { OAuthSession, Tokens } from '../../auth/types'
import { requireText } from '../../http/arguments'
import { HandcartError, usageError } from '../../http/error'
import type { Module, ModuleContext } from '../../http/module'
import { absoluteUrl } from '../../http/url'
import { redirects } from '../../redirects/redirects'
import { authentication } from '../authentication'
import { codeFlow } from './code-flow'
import { credentialMethods } from './credentials'
import { hostedLogin } from './hosted-login'
import { parseFromUrl } from './return-url'
import type { ExternalLoginOptions, LogoutResult, SignInMethods } from './types'

/**
 * The flows that make a visitor a member. It needs `oauthStrategy` or `serverSessionStrategy`.
 *
 * @example
 * ```ts
 * const { url } = await client.signIn.startLogin({ redirectUri: '/callback' })
 * location.assign(url)
 * // Then, on the callback page:
 * const { returnTo } = await client.signIn.finishLogin()
 * ```
 */
export const signIn: Module<SignInMethods> = (context) => {
  const auth = sessionOf(context.auth)
  if (!auth) throw usageError('signIn needs oauthStrategy or serverSessionStrategy')
  const session = auth[INTERNALS]
  const flow = codeFlow(context, session)
  const as = (authorization: string): ModuleContext => ({
    ...context,
    service: (name) => context.service(name, { authorization }),
  })

  async function externalLogin(
    apiKey: string,
    options: ExternalLoginOptions | undefined,
    identify: (merchant: ModuleContext) => Promise<Grant>,
  ): Promise<Tokens> {
    requireText(apiKey, 'apiKey')
    refuseInBrowser('An API key', options?.dangerouslyAllowBrowser)
    if (!session.local) throw usageError('An external login needs oauthStrategy')
    const finish = await session.beginLogin()
    const { accessToken } = await (context.auth as OAuthSession).ensureTokens()
    const authorization = `${accessToken.value},${apiKey}`
    const member = await identify(as(authorization))
    return finish({ grant_type: 'authorized_client', ...member }, authorization)
  }

  return {
    ...credentialMethods(context, session),
    ...flow,
    ...hostedLogin(auth, flow),
    parseFromUrl,

    getMemberTokensForExternalLogin: (memberId, apiKey, options) =>
      externalLogin(apiKey, options, async () => ({
        scope: 'offline_access',
        member_id: memberId,
      })),

    getMemberTokensForExternalLoginWithSession: (email, apiKey, options) =>
      externalLogin(apiKey, options, async (merchant) => {
        const signOn = { ...options, dangerouslyAllowBrowser: undefined }
        const { identity, sessionToken } = await authentication(merchant).signOn({ email }, signOn)
        return { member_id: identity?.id, session_token: sessionToken }
      }),

    async logout(returnUrl = globalThis.location?.href) {
      if (session.remote) {
        const { logoutUrl, error } = await session.remote<LogoutResult>('logout', { returnUrl })
        return { logoutUrl, error: error && new HandcartError(error.kind, error.message) }
      }
      const lastToken = await session.local?.end()
      const logoutUrl = returnUrl ?? '/'
      if (!lastToken) return { logoutUrl }
      try {
        const { fullUrl } = await redirects(as(await lastToken())).createRedirectSession({
          logout: { clientId: await session.getClientId() },
          callbacks: { postFlowUrl: returnUrl && absoluteUrl(returnUrl, 'returnUrl') },
        })
        return { logoutUrl: fullUrl }
      } catch (error) {
        if (context.signal?.aborted) throw error
        return { logoutUrl, error: error as HandcartError }
      }
    },
  }
}

import { refuseInBrowser } from '../../auth/environment'
import type { ShopperLogins } from '../../auth/session/shopper-logins'
import type { Grant } from '../../auth/token-endpoint'
import type { OAuthSession, Tokens } from '../../auth/types'
import { usageError } from '../../errors/error'
import type { ModuleContext } from '../../http/module'
import { cleanText } from '../../values/arguments'
import { authentication } from '../authentication'
import { authorizedAs } from './logout'
import type { ExternalLoginOptions, SessionMethods } from './types'

type ExternalLogin = Pick<
  SessionMethods,
  'getMemberTokensForExternalLogin' | 'getMemberTokensForExternalLoginWithSession'
>

/** Logins that the merchant's API key vouches for. */
export function externalLogin(context: ModuleContext, session: ShopperLogins): ExternalLogin {
  async function logIn(
    apiKey: string,
    options: ExternalLoginOptions | undefined,
    identify: (merchant: ModuleContext) => Promise<Grant>,
  ): Promise<Tokens> {
    const key = cleanText(apiKey, 'apiKey')
    refuseInBrowser('An API key', options?.dangerouslyAllowBrowser)
    const { ensureTokens } = context.auth as Partial<OAuthSession>
    if (!ensureTokens) throw usageError('An external login needs oauthStrategy')
    const finish = await session.beginLogin()
    const authorization = `${(await ensureTokens()).accessToken.value},${key}`
    const member = await identify(authorizedAs(context, authorization))
    return finish({ grant_type: 'authorized_client', ...member }, authorization)
  }

  return {
    getMemberTokensForExternalLogin: (memberId, apiKey, options) =>
      logIn(apiKey, options, async () => ({
        scope: 'offline_access',
        member_id: cleanText(memberId, 'memberId'),
      })),

    getMemberTokensForExternalLoginWithSession: (email, apiKey, options) =>
      logIn(apiKey, options, async (merchant) => {
        const signOn = { ...options, dangerouslyAllowBrowser: undefined }
        const { identity, sessionToken } = await authentication(merchant).signOn({ email }, signOn)
        return { member_id: identity?.id, session_token: sessionToken }
      }),
  }
}

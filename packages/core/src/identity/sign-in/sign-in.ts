import type { Module } from '../../http/module'
import { codeFlow } from './code-flow'
import { credentialMethods } from './credentials'
import { externalLogin } from './external-login'
import { hostedLogin } from './hosted-login'
import { signOut } from './logout'
import { loginsOf } from './progress'
import { parseFromUrl } from './return-url'
import type { SignInMethods } from './types'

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
  const session = loginsOf(context)
  const flow = codeFlow(context, session)

  return {
    ...credentialMethods(context, session),
    ...flow,
    ...hostedLogin(context, session, flow),
    ...externalLogin(context, session),
    ...signOut(context),
    parseFromUrl,
  }
}

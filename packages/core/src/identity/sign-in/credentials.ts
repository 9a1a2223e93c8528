import type { ShopperLogins } from '../../auth/session/shopper-logins'
import { sessionOf } from '../../auth/session/shopper-session'
import { isHandcartError } from '../../errors/error'
import type { ModuleContext } from '../../http/module'
import { absoluteUrl } from '../../http/url'
import { authentication } from '../authentication'
import type { AuthenticationResult } from '../identity-types'
import { recovery } from '../recovery'
import { verification } from '../verification'
import { type Step, toLoginFailure, toLoginResult, UNKNOWN_STATE } from './login-result'
import { progressOf } from './progress'
import type { CredentialMethods, LoginResult, RegisterOptions } from './types'

type Send = () => Promise<AuthenticationResult>

function verificationToken(state: LoginResult): string | undefined {
  return state.loginState === 'EMAIL_VERIFICATION_REQUIRED' ? state.data.stateToken : undefined
}

/** A wrong password is a 401 too, but one with an application error. */
function isTokenRejected(error: unknown): boolean {
  return isHandcartError(error) && error.status === 401 && error.kind === 'client'
}

/** The steps that check who a shopper is. */
export function credentialMethods(
  context: ModuleContext,
  session: ShopperLogins,
): CredentialMethods {
  const accounts = authentication(context)
  const codes = verification(context)
  const getLoginState = (): LoginResult => progressOf(session).state ?? { loginState: 'INITIAL' }

  /** The transport leaves a 401 of these calls alone, as it cannot tell the two kinds apart. */
  async function sendWithValidToken(send: Send): Promise<AuthenticationResult> {
    try {
      return await send()
    } catch (error) {
      if (!isTokenRejected(error)) throw error
      await (await sessionOf(context.auth)?.authorize({ read: false }))?.renew?.()
      return send()
    }
  }

  async function run(step: Step, send: Send): Promise<LoginResult> {
    const progress = progressOf(session)
    try {
      progress.state = toLoginResult(await sendWithValidToken(send))
    } catch (error) {
      // A mistyped code leaves the login open for another try.
      if (step === 'verify') return toLoginFailure(error, step)
      progress.state = toLoginFailure(error, step)
    }
    return progress.state
  }

  const start =
    (step: 'register' | 'login') =>
    async ({ email, password, profile, captchaTokens }: RegisterOptions): Promise<LoginResult> => {
      const { recaptchaToken: Recaptcha, invisibleRecaptchaToken: InvisibleRecaptcha } = {
        ...captchaTokens,
      }
      const tokens =
        Recaptcha || InvisibleRecaptcha ? [{ Recaptcha, InvisibleRecaptcha }] : undefined
      const options = { password, profile, captchaTokens: tokens }
      return run(step, () => accounts[`${step}V2`]({ email }, options))
    }

  async function goOn(
    stateToken: string | undefined,
    send: (stateToken: string) => Promise<AuthenticationResult>,
  ): Promise<LoginResult> {
    return stateToken
      ? run('verify', () => send(stateToken))
      : { loginState: 'FAILURE', error: UNKNOWN_STATE }
  }

  return {
    getLoginState,
    register: start('register'),
    login: start('login'),
    processVerification: (input, state = getLoginState()) =>
      goOn(verificationToken(state), (stateToken) =>
        codes.verifyDuringAuthentication(input.verificationCode, { stateToken }),
      ),
    resendVerification: (state = getLoginState()) =>
      goOn(verificationToken(state), async (stateToken) => ({
        stateToken,
        ...(await codes.resendDuringAuthentication(stateToken)),
      })),
    verifySecondFactor: (factorType, proof, state = getLoginState()) =>
      goOn(state.loginState === 'FAILURE' ? state.stateToken : undefined, (stateToken) =>
        accounts.verify(factorType, { ...proof, stateToken }),
      ),
    sendPasswordResetEmail: async (email, redirectUri) =>
      recovery(context).sendRecoveryEmail(email, {
        redirect: {
          url: absoluteUrl(redirectUri, 'redirectUri'),
          clientId: await session.getClientId(),
        },
      }),
  }
}

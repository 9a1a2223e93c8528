import type { SessionInternals } from '../../auth/internals'
import type { ModuleContext } from '../../http/module'
import { absoluteUrl } from '../../http/url'
import { authentication } from '../authentication'
import type { AuthenticationResult } from '../identity-types'
import { recovery } from '../recovery'
import { verification } from '../verification'
import { type Step, toLoginFailure, toLoginResult, UNKNOWN_STATE } from './login-result'
import type { CredentialMethods, LoginResult, RegisterOptions } from './types'

function verificationToken(state: LoginResult): string | undefined {
  return state.loginState === 'EMAIL_VERIFICATION_REQUIRED' ? state.data.stateToken : undefined
}

export function credentialMethods(
  context: ModuleContext,
  { memory, getClientId }: SessionInternals,
): CredentialMethods {
  const accounts = authentication(context)
  const codes = verification(context)
  const getLoginState = (): LoginResult =>
    (memory?.state as LoginResult | undefined) ?? { loginState: 'INITIAL' }

  async function run(step: Step, answer: Promise<AuthenticationResult>): Promise<LoginResult> {
    let state: LoginResult
    try {
      state = toLoginResult(await answer)
    } catch (error) {
      state = toLoginFailure(error, step)
      // A mistyped code leaves the login open for another try.
      if (step === 'verify') return state
    }
    if (memory) memory.state = state
    return state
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
      return run(step, accounts[`${step}V2`]({ email }, options))
    }

  async function goOn(
    stateToken: string | undefined,
    send: (stateToken: string) => Promise<AuthenticationResult>,
  ): Promise<LoginResult> {
    return stateToken
      ? run('verify', send(stateToken))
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
        redirect: { url: absoluteUrl(redirectUri, 'redirectUri'), clientId: await getClientId() },
      }),
  }
}

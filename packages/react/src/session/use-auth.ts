import { HandcartError } from '@handcart/core'
import {
  type LoginOptions,
  type LoginResult,
  type RegisterOptions,
  type SignInMethods,
  type StartLoginOptions,
  signIn,
} from '@handcart/core/identity'
import { useMemo } from 'react'
import { useClient } from '../context'
import { type ActionState, useAction, type Work } from '../use-action'
import { useSession } from './use-session'

/** `error` means that the session could not be read, so that nobody knows who the shopper is. */
export type AuthStatus = 'loading' | 'guest' | 'member' | 'error'

export interface UseAuthOptions {
  /** Finishes a password login by a full-page redirect to this callback, not in a hidden frame. */
  redirectUri?: string
}

/**
 * No action rejects. A failure shows as `error`, whose `code` is a refused step's `errorCode` or
 * `state`.
 * A step resolves to its `LoginResult`, after `SUCCESS` with the member signed in, or to
 * `undefined` if it could not be completed.
 */
export interface AuthActions {
  login(options: LoginOptions): Promise<LoginResult | undefined>
  register(options: RegisterOptions): Promise<LoginResult | undefined>
  /** Sends the e-mailed code after `EMAIL_VERIFICATION_REQUIRED`. */
  verify(verificationCode: string): Promise<LoginResult | undefined>
  resendVerification(): Promise<LoginResult | undefined>
  verifySecondFactor(
    ...proof: Parameters<SignInMethods['verifySecondFactor']>
  ): Promise<LoginResult | undefined>
  /** Resolves to whether the platform took the request. */
  sendPasswordResetEmail(email: string, redirectUri: string): Promise<boolean>
  /** Leaves for the hosted login page. `useLoginCallback` finishes on the way back. */
  startLogin(options?: StartLoginOptions): Promise<void>
  /** Ends the session, then leaves to end the hosted one too, unless the platform is down. */
  logout(returnUrl?: string): Promise<void>
}

export interface UseAuthResult extends AuthActions, ActionState {
  status: AuthStatus
  loggedIn: boolean
}

/** Who the shopper is, and the ways to change that. `pending` and `error` are this hook's own. */
export function useAuth({ redirectUri }: UseAuthOptions = {}): UseAuthResult {
  const flows = useClient().use(signIn)
  const { ready, loggedIn, error } = useSession()
  const [state, run] = useAction()

  const actions = useMemo((): AuthActions => {
    async function step(take: Work<LoginResult>): Promise<LoginResult | undefined> {
      let failure: LoginResult | undefined
      const outcome = await run(async (leave) => {
        const result = await take(leave)
        if (result.loginState === 'FAILURE') {
          failure = result
          throw new HandcartError('auth', result.error, { code: result.errorCode ?? result.state })
        }
        if (result.loginState === 'SUCCESS') {
          const { sessionToken } = result.data
          await (redirectUri
            ? leave(await flows.startLogin({ redirectUri, sessionToken }))
            : flows.getMemberTokensForDirectLogin(sessionToken))
        }
        return result
      })
      return outcome ?? failure
    }
    return {
      login: (options) => step(() => flows.login(options)),
      register: (options) => step(() => flows.register(options)),
      verify: (verificationCode) => step(() => flows.processVerification({ verificationCode })),
      resendVerification: () => step(() => flows.resendVerification()),
      verifySecondFactor: (...proof) => step(() => flows.verifySecondFactor(...proof)),
      sendPasswordResetEmail: async (email, uri) =>
        !!(await run(() => flows.sendPasswordResetEmail(email, uri).then(() => true))),
      startLogin: (options) =>
        run(async (leave) => {
          await leave(await flows.startLogin({ redirectUri, ...options }))
        }),
      logout: (returnUrl) =>
        run(async (leave) => {
          const { logoutUrl, error } = await flows.logout(returnUrl)
          if (error) throw error
          await leave({ url: logoutUrl })
        }),
    }
  }, [flows, run, redirectUri])

  const known = loggedIn ? 'member' : 'guest'
  const unknown = error ? 'error' : 'loading'
  return { error, ...state, ...actions, loggedIn, status: ready ? known : unknown }
}

import {
  type LoginFlow,
  type LoginOptions,
  type LoginOutcome,
  type LoginResult,
  type RegisterOptions,
  type SignInMethods,
  type StartLoginOptions,
  signOut,
} from '@handcart/core/identity'
import { useMemo } from 'react'
import { useClient } from '../context'
import { type ActionState, useAction } from '../use-action'
import { loadFlows } from './load-flows'
import { useSession } from './use-session'

/** `error` means that the session could not be read, so that nobody knows who the shopper is. */
export type AuthStatus = 'loading' | 'guest' | 'member' | 'error'

export interface UseAuthOptions {
  /** Finishes a password login by a full-page redirect to this callback, not in a hidden frame. */
  redirectUri?: string
}

/**
 * No action rejects. A failure shows as `error`, whose `code` is a refused step's `errorCode` or
 * `state`, `invalidCode` for a wrong code, or `loginExpired` when the login must start again.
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
  /** Resolves to whether Wix took the request. */
  sendPasswordResetEmail(email: string, redirectUri: string): Promise<boolean>
  /** Leaves for the hosted login page. `useLoginCallback` finishes on the way back. */
  startLogin(options?: StartLoginOptions): Promise<void>
  /** Ends the session, then leaves to end the hosted one too, unless Wix is down. */
  logout(returnUrl?: string): Promise<void>
}

export interface UseAuthResult extends AuthActions, ActionState {
  status: AuthStatus
  loggedIn: boolean
  /** Forgets the last failure, as when the shopper goes back to the form to start again. */
  clearError(): void
}

/** Who the shopper is, and the ways to change that. `pending` and `error` are this hook's own. */
export function useAuth({ redirectUri }: UseAuthOptions = {}): UseAuthResult {
  const client = useClient()
  const { ready, loggedIn, error } = useSession()
  const [state, run] = useAction()

  const actions = useMemo((): AuthActions & Pick<UseAuthResult, 'clearError'> => {
    const loadSignIn = async (): Promise<SignInMethods> => client.use((await loadFlows()).signIn)

    async function step(
      take: (flow: LoginFlow) => Promise<LoginOutcome>,
    ): Promise<LoginResult | undefined> {
      let failure: LoginResult | undefined
      const result = await run(async (leave) => {
        const outcome = await take((await loadFlows()).createLoginFlow(client, { redirectUri }))
        if (outcome.error) {
          failure = outcome.result
          throw outcome.error
        }
        if (outcome.status === 'redirect') await leave(outcome)
        return outcome.result
      })
      return result ?? failure
    }

    return {
      login: (options) => step((flow) => flow.login(options)),
      register: (options) => step((flow) => flow.register(options)),
      verify: (code) => step((flow) => flow.verify(code)),
      resendVerification: () => step((flow) => flow.resendVerification()),
      verifySecondFactor: (...proof) => step((flow) => flow.verifySecondFactor(...proof)),
      sendPasswordResetEmail: async (email, uri) =>
        !!(await run(async () => {
          await (await loadSignIn()).sendPasswordResetEmail(email, uri)
          return true
        })),
      startLogin: (options) =>
        run(async (leave) => {
          await leave(await (await loadSignIn()).startLogin({ redirectUri, ...options }))
        }),
      clearError: () => void run(async () => {}),
      // Not loaded on first use: a shopper who is offline must still be able to log out.
      logout: (returnUrl) =>
        run(async (leave) => {
          const { logoutUrl, error } = await client.use(signOut).logout(returnUrl)
          if (error) throw error
          await leave({ url: logoutUrl })
        }),
    }
  }, [client, run, redirectUri])

  const known = loggedIn ? 'member' : 'guest'
  const unknown = error ? 'error' : 'loading'
  return { error, ...state, ...actions, loggedIn, status: ready ? known : unknown }
}

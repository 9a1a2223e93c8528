import { sessionEnded } from '../../auth/session/shopper-session'
import { HandcartError, isHandcartError } from '../../errors/error'
import type { Module } from '../../http/module'
import { refuseUnknown } from '../../values/arguments'
import { cleanEmail } from '../typed-input'
import { logInAndMove } from './log-in-and-move'
import type { LoginFlow, LoginFlowOptions, LoginOutcome } from './login-flow-types'
import { loginsOf, progressOf } from './progress'
import { signIn } from './sign-in'
import type { LoginFailure, LoginResult } from './types'

/** Why a step that sends a code failed. With no cause, no login was waiting for one. */
function codeProblem({ startAgain, cause }: LoginFailure): string {
  return startAgain || !cause ? 'loginExpired' : 'invalidCode'
}

function addressTaken(): LoginFailure {
  const error = 'An account with this email address exists, and has another password'
  return { loginState: 'FAILURE', errorCode: 'emailAlreadyExists', error }
}

function failed(result: LoginFailure, otherCode?: string): LoginOutcome {
  const { cause } = result
  const code = result.code ?? result.errorCode ?? result.state ?? otherCode
  const error = new HandcartError('auth', result.error, { code, cause, details: cause?.details })
  return { status: result.stateToken ? 'needsSecondFactor' : 'failed', result, error }
}

/**
 * Takes a shopper from your own form to a member's session: each step that succeeds goes on to
 * sign them in. Refusals and outages resolve as outcomes, and the step can then be tried again.
 *
 * @example
 * ```ts
 * const flow = createLoginFlow(client)
 * const outcome = await flow.login({ email, password })
 * if (outcome.status === 'needsCode') await flow.verify(await askForCode())
 * ```
 */
export function createLoginFlow(
  client: { auth: unknown; use<Methods>(module: Module<Methods>): Methods },
  options: LoginFlowOptions = {},
): LoginFlow {
  refuseUnknown(options, { redirectUri: true, returnTo: true })
  const { redirectUri, returnTo } = options
  const session = loginsOf(client)
  const steps = client.use(signIn)

  async function trade(result: LoginResult & { loginState: 'SUCCESS' }): Promise<LoginOutcome> {
    const progress = progressOf(session)
    const { sessionToken } = result.data
    progress.unfinished = result
    try {
      await session.beginLogin()
      // A logout while the credentials were being checked has emptied the progress.
      if (!progress.state) throw sessionEnded()
      const page = redirectUri && (await steps.startLogin({ redirectUri, returnTo, sessionToken }))
      if (!page) {
        await client.use(logInAndMove)((flow) => flow.getMemberTokensForDirectLogin(sessionToken))
      }
      progress.unfinished = progress.registered = undefined
      return page ? { status: 'redirect', result, url: page.url } : { status: 'signedIn', result }
    } catch (error) {
      if (!isHandcartError(error) || error.kind === 'usage') throw error
      return { status: 'failed', error }
    }
  }

  async function follow(result: LoginResult, sentCode = false): Promise<LoginOutcome> {
    switch (result.loginState) {
      case 'SUCCESS':
        return trade(result)
      case 'FAILURE':
        return failed(result, sentCode ? codeProblem(result) : undefined)
      case 'EMAIL_VERIFICATION_REQUIRED':
        return { status: 'needsCode', result }
      default:
        return { status: 'needsApproval', result }
    }
  }

  /** A code that was right is spent, so a second try only finishes what is left. */
  async function goOn(step: () => Promise<LoginResult>): Promise<LoginOutcome> {
    const { unfinished, state } = progressOf(session)
    return follow(unfinished && unfinished === state ? unfinished : await step(), true)
  }

  return {
    login: async (credentials) => follow(await steps.login(credentials)),
    async register(details) {
      const progress = progressOf(session)
      const email = cleanEmail(details.email)
      const { password, captchaTokens } = details
      const registration = JSON.stringify([email, details.profile])
      // The last try created this account. With another name or password, a login would drop the
      // name or call the password wrong, so the shopper hears that the account exists.
      if (registration === progress.registered) {
        const login = await steps.login({ email, password, captchaTokens })
        const isTaken = login.loginState === 'FAILURE' && login.errorCode === 'invalidPassword'
        return follow(isTaken ? addressTaken() : login)
      }
      const result = await steps.register(details)
      if (result.loginState !== 'FAILURE') progress.registered = registration
      return follow(result)
    },
    verify: (verificationCode, previous) =>
      goOn(() => steps.processVerification({ verificationCode }, previous)),
    resendVerification: (previous) => goOn(() => steps.resendVerification(previous)),
    verifySecondFactor: (...proof) => goOn(() => steps.verifySecondFactor(...proof)),
  }
}

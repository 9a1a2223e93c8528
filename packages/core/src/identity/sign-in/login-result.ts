import { isHandcartError } from '../../errors/error'
import { isInconclusive } from '../../errors/outage'
import type { AuthenticationResult } from '../identity-types'
import type { LoginErrorCode, LoginFailure, LoginResult } from './types'

export type Step = 'register' | 'login' | 'verify'

export const UNKNOWN_STATE = 'Unknown _state'

// Wix sends numbers, and its declarations list names.
const CAPTCHA_CODES: [RegExp, LoginErrorCode][] = [
  [
    /^(-19971|MISSING_CAPTCHA_TOKEN|CAPTCHA_TOKEN_REQUIRED|RECAPTCHA_REQUIRED)$/,
    'missingCaptchaToken',
  ],
  [/^(-19970|INVALID_CAPTCHA_TOKEN|RECAPTCHA_FAILED)$/, 'invalidCaptchaToken'],
]
const STEP_CODES: Record<Step, [RegExp, LoginErrorCode][]> = {
  register: [[/^(-19995|DUPLICATE_EMAIL)$/, 'emailAlreadyExists']],
  login: [
    [/^-19976$/, 'invalidPassword'],
    [/^-19973$/, 'resetPassword'],
    [/^/, 'invalidEmail'],
  ],
  verify: [],
}

/** Refusals that say nothing about the credentials, and have no `errorCode` of their own. */
const OTHER_REASONS = /^(THROTTLED_FEATURE|TRUSTED_CLIENTS_ONLY|REENROLLMENT_REQUIRED_BY_ADMIN)$/

/** The login behind a code is over: too many wrong codes came, or too much time passed. */
const LOGIN_OVER = /THROTTLED|STATE_TOKEN|EXPIRED/

export function toLoginResult(answer: AuthenticationResult): LoginResult {
  const { state, sessionToken, stateToken, additionalData } = answer
  if (state === 'SUCCESS' && sessionToken) return { loginState: state, data: { sessionToken } }
  if (state === 'REQUIRE_OWNER_APPROVAL') return { loginState: 'OWNER_APPROVAL_REQUIRED' }
  if (state === 'REQUIRE_EMAIL_VERIFICATION' && stateToken) {
    return { loginState: 'EMAIL_VERIFICATION_REQUIRED', data: { stateToken } }
  }
  return { loginState: 'FAILURE', error: UNKNOWN_STATE, state, stateToken, additionalData }
}

/** Aborts and mistakes in the call are not outcomes of a login, so they are rethrown. */
export function toLoginFailure(error: unknown, step: Step): LoginFailure {
  if (!isHandcartError(error) || error.kind === 'usage') throw error
  const failure = (facts?: Partial<LoginFailure>): LoginFailure =>
    // Like an error's `cause`, it stays out of JSON, as results are passed from server to browser.
    Object.defineProperty({ loginState: 'FAILURE', error: error.message, ...facts }, 'cause', {
      value: error,
    })
  if (step === 'verify' && error.kind === 'application' && LOGIN_OVER.test(error.code ?? '')) {
    return failure({ startAgain: true })
  }
  const named = OTHER_REASONS.test(error.code ?? '') && { code: error.code }
  // Without a visitor token the credentials were never looked at.
  if (isInconclusive(error) || error.kind === 'auth')
    return failure({ errorCode: 'unavailable', ...named })

  const violation =
    error.kind === 'validation' &&
    error.details?.validationError?.fieldViolations?.find((each) => each?.data?.type === 'EMAIL')
  if (violation)
    return failure({ errorCode: 'invalidEmail', error: violation.description ?? error.message })
  const codes = [...CAPTCHA_CODES, ...STEP_CODES[step]]
  const errorCode = codes.find(([pattern]) => pattern.test(error.code ?? ''))?.[1]
  return failure({ ...(errorCode && { errorCode }), ...named })
}

import type { Module } from '../http/module'
import type { VerificationTarget } from './enums'
import type { AuthenticationResult } from './identity-types'
import { cleanCode } from './typed-input'

export interface StartVerificationOptions {
  identityId?: string
  target?: VerificationTarget
}

export interface VerificationMethods {
  /** Mails a verification code to an identity. */
  start(options?: StartVerificationOptions): Promise<{ verificationId: string }>
  /** Goes on with a login or registration that stopped at `REQUIRE_EMAIL_VERIFICATION`. */
  verifyDuringAuthentication(
    code: string,
    options: { stateToken: string },
  ): Promise<AuthenticationResult>
  /**
   * Mails the code again.
   *
   * The current official SDK no longer offers this route, and Wix may have dropped it.
   */
  resendDuringAuthentication(stateToken: string): Promise<AuthenticationResult>
}

export const verification: Module<VerificationMethods> = ({ service }) => {
  const api = service('verification')
  return {
    start: (body) => api.post('/v1/start', { body }),
    verifyDuringAuthentication: (code, options) =>
      api.post('/v1/auth/verify', { body: { ...options, code: cleanCode(code) }, signIn: true }),
    resendDuringAuthentication: (stateToken) =>
      api.post('/v1/auth/resend', { body: { stateToken }, signIn: true }),
  }
}

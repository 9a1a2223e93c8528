import type { Module } from '../http/module'
import type {
  LoginCallbackOptions,
  LoginId,
  LoginV2Options,
  LogoutOptions,
  RawHttpResponse,
  RegisterV2Options,
  SignOnOptions,
  SignOnResult,
  VerifyFactorOptions,
} from './authentication-types'
import type { FactorType } from './enums'
import type { AuthenticationResult } from './identity-types'
import { cleanCode, cleanEmail } from './typed-input'

export interface AuthenticationMethods {
  /** A taken address rejects with status 409 and the code `-19995`. */
  registerV2(loginId: LoginId, options: RegisterV2Options): Promise<AuthenticationResult>
  /** A wrong password rejects with status 401 and the code `-19976`. */
  loginV2(loginId: LoginId, options: LoginV2Options): Promise<AuthenticationResult>
  /** Sets the password of the calling member. */
  changePassword(newPassword: string): Promise<void>
  /**
   * Signs in someone whom your own system has checked, with no password, and makes them a member
   * if need be. It takes an API key, so it belongs on a server.
   */
  signOn(loginId: LoginId, options?: SignOnOptions): Promise<SignOnResult>
  /**
   * Answers a second-factor challenge.
   *
   * The current official SDK no longer offers this route, and Wix may have dropped it.
   */
  verify(factorType: FactorType, options: VerifyFactorOptions): Promise<AuthenticationResult>
  /**
   * Requests the page that ends a hosted login.
   *
   * The current official SDK no longer offers this route, and Wix may have dropped it.
   */
  loginCallback(options: LoginCallbackOptions): Promise<RawHttpResponse>
  /** Requests the hosted logout page. The client keeps its tokens: `signIn.logout` drops them. */
  logout(options?: LogoutOptions): Promise<RawHttpResponse>
}

function cleanLoginId(loginId: LoginId): LoginId {
  return loginId && { ...loginId, email: cleanEmail(loginId.email) }
}

function cleanProof(options: VerifyFactorOptions): VerifyFactorOptions {
  const proof = { ...options }
  for (const factor of ['smsData', 'callData', 'emailData', 'totpData'] as const) {
    const data = proof[factor]
    if (data) proof[factor] = { ...data, code: cleanCode(data.code) }
  }
  return proof
}

export const authentication: Module<AuthenticationMethods> = ({ service }) => {
  const api = service('authentication')
  return {
    registerV2: (loginId, options) =>
      api.post('/v2/register', {
        body: { ...options, loginId: cleanLoginId(loginId) },
        signIn: true,
      }),
    loginV2: (loginId, options) =>
      api.post('/v2/login', { body: { ...options, loginId: cleanLoginId(loginId) }, signIn: true }),
    changePassword: (newPassword) =>
      api.post('/v2/change-password', { body: { newPassword }, unwrap: null }),
    signOn: (loginId, options) =>
      api.post('/v2/sign-on', { body: { ...options, loginId: cleanLoginId(loginId) } }),
    verify: (factorType, body) =>
      api.post('/v2/{factorType}/verify', {
        params: { factorType },
        body: cleanProof(body),
        signIn: true,
      }),
    loginCallback: (query) => api.get('/v1/callback', { query, text: true }),
    logout: (query) => api.get('/v1/logout', { query, text: true }),
  }
}

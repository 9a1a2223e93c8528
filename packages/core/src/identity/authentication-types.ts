import type { Identity, IdentityProfile } from './identity-types'

export interface LoginId {
  email: string
}

/** The answer to a visible or an invisible reCAPTCHA. The capitals are Wix's. */
export interface CaptchaToken {
  Recaptcha?: string
  InvisibleRecaptcha?: string
}

export interface LoginV2Options {
  password: string
  captchaTokens?: CaptchaToken[]
  /** Your own data, handed on to the site's sign-in plugins. */
  clientMetaData?: Record<string, unknown>
}

export interface RegisterV2Options extends LoginV2Options {
  profile?: IdentityProfile<string | Date>
}

export interface SignOnOptions {
  profile?: IdentityProfile<string | Date>
  /** Marks the e-mail address as verified. */
  verifyEmail?: boolean
  /** Joins the new member to a contact that has the same address. */
  mergeExistingContact?: boolean
}

export interface SignOnResult {
  sessionToken: string
  identity: Identity
}

/** Give the `…Data` field that goes with the factor. */
export interface VerifyFactorOptions {
  /** From the login that asked for a second factor. */
  stateToken: string
  rememberThisDevice?: boolean
  smsData?: { code: string }
  callData?: { code: string }
  emailData?: { code: string }
  totpData?: { code: string }
  pushData?: { transactionId: string }
  webauthnData?: { challengeId: string; credential: string }
  recoveryCodeData?: { code: string }
  passwordData?: { password: string }
}

export interface LoginCallbackOptions {
  state: string
  sessionToken: string
}

export interface LogoutOptions {
  postLogoutRedirectUri?: string
  clientId?: string
}

/**
 * The answer of a route that is made for browsers: a page or a redirect, not JSON. A redirect is
 * not followed, and a browser hides it behind a `statusCode` of 0.
 */
export interface RawHttpResponse {
  statusCode: number
  /** By lower-case name. A redirect has `location`. */
  headers: Record<string, string>
  body: string
}

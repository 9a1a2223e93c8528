import type { LogoutResult } from '../../auth/session/shopper-logins'
import type { Tokens } from '../../auth/types'
import type { HandcartError } from '../../errors/error'
import type { SignOnOptions, VerifyFactorOptions } from '../authentication-types'
import type { FactorType } from '../enums'
import type { AuthenticationResult, IdentityProfile } from '../identity-types'

/** Where a registration or login stands. Captcha problems come as failures with an `errorCode`. */
export const LoginState = {
  INITIAL: 'INITIAL',
  SUCCESS: 'SUCCESS',
  FAILURE: 'FAILURE',
  EMAIL_VERIFICATION_REQUIRED: 'EMAIL_VERIFICATION_REQUIRED',
  OWNER_APPROVAL_REQUIRED: 'OWNER_APPROVAL_REQUIRED',
  USER_CAPTCHA_REQUIRED: 'USER_CAPTCHA_REQUIRED',
  SILENT_CAPTCHA_REQUIRED: 'SILENT_CAPTCHA_REQUIRED',
} as const
export type LoginState = (typeof LoginState)[keyof typeof LoginState]

/** Wix's public reCAPTCHA site keys. Tokens made with other keys are refused. */
export const CaptchaSiteKey = {
  INVISIBLE: '6LdoPaUfAAAAAJphvHoUoOob7mx0KDlXyXlgrx5v',
  VISIBLE: '6Ld0J8IcAAAAANyrnxzrRlX1xrrdXsOmsepUYosy',
} as const

/** `unavailable` is an outage, and says nothing about the credentials. */
export type LoginErrorCode =
  | 'invalidEmail'
  | 'invalidPassword'
  | 'resetPassword'
  | 'emailAlreadyExists'
  | 'missingCaptchaToken'
  | 'invalidCaptchaToken'
  | 'unavailable'

export interface LoginFailure {
  loginState: 'FAILURE'
  error: string
  errorCode?: LoginErrorCode
  /** Wix's own code, such as `THROTTLED_FEATURE`, where `errorCode` has no value for the reason. */
  code?: string
  /** The error behind it, if a request failed. It is not enumerable. */
  readonly cause?: HandcartError
  /** No code can finish this login any more, as it has expired or had too many wrong ones. */
  startAgain?: true
  /** With 'Unknown _state': Wix's own state, such as a request for a second factor. */
  state?: AuthenticationResult['state']
  /** With 'Unknown _state': what `verifySecondFactor` goes on from. */
  stateToken?: string
  additionalData?: AuthenticationResult['additionalData']
}

/** The outcome of a step. `SUCCESS` is not yet a session: trade its `sessionToken` for one. */
export type LoginResult =
  | { loginState: 'INITIAL' | 'OWNER_APPROVAL_REQUIRED' }
  | { loginState: 'SUCCESS'; data: { sessionToken: string } }
  | { loginState: 'EMAIL_VERIFICATION_REQUIRED'; data: { stateToken: string } }
  | LoginFailure

export interface LoginOptions {
  email: string
  password: string
  captchaTokens?: { invisibleRecaptchaToken?: string; recaptchaToken?: string }
}

export interface RegisterOptions extends LoginOptions {
  profile?: IdentityProfile<string | Date>
}

/** What one run of the authorization-code flow must remember. `codeVerifier` is a secret. */
export interface OAuthData {
  redirectUri: string
  originalUri: string
  codeChallenge: string
  codeVerifier: string
  state: string
}

/** `google`, `facebook`, or the id of a connection of your own. */
export type IdentityProvider = 'google' | 'facebook' | { connectionId: string }

export interface AuthUrlOptions {
  /** Defaults to `login`. `none` shows no page, and needs a `sessionToken` or a hosted session. */
  prompt?: 'login' | 'none'
  /** Defaults to `fragment`. */
  responseMode?: 'fragment' | 'query' | 'web_message'
  sessionToken?: string
  idp?: IdentityProvider
}

export interface StartLoginOptions extends Pick<AuthUrlOptions, 'sessionToken' | 'idp'> {
  /**
   * The page that calls `finishLogin`. It must be an allowed redirect URI of the OAuth app. Under
   * `serverSessionStrategy` it is not needed: the handler is the callback.
   */
  redirectUri?: string
  /** A page of your own origin; anything else becomes `/`. Defaults to the current page. */
  returnTo?: string
  /** Defaults to `fragment` in a browser and `query` elsewhere, where fragments never arrive. */
  responseMode?: 'fragment' | 'query'
}

export interface ExternalLoginOptions {
  /** Allows the API key in a browser, where every visitor can read it. */
  dangerouslyAllowBrowser?: boolean
}

/** What a return URL holds. Missing values are empty. */
export interface AuthorizationResponse {
  code: string
  state: string
  error?: string
  errorDescription?: string
}

/** The steps that check who a shopper is. Refusals and outages resolve as a `FAILURE`. */
export interface CredentialMethods {
  /** Where this client's login in progress stands: `INITIAL` at first and after a logout. */
  getLoginState(): LoginResult
  register(options: RegisterOptions): Promise<LoginResult>
  login(options: LoginOptions): Promise<LoginResult>
  /** Sends the e-mailed code. `state` defaults to this client's login in progress. */
  processVerification(
    input: { verificationCode: string },
    state?: LoginResult,
  ): Promise<LoginResult>
  /** Has the code e-mailed again. */
  resendVerification(state?: LoginResult): Promise<LoginResult>
  /** Goes on from a failure that carries a `stateToken`. */
  verifySecondFactor(
    factorType: FactorType,
    proof: Omit<VerifyFactorOptions, 'stateToken'>,
    state?: LoginResult,
  ): Promise<LoginResult>
  /** The e-mail links to a hosted page, which leads on to `redirectUri`. */
  sendPasswordResetEmail(email: string, redirectUri: string): Promise<void>
}

/** The steps that turn a visitor's session into a member's, and end it. */
export interface SessionMethods {
  /**
   * Makes the state and PKCE pair of one login. Unlike the official method, it is asynchronous.
   * @param options.verifierLength From 43, the default, to 128.
   */
  generateOAuthData(
    redirectUri: string,
    originalUri?: string,
    options?: { verifierLength?: number },
  ): Promise<OAuthData>
  getAuthUrl(oauthData: OAuthData, options?: AuthUrlOptions): Promise<{ authUrl: string }>
  /** Reads a return URL, the current page's by default, from its fragment or else its query. */
  parseFromUrl(url?: string | URL, responseMode?: 'fragment' | 'query'): AuthorizationResponse
  /**
   * Trades a code for member tokens, and stores them.
   * @throws 'Missing code or _state' or 'Invalid _state'.
   */
  getMemberTokens(code: string, state: string, oauthData: OAuthData): Promise<Tokens>
  /**
   * Trades a session token for member tokens in a hidden frame, and stores them. The page's origin
   * must be an allowed redirect URI. Outside a browser, use `startLogin({ sessionToken })`.
   * After an outage it can be called again with the same token.
   * @throws 'OAuth flow timed out' after 120 seconds or a shorter `timeoutMs`, and 5 seconds after
   * the frame has loaded without answering.
   */
  getMemberTokensForDirectLogin(sessionToken: string): Promise<Tokens>
  /** Signs in a member whom your own server has authenticated, and stores the tokens. */
  getMemberTokensForExternalLogin(
    memberId: string,
    apiKey: string,
    options?: ExternalLoginOptions,
  ): Promise<Tokens>
  /** The same by e-mail address, which creates the member when there is none. */
  getMemberTokensForExternalLoginWithSession(
    email: string,
    apiKey: string,
    options?: ExternalLoginOptions & SignOnOptions,
  ): Promise<Tokens>
  /** Starts a hosted login and keeps its PKCE state in storage. Send the shopper to `url`. */
  startLogin(options?: StartLoginOptions): Promise<{ url: string }>
  /**
   * Finishes it on the callback page. Calling it twice for one URL makes one exchange.
   * @throws An `auth` error whose `code` is the URL's `error`, such as `access_denied`.
   */
  finishLogin(url?: string | URL): Promise<{ returnTo: string }>
  /** Clears the session at once. `returnUrl` defaults to the current page. */
  logout(returnUrl?: string): Promise<LogoutResult>
}

export interface SignInMethods extends CredentialMethods, SessionMethods {}

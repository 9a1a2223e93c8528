import type { HandcartError } from '../../errors/error'
import type {
  CredentialMethods,
  LoginFailure,
  LoginOptions,
  LoginResult,
  RegisterOptions,
} from './types'

export interface LoginFlowOptions {
  /** Finishes by a full-page redirect to this callback, and not in a hidden frame. */
  redirectUri?: string
  /** With `redirectUri`: where `finishLogin` then leads. Defaults to the current page. */
  returnTo?: string
}

/**
 * Where a step has left the shopper. `result` is Wix's answer to it, and is missing when
 * the credentials were right but the session could not be started. A refused step's `error.code` is its
 * `errorCode`, `invalidCode` for a wrong code, or `loginExpired` when the login must start again.
 */
export type LoginOutcome =
  | { status: 'signedIn' | 'needsCode' | 'needsApproval'; result: LoginResult; error?: undefined }
  | { status: 'redirect'; url: string; result: LoginResult; error?: undefined }
  | { status: 'needsSecondFactor' | 'failed'; error: HandcartError; result?: LoginFailure }

/** `previous` defaults to the client's login in progress. On a server, pass the last `result`. */
export interface LoginFlow {
  login(options: LoginOptions): Promise<LoginOutcome>
  /**
   * Sent again unchanged for an account that it has just created, it logs in to that account. With
   * another profile or password, it fails with `emailAlreadyExists`.
   */
  register(options: RegisterOptions): Promise<LoginOutcome>
  /** Sends the e-mailed code. */
  verify(verificationCode: string, previous?: LoginResult): Promise<LoginOutcome>
  resendVerification(previous?: LoginResult): Promise<LoginOutcome>
  verifySecondFactor(
    ...proof: Parameters<CredentialMethods['verifySecondFactor']>
  ): Promise<LoginOutcome>
}

import type { Module } from '../http/module'
import type { AuthenticationResult } from './identity-types'
import { cleanEmail } from './typed-input'

export interface RecoveryEmailOptions {
  /** An ISO 639-1 code, such as `en`. */
  language?: string
  /** Where the member lands afterwards. `url` must be an allowed redirect URI of that OAuth app. */
  redirect?: { url: string; clientId?: string }
}

export interface RecoveryMethods {
  /** Mails a link to a hosted page where the member picks a new password. */
  sendRecoveryEmail(email: string, options?: RecoveryEmailOptions): Promise<void>
  /** Mails a link with which a member whom the merchant created sets a first password. */
  sendActivationEmail(
    identityId: string,
    options?: { emailOptions?: RecoveryEmailOptions },
  ): Promise<void>
  /** Sets a new password. The token comes from the mailed link. */
  recover(recoveryToken: string, options: { password: string }): Promise<AuthenticationResult>
}

export const recovery: Module<RecoveryMethods> = ({ service }) => {
  const api = service('recovery')
  return {
    sendRecoveryEmail: (email, options) =>
      api.post('/v1/send-email', { body: { ...options, email: cleanEmail(email) }, unwrap: null }),
    sendActivationEmail: (identityId, options) =>
      api.post('/v1/activation-email', { body: { ...options, identityId }, unwrap: null }),
    recover: (recoveryToken, options) =>
      api.post('/v1/recover', { body: { ...options, recoveryToken }, signIn: true }),
  }
}

import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import type { Shape } from '../../values/shape'
import {
  type AuthenticationMethods,
  authentication as uncheckedAuthentication,
} from '../authentication'
import type { LoginV2Options } from '../authentication-types'
import type { IdentityProfile } from '../identity-types'
import type { RecoveryEmailOptions } from '../recovery'
import { type RecoveryMethods, recovery as uncheckedRecovery } from '../recovery'
import { verification as uncheckedVerification, type VerificationMethods } from '../verification'

const LOGIN: Shape<LoginV2Options> = {
  password: true,
  captchaTokens: { Recaptcha: true, InvisibleRecaptcha: true },
  clientMetaData: true,
}
const PROFILE: Shape<IdentityProfile> = {
  firstName: true,
  lastName: true,
  nickname: true,
  slug: true,
  picture: true,
  language: true,
  birthdate: true,
  company: true,
  position: true,
  vatId: true,
  labels: true,
  subscription: true,
  privacyStatus: true,
  secondaryEmails: { email: true, tag: true },
  phonesV2: { phone: true, countryCode: true, tag: true },
  addresses: { address: 'open', tag: true },
  customFields: { name: true, value: 'open' },
}
const RECOVERY_EMAIL: Shape<RecoveryEmailOptions> = {
  language: true,
  redirect: { url: true, clientId: true },
}

/**
 * Wix's authentication calls, one to one. None of them changes the client's session: for
 * that, use the `signIn` module.
 */
export const authentication: Module<AuthenticationMethods> = (context) =>
  checked(
    uncheckedAuthentication(context),
    {
      registerV2: [{ email: true }, { ...LOGIN, profile: PROFILE }],
      loginV2: [{ email: true }, LOGIN],
      signOn: [
        { email: true },
        { profile: PROFILE, verifyEmail: true, mergeExistingContact: true },
      ],
      verify: [
        true,
        {
          stateToken: true,
          rememberThisDevice: true,
          smsData: { code: true },
          callData: { code: true },
          emailData: { code: true },
          totpData: { code: true },
          pushData: { transactionId: true },
          webauthnData: { challengeId: true, credential: true },
          recoveryCodeData: { code: true },
          passwordData: { password: true },
        },
      ],
      loginCallback: [{ state: true, sessionToken: true }],
      logout: [{ postLogoutRedirectUri: true, clientId: true }],
    },
    { asCallbacks: true },
  )

/** Forgotten and first passwords. */
export const recovery: Module<RecoveryMethods> = (context) =>
  checked(
    uncheckedRecovery(context),
    {
      sendRecoveryEmail: [true, RECOVERY_EMAIL],
      sendActivationEmail: [true, { emailOptions: RECOVERY_EMAIL }],
      recover: [true, { password: true }],
    },
    { asCallbacks: true },
  )

/** Proof, by a mailed code, that an e-mail address belongs to the person who gave it. */
export const verification: Module<VerificationMethods> = (context) =>
  checked(
    uncheckedVerification(context),
    {
      start: [{ identityId: true, target: true }],
      verifyDuringAuthentication: [true, { stateToken: true }],
    },
    { asCallbacks: true },
  )

import { assertType, it } from 'vitest'
import type { IdentityProfile } from './identity-types'
import type { AuthenticationMethods, AuthenticationResult } from './index'

// A literal with a field that its type lacks does not compile, so each one pins its fields.

declare const api: AuthenticationMethods
declare const date: string

const loginId = { email: 'ada@example.com' }
const profile: IdentityProfile = {
  privacyStatus: 'PRIVATE',
  secondaryEmails: [{ email: 'ada@work.example', tag: 'WORK' }],
  phonesV2: [{ phone: '555-0100', tag: 'MOBILE' }],
  addresses: [{ tag: 'HOME', address: { addressLine: '1 Example St', addressLine2: 'Apt 2' } }],
  customFields: [
    { name: 'shoeSize', value: { numValue: 38 } },
    { name: 'joined', value: { dateValue: date } },
  ],
}

it('declares the fields of an answer', () => {
  assertType<AuthenticationResult>({
    state: 'SUCCESS',
    sessionToken: 'session-1',
    stateToken: 'state-1',
    additionalData: { attempts: { numValue: 1 } },
    identity: {
      id: 'member-1',
      createdDate: date,
      updatedDate: date,
      status: { name: 'PENDING', reasons: ['PENDING_ADMIN_APPROVAL_REQUIRED'] },
      identityProfile: profile,
    },
  })
})

it('takes every field of a registration, a login and a sign-on', () => {
  api.registerV2(loginId, { password: 'secret', profile, captchaTokens: [], clientMetaData: {} })
  api.loginV2(loginId, { password: 'secret', captchaTokens: [], clientMetaData: {} })
  api.signOn(loginId, { profile, verifyEmail: true, mergeExistingContact: true })
})

it('takes a Date in a profile, and gives text', () => {
  const customFields = [{ name: 'joined', value: { dateValue: new Date() } }]
  api.registerV2(loginId, { password: 'secret', profile: { customFields } })
  // @ts-expect-error Answers hold ISO text.
  assertType<IdentityProfile>({ customFields })
})

it('takes the data of each second factor', () => {
  const stateToken = 'state-1'
  const code = '123456'
  api.verify('SMS', { stateToken, smsData: { code }, rememberThisDevice: true })
  api.verify('CALL', { stateToken, callData: { code } })
  api.verify('EMAIL', { stateToken, emailData: { code } })
  api.verify('TOTP', { stateToken, totpData: { code } })
  api.verify('PUSH', { stateToken, pushData: { transactionId: 'push-1' } })
  // @ts-expect-error No such factor.
  api.verify('FAX', { stateToken })
})

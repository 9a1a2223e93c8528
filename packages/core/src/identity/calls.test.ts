import nock from 'nock'
import { describe, expect, it, vi } from 'vitest'
import { describeCalls, HOST, useNock, wireClient } from '../../test/wire'
import { createService } from '../http/module'
import { createTransport } from '../http/transport'
import { authentication } from './authentication'
import { members } from './members'
import { recovery } from './recovery'
import { verification } from './verification'

const AUTHENTICATION = '/_api/iam/authentication'
const RECOVERY = '/_api/iam/recovery'
const VERIFICATION = '/_api/iam/verification'
const loginId = { email: 'ada@example.com' }
const password = 'example-password'
const stateToken = 'state-1'
const identity = { id: 'member-1' }
const success = { state: 'SUCCESS', sessionToken: 'session-1', identity }
const givesState = { answer: success, result: success }
const login = {
  password,
  captchaTokens: [{ Recaptcha: 'captcha' }],
  clientMetaData: { from: 'footer' },
}
const profile = {
  nickname: 'ada',
  addresses: [{ tag: 'HOME', address: { addressLine: '1 Example St' } }],
}
const mail = { language: 'en', redirect: { url: 'https://shop.example/', clientId: 'client-1' } }

describe('authentication', () => {
  const factor = { stateToken, rememberThisDevice: true, totpData: { code: '123456' } }
  const signOn = { profile, verifyEmail: true, mergeExistingContact: true }
  const signedOn = { sessionToken: 'session-1', identity }

  describeCalls(authentication, [
    {
      name: 'registerV2',
      call: (api) => api.registerV2(loginId, { ...login, profile }),
      request: `POST ${AUTHENTICATION}/v2/register`,
      body: { loginId, ...login, profile },
      ...givesState,
    },
    {
      name: 'loginV2',
      call: (api) => api.loginV2(loginId, login),
      request: `POST ${AUTHENTICATION}/v2/login`,
      body: { loginId, ...login },
      ...givesState,
    },
    {
      name: 'changePassword',
      call: (api) => api.changePassword(password),
      request: `POST ${AUTHENTICATION}/v2/change-password`,
      body: { newPassword: password },
      result: undefined,
    },
    {
      name: 'signOn',
      call: (api) => api.signOn(loginId, signOn),
      request: `POST ${AUTHENTICATION}/v2/sign-on`,
      body: { loginId, ...signOn },
      answer: signedOn,
      result: signedOn,
    },
    {
      name: 'verify',
      call: (api) => api.verify('TOTP', factor),
      request: `POST ${AUTHENTICATION}/v2/TOTP/verify`,
      body: factor,
      ...givesState,
    },
    {
      name: 'loginCallback',
      call: (api) => api.loginCallback({ state: 'a&b', sessionToken: 'session-1' }),
      request: `GET ${AUTHENTICATION}/v1/callback?state=a%26b&sessionToken=session-1`,
      answer: '<p>Welcome</p>',
      result: { statusCode: 200, headers: {}, body: '<p>Welcome</p>' },
    },
    {
      name: 'logout',
      call: (api) =>
        api.logout({ postLogoutRedirectUri: 'https://shop.example/', clientId: 'client-1' }),
      request: `GET ${AUTHENTICATION}/v1/logout?postLogoutRedirectUri=https%3A%2F%2Fshop.example%2F&clientId=client-1`,
      answer: '<p>Bye</p>',
      result: { statusCode: 200, headers: {}, body: '<p>Bye</p>' },
    },
  ])

  it('logout hands back a redirect and does not follow it', async () => {
    const headers = { location: 'https://shop.example/' }
    nock(HOST).get(`${AUTHENTICATION}/v1/logout`).reply(302, '', headers)
    await expect(wireClient().use(authentication).logout()).resolves.toEqual({
      statusCode: 302,
      headers,
      body: '',
    })
  })
})

describe('recovery', () => {
  describeCalls(recovery, [
    {
      name: 'sendRecoveryEmail',
      call: (api) => api.sendRecoveryEmail(loginId.email, mail),
      request: `POST ${RECOVERY}/v1/send-email`,
      body: { email: loginId.email, ...mail },
      result: undefined,
    },
    {
      name: 'sendActivationEmail',
      call: (api) => api.sendActivationEmail('member-1', { emailOptions: mail }),
      request: `POST ${RECOVERY}/v1/activation-email`,
      body: { identityId: 'member-1', emailOptions: mail },
      result: undefined,
    },
    {
      name: 'recover',
      call: (api) => api.recover('recovery-1', { password }),
      request: `POST ${RECOVERY}/v1/recover`,
      body: { recoveryToken: 'recovery-1', password },
      ...givesState,
    },
  ])
})

describe('verification', () => {
  describeCalls(verification, [
    {
      name: 'start',
      call: (api) => api.start({ identityId: 'member-1', target: 'EMAIL' }),
      request: `POST ${VERIFICATION}/v1/start`,
      body: { identityId: 'member-1', target: 'EMAIL' },
      answer: { verificationId: 'verification-1' },
      result: { verificationId: 'verification-1' },
    },
    {
      name: 'verifyDuringAuthentication',
      call: (api) => api.verifyDuringAuthentication('123456', { stateToken }),
      request: `POST ${VERIFICATION}/v1/auth/verify`,
      body: { code: '123456', stateToken },
      ...givesState,
    },
    {
      name: 'resendDuringAuthentication',
      call: (api) => api.resendDuringAuthentication(stateToken),
      request: `POST ${VERIFICATION}/v1/auth/resend`,
      body: { stateToken },
      ...givesState,
    },
  ])
})

describe('members', () => {
  const givesMember = { answer: { member: identity }, result: identity }
  describeCalls(members, [
    {
      name: 'getCurrentMember',
      call: (api) => api.getCurrentMember(),
      request: 'GET /members/v1/members/my',
      ...givesMember,
    },
    {
      name: 'getCurrentMember with fieldsets',
      call: (api) => api.getCurrentMember({ fieldsets: ['PUBLIC', 'FULL'] }),
      request: 'GET /members/v1/members/my?fieldsets=PUBLIC&fieldsets=FULL',
      ...givesMember,
    },
    {
      name: 'updateMember',
      call: (api) => api.updateMember('m/1', { contact: { firstName: '', phones: ['555'] } }),
      request: 'PATCH /members/v1/members/m%2F1',
      body: { member: { id: 'm/1', contact: { firstName: '', phones: ['555'] } } },
      ...givesMember,
    },
    {
      name: 'deleteMemberPhones',
      call: (api) => api.deleteMemberPhones('m-1'),
      request: 'DELETE /members/v1/members/m-1/phones',
      ...givesMember,
    },
    {
      name: 'deleteMemberAddresses',
      call: (api) => api.deleteMemberAddresses('m-1'),
      request: 'DELETE /members/v1/members/m-1/addresses',
      ...givesMember,
    },
  ])
})

describe('a 401', () => {
  useNock()

  // A second try with the same wrong secret would count towards a lock-out.
  it.each([
    ['loginV2', 0, authentication, [loginId, login]],
    ['registerV2', 0, authentication, [loginId, login]],
    ['verify', 0, authentication, ['TOTP', { stateToken }]],
    ['recover', 0, recovery, ['recovery-1', { password }]],
    ['verifyDuringAuthentication', 0, verification, ['123456', { stateToken }]],
    ['resendDuringAuthentication', 0, verification, [stateToken]],
    ['changePassword', 1, authentication, [password]],
    ['sendRecoveryEmail', 1, recovery, [loginId.email]],
  ])('from %s renews the token %i times', async (name, renewals, module, args) => {
    nock(HOST).post(/.*/).twice().reply(401, {})
    const renew = vi.fn(async () => ({ headers: {} }))
    const send = createTransport({}, async () => ({ headers: {}, renew }))
    const api = module({ service: (service) => createService(send, service) })

    await expect(api[name](...args)).rejects.toMatchObject({ status: 401 })
    expect(renew).toHaveBeenCalledTimes(renewals)
  })
})

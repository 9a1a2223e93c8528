import nock from 'nock'
import { describe, expect, it } from 'vitest'
import { CALLBACK, MEMBER, openShop } from '../../../test/shop'
import { HOST, useNock, wireClient } from '../../../test/wire'
import { createClient, oauthStrategy } from '../../index'
import { CaptchaSiteKey, signIn } from '../index'

useNock()

const ADA = { email: 'ada@example.com', password: 'a-long-password' }
const IAM = '/_api/iam/authentication/v2'
const tokens = {
  accessToken: { value: 'access', expiresAt: 4102444800 },
  refreshToken: { value: 'refresh', role: 'visitor' },
}
const flows = () =>
  createClient({ auth: oauthStrategy({ clientId: 'c', tokens }), retries: 0 }).use(signIn)

function answering(step, status, body) {
  nock(HOST).post(`${IAM}/${step}`).reply(status, body)
  return flows()[step](ADA)
}

describe('at the wire', () => {
  it('sends the profile and captcha tokens', async () => {
    const body = {
      loginId: { email: ADA.email },
      password: ADA.password,
      profile: { nickname: 'ada' },
      captchaTokens: [{ InvisibleRecaptcha: 't' }],
    }
    nock(HOST, { reqheaders: { authorization: 'access' } })
      .post(`${IAM}/register`, body)
      .reply(200, { state: 'SUCCESS', sessionToken: 's' })
    const captchaTokens = { invisibleRecaptchaToken: 't' }
    expect(await flows().register({ ...ADA, profile: body.profile, captchaTokens })).toEqual({
      loginState: 'SUCCESS',
      data: { sessionToken: 's' },
    })
  })

  it('sends the reset mail with the client id', async () => {
    const body = { email: ADA.email, redirect: { url: CALLBACK, clientId: 'c' } }
    const scope = nock(HOST).post('/_api/iam/recovery/v1/send-email', body).reply(200, {})
    await flows().sendPasswordResetEmail(ADA.email, CALLBACK)
    expect(scope.isDone()).toBe(true)
  })

  it.each([
    ['REQUIRE_OWNER_APPROVAL', { loginState: 'OWNER_APPROVAL_REQUIRED' }],
    [
      'REQUIRE_EMAIL_VERIFICATION',
      { loginState: 'EMAIL_VERIFICATION_REQUIRED', data: { stateToken: 't' } },
    ],
    [
      'STATUS_CHECK',
      { loginState: 'FAILURE', error: 'Unknown _state', state: 'STATUS_CHECK', stateToken: 't' },
    ],
  ])('maps the state %s', async (state, result) => {
    expect(await answering('login', 200, { state, stateToken: 't' })).toEqual(result)
  })

  it.each([
    ['register', '-19971', 'missingCaptchaToken'],
    ['register', 'CAPTCHA_TOKEN_REQUIRED', 'missingCaptchaToken'],
    ['register', -19970, 'invalidCaptchaToken'],
    ['register', '-19995', 'emailAlreadyExists'],
    ['register', 'DUPLICATE_EMAIL', 'emailAlreadyExists'],
    ['register', '-19976', undefined],
    ['login', 'MISSING_CAPTCHA_TOKEN', 'missingCaptchaToken'],
    ['login', 'INVALID_CAPTCHA_TOKEN', 'invalidCaptchaToken'],
    ['login', -19976, 'invalidPassword'],
    ['login', '-19973', 'resetPassword'],
    ['login', '-19999', 'invalidEmail'],
  ])('maps the %s code %j', async (step, code, errorCode) => {
    const body = { message: 'No', details: { applicationError: { code } } }
    expect(await answering(step, 401, body)).toEqual({
      loginState: 'FAILURE',
      error: 'No',
      errorCode,
    })
  })

  it.each(['register', 'login'])(
    'reports a malformed address and an outage in %s',
    async (step) => {
      const fieldViolations = [
        { field: 'loginId.email', description: 'Bad', data: { type: 'EMAIL' } },
      ]
      expect(
        await answering(step, 400, { details: { validationError: { fieldViolations } } }),
      ).toEqual({
        loginState: 'FAILURE',
        error: 'Bad',
        errorCode: 'invalidEmail',
      })
      expect((await answering(step, 503, {})).errorCode).toBe('unavailable')
    },
  )
})

describe('on the sandbox', () => {
  it('verifies an address after a wrong code and a resend', async () => {
    const { shopper, sandbox } = await openShop({ emailVerification: true })
    const { signIn } = shopper()
    const verify = (verificationCode) => signIn.processVerification({ verificationCode })
    expect(signIn.getLoginState()).toEqual({ loginState: 'INITIAL' })
    expect(await verify('123456')).toEqual({ loginState: 'FAILURE', error: 'Unknown _state' })
    expect((await signIn.register(ADA)).loginState).toBe('EMAIL_VERIFICATION_REQUIRED')
    expect((await verify('wrong!')).loginState).toBe('FAILURE')
    expect((await signIn.resendVerification()).loginState).toBe('EMAIL_VERIFICATION_REQUIRED')
    expect(sandbox.mailbox).toHaveLength(2)
    expect((await verify(sandbox.mailbox[1].code)).loginState).toBe('SUCCESS')
  })

  it('waits for the owner', async () => {
    const { shopper, sandbox } = await openShop({ ownerApproval: true })
    expect((await shopper().signIn.register(ADA)).loginState).toBe('OWNER_APPROVAL_REQUIRED')
    sandbox.members.approve(ADA.email)
    expect((await shopper().signIn.login(ADA)).loginState).toBe('SUCCESS')
  })

  it('goes on with a second factor', async () => {
    const { shopper, sandbox } = await openShop({ secondFactor: true })
    const { signIn } = shopper()
    expect((await signIn.login(MEMBER)).error).toBe('Unknown _state')
    const proof = { emailData: { code: sandbox.mailbox[0].code } }
    expect((await signIn.verifySecondFactor('EMAIL', proof)).loginState).toBe('SUCCESS')
  })

  it('asks for a captcha', async () => {
    const { signIn } = (await openShop({ captcha: true })).shopper()
    expect((await signIn.login(MEMBER)).errorCode).toBe('missingCaptchaToken')
    const captchaTokens = { recaptchaToken: 'solved' }
    expect((await signIn.login({ ...MEMBER, captchaTokens })).loginState).toBe('SUCCESS')
    expect(Object.values(CaptchaSiteKey).map((key) => key.length)).toEqual([40, 40])
  })

  it('does not take a wrong password for an expired token', async () => {
    const shop = await openShop()
    const result = await shop.shopper().signIn.login({ ...MEMBER, password: 'not-the-password' })
    expect(result.errorCode).toBe('invalidPassword')
    expect([shop.grants(), shop.sent('/login').length]).toEqual([['anonymous'], 1])
  })

  it('does not blame the credentials for a wrong client id', async () => {
    const { signIn } = (await openShop()).shopper({ clientId: 'wrong' })
    expect((await signIn.login(MEMBER)).errorCode).toBe('unavailable')
  })
})

it("needs a shopper's strategy", () => {
  expect(() => wireClient().use(signIn)).toThrow('oauthStrategy')
})

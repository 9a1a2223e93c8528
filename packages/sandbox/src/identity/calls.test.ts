import { describe, expect, it } from 'vitest'
import {
  AUTH,
  arrive,
  CALLBACK,
  errorOf,
  ME,
  RECOVERY,
  SEEDED,
  VERIFICATION,
} from '../../test/shopper'

const ADA = { email: 'ada@example.com', password: 'new-password' }
const VERIFY = `${VERIFICATION}/v1/auth/verify`

describe('register and login', () => {
  it('make a member whose profile comes back by fieldset', async () => {
    const { register, signIn, as } = await arrive()
    const profile = { firstName: 'Ada', phonesV2: [{ phone: '555', tag: 'HOME' }] }
    const { body } = await register(ADA.email, { profile })
    expect(body).toMatchObject({
      state: 'SUCCESS',
      sessionToken: expect.any(String),
      identity: { identityProfile: profile, status: { name: 'ACTIVE' } },
    })
    const member = as((await signIn({ ...ADA, email: 'ADA@example.com' })).access_token)
    expect(JSON.stringify((await member(ME)).body)).not.toContain(ADA.email)
    const extended = (await member(`${ME}?fieldsets=EXTENDED`)).body.member
    expect([extended.loginEmail, extended.contact]).toEqual([ADA.email, undefined])
    expect((await member(`${ME}?fieldsets=FULL`)).body.member).toMatchObject({
      id: body.identity.id,
      status: 'APPROVED',
      contact: { firstName: 'Ada', phones: ['555'] },
    })
    expect(errorOf(await member(`${ME}?fieldsets=ALL`))).toEqual([400, 'fieldsets[0]'])
  })

  it("refuse with Wix's codes", async () => {
    const { sandbox, register, login } = await arrive()
    expect(errorOf(await register('SHOPPER@example.com'))).toEqual([409, '-19995'])
    expect(errorOf(await login({ ...SEEDED, password: 'wrong' }))).toEqual([401, '-19976'])
    expect(errorOf(await login(ADA))).toEqual([404, '-19999'])
    sandbox.members.add({ ...ADA, mustResetPassword: true })
    expect(errorOf(await login(ADA))).toEqual([403, '-19973'])
  })

  it('name a malformed field, and make no member', async () => {
    const { register, login } = await arrive()
    const { details } = (await register('ada@')).body
    expect(details.validationError.fieldViolations[0].data).toEqual({ type: 'EMAIL' })
    expect(errorOf(await register(ADA.email, { password: 'abc' }))).toEqual([400, 'password'])
    const profile = { addresses: [null] }
    expect(errorOf(await register(ADA.email, { profile }))).toEqual([400, 'profile.addresses[0]'])
    expect((await login(ADA)).status).toBe(404)
  })

  it.each(['register', 'login'] as const)('%s asks for a captcha', async (method) => {
    const shop = await arrive({ captcha: true })
    const send = (captchaTokens?: object[]) =>
      method === 'login'
        ? shop.login(SEEDED, { captchaTokens })
        : shop.register(ADA.email, { captchaTokens })
    expect(errorOf(await send())).toEqual([403, '-19971'])
    expect(errorOf(await send([{ recaptcha: 'ok' }]))).toEqual([403, '-19971'])
    expect(errorOf(await send([{ Recaptcha: 'invalid' }]))).toEqual([403, '-19970'])
    expect((await send([{ InvisibleRecaptcha: 'ok' }])).body.state).toBe('SUCCESS')
  })
})

it.each([
  `${AUTH}/v2/register`,
  `${AUTH}/v2/login`,
  `${AUTH}/v2/change-password`,
  `${AUTH}/v2/sign-on`,
  `${AUTH}/v2/EMAIL/verify`,
  `${RECOVERY}/v1/send-email`,
  `${RECOVERY}/v1/activation-email`,
  `${RECOVERY}/v1/recover`,
  `${VERIFICATION}/v1/start`,
  `${VERIFICATION}/v1/auth/resend`,
  VERIFY,
])('%s needs credentials, and refuses an empty body', async (path) => {
  const { open, merchant } = await arrive()
  expect((await open(path, {})).status).toBe(401)
  expect([400, 403]).toContain((await merchant(path, {})).status)
})

describe('pending members', () => {
  it('verify their address, then wait for approval', async () => {
    const shop = await arrive({ emailVerification: true, ownerApproval: true })
    const { sandbox, visitor } = shop
    const { stateToken, ...started } = (await shop.register(ADA.email)).body
    expect(started.state).toBe('REQUIRE_EMAIL_VERIFICATION')
    expect(started.sessionToken).toBeUndefined()
    expect(started.identity.status.reasons).toHaveLength(2)
    const wrong = await visitor(VERIFY, { stateToken, code: '000000' })
    expect(errorOf(wrong)).toEqual([400, 'VERIFICATION_FAILED'])

    await visitor(`${VERIFICATION}/v1/auth/resend`, { stateToken })
    await visitor(`${VERIFICATION}/v1/Start`, { identityId: started.identity.id, target: 'EMAIL' })
    const mail = { kind: 'verification', to: ADA.email, code: expect.stringMatching(/^\d{6}$/) }
    expect(sandbox.mailbox).toMatchObject([mail, mail, mail])
    const answer = { stateToken, code: sandbox.mailbox.at(-1)?.code }
    expect((await visitor(VERIFY, answer)).body.state).toBe('REQUIRE_OWNER_APPROVAL')
    expect(errorOf(await visitor(VERIFY, answer))).toEqual([400, 'INVALID_STATE_TOKEN'])

    expect((await shop.login(ADA)).body).not.toHaveProperty('sessionToken')
    sandbox.members.approve(ADA.email)
    expect((await shop.login(ADA)).body).toMatchObject({
      state: 'SUCCESS',
      identity: { email: { isVerified: true } },
    })
  })

  it('must start again after five wrong codes', async () => {
    const { sandbox, register, login, visitor } = await arrive({ emailVerification: true })
    const { stateToken } = (await register(ADA.email)).body
    for (let n = 0; n < 5; n++) await visitor(VERIFY, { stateToken, code: '000000' })
    const code = sandbox.mailbox[0]?.code
    expect(errorOf(await visitor(VERIFY, { stateToken, code }))).toEqual([429, 'THROTTLED_FEATURE'])
    const again = { stateToken: (await login(ADA)).body.stateToken, code }
    expect((await visitor(VERIFY, again)).body.state).toBe('SUCCESS')
  })
})

it('asks for a second factor, which only its own route answers', async () => {
  const { sandbox, login, visitor } = await arrive({ secondFactor: true })
  const { state, stateToken, sessionToken } = (await login()).body
  expect([state, sessionToken]).toEqual(['STATUS_CHECK', undefined])
  const code = sandbox.mailbox[0]?.code
  const factor = (type: string, proof: object) =>
    visitor(`${AUTH}/v2/${type}/verify`, { stateToken, ...proof })
  expect(errorOf(await visitor(VERIFY, { stateToken, code }))).toEqual([400, 'INVALID_STATE_TOKEN'])
  expect(errorOf(await factor('TOTP', { emailData: { code } }))).toEqual([400, 'totpData'])
  expect(errorOf(await factor('PUSH', {}))).toEqual([501, 'NOT_MODELLED'])
  expect((await factor('EMAIL', { emailData: { code: '1' } })).status).toBe(400)
  expect((await factor('EMAIL', { emailData: { code } })).body.state).toBe('SUCCESS')
})

describe('passwords', () => {
  const password = 'another-password'

  it('are changed by members only', async () => {
    const { visitor, signIn, as, login } = await arrive()
    const change = [`${AUTH}/v2/change-password`, { newPassword: password }] as const
    expect((await visitor(...change)).status).toBe(403)
    expect((await as((await signIn()).access_token)(...change)).body).toEqual({})
    expect((await login()).status).toBe(401)
    expect((await login({ ...SEEDED, password })).status).toBe(200)
  })

  it('are recovered with a mailed token, which voids the others', async () => {
    const { sandbox, visitor, login } = await arrive()
    sandbox.members.add({ ...ADA, mustResetPassword: true })
    const ask = (email: string, url = CALLBACK) =>
      visitor(`${RECOVERY}/v1/send-email`, { email, redirect: { url } })
    expect((await ask('nobody@example.com')).body).toEqual({})
    expect(errorOf(await ask(ADA.email, 'https://other.example'))).toEqual([400, 'redirect.url'])
    expect(sandbox.mailbox).toEqual([])

    await ask(ADA.email)
    await ask(ADA.email)
    const recover = (index: number) =>
      visitor(`${RECOVERY}/v1/recover`, { recoveryToken: sandbox.mailbox[index]?.token, password })
    expect((await recover(1)).body.state).toBe('SUCCESS')
    expect(errorOf(await recover(0))).toEqual([400, 'INVALID_RECOVERY_TOKEN'])
    expect((await login({ ...ADA, password })).status).toBe(200)
  })

  it('are first set from an activation mail, for a member whom the merchant signed on', async () => {
    const { sandbox, visitor, merchant, login } = await arrive()
    const signOn = [`${AUTH}/v2/sign-on`, { loginId: ADA, verifyEmail: true }] as const
    expect((await visitor(...signOn)).status).toBe(403)
    const { identity } = (await merchant(...signOn)).body
    expect(identity.email).toEqual({ address: ADA.email, isVerified: true })
    expect((await merchant(...signOn)).body.identity.id).toBe(identity.id)

    const activate = [`${RECOVERY}/v1/activation-email`, { identityId: identity.id }] as const
    expect((await visitor(...activate)).status).toBe(403)
    await merchant(...activate)
    await visitor(`${RECOVERY}/v1/recover`, { recoveryToken: sandbox.mailbox[0]?.token, password })
    expect((await login({ ...ADA, password })).status).toBe(200)
  })
})

import { describe, expect, it } from 'vitest'
import { CALLBACK, holding, MEMBER, openShop } from '../../../test/shop'
import { createLoginFlow, signOut } from '../index'

const ADA = { email: 'ada@example.com', password: 'a-long-password' }

async function openForm(options = {}) {
  const shop = await openShop(options)
  const client = shop.shopper()
  const flow = createLoginFlow(client, { redirectUri: CALLBACK, returnTo: '/account' })
  const lastCode = () => shop.sandbox.mailbox.at(-1).code
  async function follow({ url }) {
    const finished = await client.signIn.finishLogin(await shop.sandbox.members.completeLogin(url))
    return { ...finished, loggedIn: client.auth.getSnapshot().loggedIn }
  }
  return { ...shop, client, flow, lastCode, follow }
}

it('leads from a password to a session', async () => {
  const { flow, follow } = await openForm()
  const outcome = await flow.login(MEMBER)
  expect(outcome).toMatchObject({ status: 'redirect', result: { loginState: 'SUCCESS' } })
  expect(await follow(outcome)).toEqual({ returnTo: '/account', loggedIn: true })
})

it.each([
  [{ emailVerification: true }, 'register', ADA, 'needsCode'],
  [{ ownerApproval: true }, 'register', ADA, 'needsApproval'],
  [{ secondFactor: true }, 'login', MEMBER, 'needsSecondFactor'],
])('with %j, stops after %s', async (options, step, credentials, status) => {
  expect((await (await openForm(options)).flow[step](credentials)).status).toBe(status)
})

it('signs nobody in when a logout comes while the password is being checked', async () => {
  const { shopper, sandbox } = await openShop()
  const gate = holding(sandbox.fetch, '/login')
  const client = shopper({}, { fetch: gate.fetch })
  const outcome = createLoginFlow(client, { redirectUri: CALLBACK }).login(MEMBER)
  await gate.arrived
  await client.auth.clear()
  gate.release()
  expect(await outcome).toMatchObject({ status: 'failed', error: { code: 'SESSION_ENDED' } })
})

it("refuses to sign in on a client that all of a server's shoppers share", async () => {
  const client = (await openShop()).shopper({ storage: undefined })
  const flow = createLoginFlow(client, { redirectUri: CALLBACK })
  await expect(flow.login(MEMBER)).rejects.toThrow('Outside a browser')
})

describe('a failure', () => {
  it('tells a malformed address from an unknown one', async () => {
    const { flow } = await openForm()
    const malformed = (await flow.register({ ...ADA, email: 'jo@gmail' })).error
    expect(malformed).toMatchObject({
      code: 'invalidEmail',
      details: { validationError: { fieldViolations: [{ data: { type: 'EMAIL' } }] } },
    })
    expect((await flow.login(ADA)).error.details.validationError).toBeUndefined()
  })

  it.each([
    { status: 403, page: 'json' },
    { status: 404, page: 'html' },
    { status: 400, page: 'text' },
    { status: 401, page: 'empty' },
    { status: 429 },
  ])('does not blame the credentials for %j', async (fault) => {
    const { flow, sandbox } = await openForm()
    sandbox.faults.add({ path: /login$/, times: 9, ...fault })
    const { error, result } = await flow.login(MEMBER)
    expect(error).toMatchObject({ code: 'unavailable', cause: { status: fault.status } })
    expect(Object.keys(result)).toEqual(['loginState', 'error', 'errorCode'])
  })

  it("does not blame them for a visitor's token that Wix has expired", async () => {
    const { flow, client, sandbox } = await openForm()
    await client.auth.ensureTokens()
    sandbox.clock.advance(5 * 3600_000)
    expect((await flow.login(MEMBER)).status).toBe('redirect')
  })
})

describe('verification', () => {
  async function awaitingCode() {
    const form = await openForm({ emailVerification: true })
    await form.flow.register(ADA)
    return form
  }

  it('finishes at a second try when an outage follows the right code', async () => {
    const { flow, sandbox, lastCode, follow } = await awaitingCode()
    sandbox.faults.add({ path: /redirect-session/, status: 503 })
    expect(await flow.verify(lastCode())).toMatchObject({
      status: 'failed',
      error: { status: 503 },
    })
    expect((await follow(await flow.verify(lastCode()))).loggedIn).toBe(true)
  })

  it('says to start again after five wrong codes, and the same form then works', async () => {
    const { flow, lastCode, follow } = await awaitingCode()
    const codes = []
    for (let count = 0; count < 6; count++) codes.push((await flow.verify('0')).error.code)
    expect(codes).toEqual([...Array(5).fill('invalidCode'), 'loginExpired'])
    expect((await flow.resendVerification()).result.startAgain).toBe(true)

    expect((await flow.register(ADA)).status).toBe('needsCode')
    expect((await follow(await flow.verify(lastCode()))).loggedIn).toBe(true)
  })

  it.each([
    ['has expired', ({ sandbox }) => sandbox.clock.advance(2 * 3600_000)],
    ['was ended by a logout', ({ client }) => client.use(signOut).logout('https://shop.example/')],
  ])('says to start again when the login %s', async (_, end) => {
    const form = await awaitingCode()
    await end(form)
    expect((await form.flow.verify(form.lastCode())).error.code).toBe('loginExpired')
  })

  it('stays open through a rate limit', async () => {
    const { flow, sandbox, lastCode } = await awaitingCode()
    sandbox.faults.add({ path: /verify/, status: 429 })
    expect((await flow.verify(lastCode())).error.code).toBe('unavailable')
    expect((await flow.verify(lastCode())).status).toBe('redirect')
  })
})

it('does not call an address taken when its own first try created the account', async () => {
  const { flow, sandbox, follow } = await openForm()
  sandbox.faults.add({ path: /redirect-session/, status: 503 })
  expect((await flow.register(ADA)).status).toBe('failed')
  expect((await follow(await flow.register(ADA))).loggedIn).toBe(true)
})

it.each([
  [428, 'THROTTLED_FEATURE', 'THROTTLED_FEATURE', 'invalidEmail'],
  [429, 'THROTTLED_FEATURE', 'THROTTLED_FEATURE', 'unavailable'],
  [403, 'TRUSTED_CLIENTS_ONLY', 'TRUSTED_CLIENTS_ONLY', 'invalidEmail'],
  [403, 'REENROLLMENT_REQUIRED_BY_ADMIN', 'REENROLLMENT_REQUIRED_BY_ADMIN', 'invalidEmail'],
  [403, 'RECAPTCHA_REQUIRED', 'missingCaptchaToken', 'missingCaptchaToken'],
  [403, 'RECAPTCHA_FAILED', 'invalidCaptchaToken', 'invalidCaptchaToken'],
])('gives a login that meets %i %s its own reason', async (status, sent, code, errorCode) => {
  const { shopper, sandbox } = await openShop()
  const refusal = { message: 'No', details: { applicationError: { code: sent } } }
  const fetch = async (url, init) =>
    url.endsWith('/login') ? Response.json(refusal, { status }) : sandbox.fetch(url, init)
  const outcome = await createLoginFlow(shopper({}, { fetch })).login(MEMBER)
  expect(outcome).toMatchObject({ status: 'failed', error: { code }, result: { errorCode } })
})

it.each([{ password: 'another-password' }, { profile: { firstName: 'Ada' } }])(
  'says that the account exists when its registration comes again with %j',
  async (correction) => {
    const { flow } = await openForm({ emailVerification: true })
    const first = { ...ADA, profile: { firstName: 'Adda' } }
    await flow.register(first)
    expect(await flow.register({ ...first, ...correction })).toMatchObject({
      status: 'failed',
      error: { code: 'emailAlreadyExists' },
      result: { errorCode: 'emailAlreadyExists' },
    })
    expect((await flow.register(first)).status).toBe('needsCode')
  },
)

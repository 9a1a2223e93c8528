import { describe, expect, it } from 'vitest'
import {
  type Answer,
  AUTH,
  arrive,
  authIntent,
  CALLBACK,
  caller,
  errorOf,
  ME,
  RECOVERY,
  REDIRECT,
  SEEDED,
} from '../../../test/shopper'

const ADA = { email: 'ada@example.com', password: 'secret' }
const locationOf = ({ headers }: Answer) => new URL(headers.get('location') ?? 'about:blank')
const returned = (answer: Answer) => Object.fromEntries(locationOf(answer).searchParams)
const cookieOf = ({ headers }: Answer) => ({
  cookie: headers.get('set-cookie')?.split(';')[0] ?? '',
})

describe('the login page', () => {
  it('shows a refusal, then returns a code in the query, once', async () => {
    const { authUrl, submit, open } = await arrive()
    const url = await authUrl({ redirectUri: `${CALLBACK}?shop=1`, state: 'a&b=c' })
    const refused = await submit(url, { ...SEEDED, password: 'mistyped' })
    expect(refused.body).toContain('The password is wrong.')
    expect(refused.body).not.toContain('mistyped')
    const done = await submit(url, SEEDED)
    expect(done.status).toBe(303)
    expect(returned(done)).toEqual({ shop: '1', code: expect.any(String), state: 'a&b=c' })
    expect((await open(url)).status).toBe(404)
  })

  it('returns in the fragment, to a custom scheme too', async () => {
    const redirectUri = 'shop-app://callback'
    const { authUrl, submit } = await arrive({ redirectUris: [redirectUri] })
    const done = await submit(await authUrl({ redirectUri, responseMode: 'fragment' }), SEEDED)
    expect(locationOf(done).href).toMatch(/^shop-app:\/\/callback#code=[\w-]+&state=state-1$/)
  })

  it('returns access_denied when cancelled', async () => {
    const { authUrl, open } = await arrive()
    const answer = await open(`${await authUrl()}&screen=cancel`)
    expect(returned(answer)).toMatchObject({ error: 'access_denied', state: 'state-1' })
  })

  it('signs up, asks for the mailed code, and holds for approval', async () => {
    const shop = await arrive({ emailVerification: true, ownerApproval: true })
    const { sandbox, submit } = shop
    const url = await shop.authUrl()
    const { body } = await submit(`${url}&screen=signup`, ADA)
    const [, stateToken = ''] = /name="stateToken" value="(.+?)"/.exec(body) ?? []
    const enter = (code = '') => submit(`${url}&screen=code`, { stateToken, code })
    expect((await enter('1')).body).toContain('The code is wrong.')
    expect((await enter(sandbox.mailbox[0]?.code)).body).toContain('Waiting for approval')
    sandbox.members.approve(ADA.email)
    expect(returned(await submit(url, ADA))).toHaveProperty('code')
  })

  it.each([
    ['Google', '0e6a50f5-b523-4e29-990d-f37fa2ffdd69'],
    ['Facebook', '3ecad13f-52c3-483d-911f-31dbcf2a6d23'],
  ])('stands in for %s', async (name, idp) => {
    const { authUrl, open, submit, exchange, as } = await arrive()
    const url = await authUrl({ idp })
    expect((await open(url)).body).toContain(`Continue with ${name}`)
    const { code } = returned(await submit(url, { email: ADA.email }))
    const { member } = (await as((await exchange(code)).body.access_token)(`${ME}?fieldsets=FULL`))
      .body
    expect(member).toMatchObject({ loginEmail: ADA.email, loginEmailVerified: true })
  })

  it('skips the password only for a social login', async () => {
    const { authUrl, submit } = await arrive()
    const answer = await submit(`${await authUrl()}&screen=provider`, { email: SEEDED.email })
    expect(answer.body).toContain('The password is wrong.')
  })

  it('is finished by the callback route', async () => {
    const { authUrl, login, open } = await arrive()
    const state = new URL(await authUrl()).searchParams.get('ticket')
    const { sessionToken } = (await login()).body
    const callBack = (query: string) => open(`${AUTH}/v1/callback?${query}`)
    expect((await callBack(`state=x&sessionToken=${sessionToken}`)).status).toBe(400)
    expect((await callBack(`state=${state}&sessionToken=x`)).status).toBe(401)
    const done = await callBack(`state=${state}&sessionToken=${sessionToken}`)
    expect(returned(done)).toHaveProperty('code')
  })
})

describe('without a form', () => {
  it('a session token works once', async () => {
    const { authUrl, login, open } = await arrive()
    const { sessionToken } = (await login()).body
    const visit = async () => returned(await open(await authUrl({ sessionToken })))
    expect(await visit()).toHaveProperty('code')
    expect(await visit()).toMatchObject({ error: 'login_required' })
  })

  it('prompt none works from a hosted login until logout', async () => {
    const { sandbox, authUrl, hostedUrl, submit, open } = await arrive()
    expect(returned(await open(await authUrl({}, 'none'))).error).toBe('login_required')
    const browser = caller(sandbox, cookieOf(await submit(await authUrl(), SEEDED)))
    expect(returned(await browser(await authUrl({}, 'none')))).toHaveProperty('code')
    expect((await browser(await authUrl())).status).toBe(200)

    const callbacks = { postFlowUrl: 'https://shop.example/bye?a=1&b=2' }
    const logout = await hostedUrl({ logout: { clientId: sandbox.clientId }, callbacks })
    expect(locationOf(await browser(logout)).href).toBe(callbacks.postFlowUrl)
    expect(returned(await browser(await authUrl({}, 'none'))).error).toBe('login_required')
  })

  it('logout shows a page, and leads only to allowed domains', async () => {
    const { open } = await arrive()
    expect((await open(`${AUTH}/v1/logout`)).body).toContain('You are logged out')
    const away = await open(`${AUTH}/v1/logout?postLogoutRedirectUri=https://other.example`)
    expect(errorOf(away)).toEqual([400, 'postLogoutRedirectUri'])
  })

  it.each([
    [{ origin: 'https://shop.example' }, {}, 'https://shop.example'],
    [{}, { referer: 'https://shop.example/account' }, 'https://shop.example'],
    [{ origin: 'https://other.example' }, { referer: CALLBACK }, undefined],
    [{ origin: 'https://shop.example:8443' }, {}, undefined],
    [{ origin: 'null' }, {}, undefined],
    [{}, {}, undefined],
  ])('the frame asked for with %j and opened with %j posts to %s', async (asks, opens, target) => {
    const { sandbox, tokens, login } = await arrive({ redirectUris: [CALLBACK] })
    const { sessionToken } = (await login()).body
    const request = { responseMode: 'web_message', redirectUri: undefined, sessionToken }
    const app = caller(sandbox, { authorization: tokens.access_token, ...asks })
    const session = await app(REDIRECT, authIntent(sandbox, request, 'none'))
    const { body } = await caller(sandbox, opens)(session.body.redirectSession.fullUrl)
    expect(/data-origin="(.+?)"/.exec(body)?.[1]).toBe(target)
    expect(body.includes('postMessage')).toBe(target !== undefined)
  })
})

it('resets a password from the mailed link, once', async () => {
  const { sandbox, visitor, submit, open, login } = await arrive()
  await visitor(`${RECOVERY}/v1/send-email`, { email: SEEDED.email, redirect: { url: CALLBACK } })
  const link = sandbox.mailbox[0]?.link ?? ''
  expect((await open('/sandbox/mailbox')).body).toContain(link)
  expect((await submit(link, { password: 'a' })).body).toContain('role="alert"')
  expect(locationOf(await submit(link, { password: 'chosen' })).href).toBe(CALLBACK)
  expect((await login({ ...SEEDED, password: 'chosen' })).status).toBe(200)
  expect((await open(link)).status).toBe(404)
})

it("keeps a user's text as text on every page", async () => {
  const { sandbox, authUrl, hostedUrl, submit, open } = await arrive()
  const email = '"><i>@example.com'
  sandbox.members.add({ email })
  const url = await authUrl()
  const pages = [
    await submit(url, { email, password: 'wrong' }),
    await submit(`${url}&screen=code`, { stateToken: email }),
    await submit(`${url}&screen=forgot`, { email }),
    await open('/sandbox/mailbox'),
    await open(sandbox.mailbox[0]?.link ?? ''),
    await open(await authUrl({ responseMode: 'web_message', state: email }, 'none')),
    await open(await hostedUrl({ storesProduct: { productSlug: email } })),
  ]
  for (const { body } of pages) {
    expect(body).toContain('&quot;&gt;&lt;i&gt;')
    expect(body).not.toContain('<i>')
  }
})

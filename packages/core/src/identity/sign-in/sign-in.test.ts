import { describe, expect, it } from 'vitest'
import { CALLBACK, expire, failureOf, holding, MEMBER, openShop } from '../../../test/shop'
import { memoryStorage } from '../../index'
import { members } from '../index'

const HOME = 'https://shop.example/'
const emailOf = async (client) =>
  (await client.use(members).getCurrentMember({ fieldsets: ['FULL'] })).loginEmail

async function atCallback(login) {
  const shop = await openShop({ redirectUris: [CALLBACK, 'myshop://callback'] })
  const storage = memoryStorage()
  const url = await shop.returnUrl(shop.shopper({ storage }), MEMBER, login)
  return { ...shop, storage, url, client: shop.shopper({ storage }) }
}

describe('hosted login', () => {
  it.each([
    [{ returnTo: '/account?x=1' }, '/account?x=1', '?code='],
    [{ returnTo: 'https://other.example/', responseMode: 'fragment' }, '/', '#code='],
    [{ redirectUri: 'myshop://callback', returnTo: '/cart' }, '/cart', 'myshop://callback'],
    [{ idp: 'google' }, '/', '?code='],
  ])('finishes in a new client, given %j', async (login, returnTo, mark) => {
    const { client, url, storage, clientId } = await atCallback(login)
    expect(url).toContain(mark)
    expect(await client.signIn.finishLogin(url)).toEqual({ returnTo })
    expect(await emailOf(client)).toBe(MEMBER.email)
    expect(storage.getItem(`handcart.${clientId}.login`)).toBeNull()
  })

  it('makes one exchange for a callback page that mounts twice and is reloaded', async () => {
    const { client, url, grants, shopper, storage } = await atCallback({ returnTo: '/a' })
    const twice = await Promise.all([url, url].map((each) => client.signIn.finishLogin(each)))
    expect(twice).toEqual([{ returnTo: '/a' }, { returnTo: '/a' }])
    expect(await shopper({ storage }).signIn.finishLogin(url)).toEqual({ returnTo: '/' })
    expect(grants()).toEqual(['anonymous', 'authorization_code'])
  })

  it('can be finished after another tab has started one', async () => {
    const { client, url } = await atCallback({ returnTo: '/first' })
    await client.signIn.startLogin({ redirectUri: CALLBACK, returnTo: '/second' })
    expect(await client.signIn.finishLogin(url)).toEqual({ returnTo: '/first' })
  })

  it.each([{ status: 503 }, { status: 403, page: 'json' }])(
    'can be finished after %j',
    async (fault) => {
      const { client, url, sandbox } = await atCallback()
      sandbox.faults.add({ path: '/oauth2/token', ...fault })
      expect((await failureOf(client.signIn.finishLogin(url))).status).toBe(fault.status)
      await client.signIn.finishLogin(url)
      expect(await emailOf(client)).toBe(MEMBER.email)
    },
  )

  it.each([
    ['?code=c&state=forged', { message: 'Invalid _state' }],
    ['?code=c', { message: 'Missing code or _state' }],
    ['#error=access_denied&error_description=No&state=s', { code: 'access_denied', message: 'No' }],
  ])('refuses %s, and keeps the real login open', async (suffix, error) => {
    const { client, url, grants } = await atCallback()
    expect(await failureOf(client.signIn.finishLogin(CALLBACK + suffix))).toMatchObject(error)
    expect(grants()).toEqual(['anonymous'])
    await client.signIn.finishLogin(url)
  })

  it('says to publish an unpublished site', async () => {
    const client = (await openShop({ published: false })).shopper()
    await expect(client.signIn.startLogin({ redirectUri: CALLBACK })).rejects.toThrow(
      /No Public URL Found.*Publish/,
    )
  })

  it.each([
    [{}, {}, 'redirectUri'],
    [{}, { redirectUri: CALLBACK, idp: 'myspace' }, 'idp'],
    [{ storage: undefined }, { redirectUri: CALLBACK }, 'Outside a browser'],
  ])('refuses to start with %j and %j', async (strategy, login, cause) => {
    const shop = await openShop()
    await expect(shop.shopper(strategy).signIn.startLogin(login)).rejects.toThrow(cause)
    expect(shop.sandbox.requests).toEqual([])
  })
})

it("works step by step with the official SDK's names", async () => {
  const { shopper, sandbox } = await openShop()
  const { signIn, auth } = shopper()
  const data = await signIn.generateOAuthData(CALLBACK, HOME)
  const { authUrl } = await signIn.getAuthUrl(data)
  const { code, state } = signIn.parseFromUrl(await sandbox.members.completeLogin(authUrl, MEMBER))
  await expect(signIn.getMemberTokens(code, 'other', data)).rejects.toThrow('Invalid _state')
  const tokens = await signIn.getMemberTokens(code, state, data)
  expect(tokens.refreshToken.role).toBe('member')
  expect(await auth.getTokens()).toEqual(tokens)
})

it('names the full-page route for a password login with no window, and that route works', async () => {
  const shop = await openShop()
  const client = shop.shopper()
  const { sessionToken } = (await client.signIn.login(MEMBER)).data
  expect(await failureOf(client.signIn.getMemberTokensForDirectLogin(sessionToken))).toMatchObject({
    kind: 'usage',
    message: expect.stringContaining('startLogin'),
  })
  await client.signIn.finishLogin(await shop.returnUrl(client, null, { sessionToken }))
  expect(await emailOf(client)).toBe(MEMBER.email)
})

it('signs in members whom the server vouches for', async () => {
  const { shopper, sandbox } = await openShop()
  const [byId, byEmail] = [shopper(), shopper()]
  const { id } = sandbox.members.add({ email: 'ada@example.com' })
  await byId.signIn.getMemberTokensForExternalLogin(id, sandbox.apiKey)
  await byEmail.signIn.getMemberTokensForExternalLoginWithSession('new@example.com', sandbox.apiKey)
  expect([await emailOf(byId), await emailOf(byEmail)]).toEqual([
    'ada@example.com',
    'new@example.com',
  ])
})

describe('logout', () => {
  it("asks for the hosted logout with the member's own token, even an expired one", async () => {
    const { client, url, sent, clientId } = await atCallback()
    await client.signIn.finishLogin(url)
    await expire(client)
    expect((await client.signIn.logout(HOME)).logoutUrl).not.toBe(HOME)
    expect(sent('redirect-session').at(-1)).toMatchObject({
      caller: { kind: 'member' },
      body: { logout: { clientId }, callbacks: { postFlowUrl: HOME } },
    })
    expect((await client.auth.getTokens()).refreshToken).toEqual({ value: '', role: 'none' })
  })

  it('clears the session when Wix cannot be reached', async () => {
    const { client, url, sandbox } = await atCallback()
    await client.signIn.finishLogin(url)
    sandbox.faults.add({ network: true })
    expect(await client.signIn.logout(HOME)).toMatchObject({
      logoutUrl: HOME,
      error: { kind: 'network' },
    })
    expect((await client.auth.getSession()).role).toBe('none')
  })

  it('is not undone by a login in flight', async () => {
    const { url, sandbox, shopper, storage } = await atCallback()
    const gate = holding(sandbox.fetch, '/oauth2/token')
    const client = shopper({ storage }, { fetch: gate.fetch })
    const login = failureOf(client.signIn.finishLogin(url))
    await gate.arrived
    await client.signIn.logout(HOME)
    gate.release()
    expect((await login).code).toBe('SESSION_ENDED')
    expect((await client.auth.getSession()).role).toBe('none')
  })
})

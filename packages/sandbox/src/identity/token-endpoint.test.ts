import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { API, AUTH, arrive, caller, errorOf, ME, REDIRECT, SEEDED } from '../../test/shopper'
import type { Sandbox } from '../index'

const LOGIN = { login: {} }
const SIGN_ON = [`${AUTH}/v2/sign-on`, { loginId: { email: SEEDED.email } }] as const
const lastCaller = (sandbox: Sandbox) => sandbox.requests.at(-1)?.caller
const renewal = (refreshToken: string) => ({ grantType: 'refresh_token', refreshToken })

describe('visitors', () => {
  it('get a token for four hours, and a refresh keeps their identity', async () => {
    const { sandbox, tokens, visitor, grant, as } = await arrive()
    expect(tokens.expires_in).toBe(14_400)
    sandbox.clock.advance(14_300_000)
    expect((await as(`Bearer ${tokens.access_token}`)(REDIRECT, LOGIN)).status).toBe(200)
    const before = lastCaller(sandbox)
    sandbox.clock.advance(100_000)
    expect((await visitor(REDIRECT, LOGIN)).status).toBe(401)

    const renewed = (await grant(renewal(tokens.refresh_token))).body
    expect(renewed.refresh_token).toBe(tokens.refresh_token)
    expect((await as(renewed.access_token)(REDIRECT, LOGIN)).status).toBe(200)
    expect(lastCaller(sandbox)).toEqual(before)
  })

  it('can use the old and the new refresh token under rotation', async () => {
    const { tokens, grant } = await arrive({ rotateRefreshTokens: true })
    const { refresh_token: next } = (await grant(renewal(tokens.refresh_token))).body
    expect(next).not.toBe(tokens.refresh_token)
    expect((await grant(renewal(next))).status).toBe(200)
    expect((await grant(renewal(tokens.refresh_token))).status).toBe(200)
  })

  it('cannot use one kind of token as the other', async () => {
    const { tokens, grant, as } = await arrive()
    expect(errorOf(await grant(renewal(tokens.access_token)))).toEqual([400, 'invalid_grant'])
    expect((await as(tokens.refresh_token)(REDIRECT, LOGIN)).status).toBe(401)
  })

  it.each([
    [{}, 'invalid_request'],
    [{ grantType: 'anonymous' }, 'invalid_request'],
    [{ grantType: 'anonymous', clientId: 'other' }, 'invalid_client'],
    [{ ...renewal('x'), clientId: 'other' }, 'invalid_client'],
    [{ grantType: 'constructor' }, 'unsupported_grant_type'],
  ])('are refused %j', async (fields, error) => {
    expect(errorOf(await (await arrive()).grant(fields))).toEqual([400, error])
  })

  it('may send a form', async () => {
    const { sandbox, submit } = await arrive()
    const form = { grant_type: 'anonymous', client_id: sandbox.clientId }
    expect((await submit(`${API}/oauth2/token`, form)).body).toHaveProperty('access_token')
  })
})

describe('authorization codes', () => {
  it('make a member, once', async () => {
    const { newCode, exchange, as } = await arrive()
    const code = await newCode()
    const { access_token } = (await exchange(code)).body
    expect((await as(access_token)(ME)).body.member.profile.nickname).toBe('Sam Shopper')
    expect(errorOf(await exchange(code))).toEqual([400, 'invalid_grant'])
  })

  it.each([
    { codeVerifier: 'b'.repeat(43) },
    { redirectUri: 'https://shop.example/other' },
    { redirectUri: undefined },
  ])('are refused and spent with %o', async (fields) => {
    const { newCode, exchange } = await arrive()
    const code = await newCode()
    expect(errorOf(await exchange(code, fields))).toEqual([400, 'invalid_grant'])
    expect((await exchange(code)).status).toBe(400)
  })

  it.each([
    [42, 400],
    [128, 200],
    [129, 400],
  ])('with a matching verifier of %i characters get %i', async (length, status) => {
    const { sandbox, authUrl, exchange } = await arrive()
    const codeVerifier = 'v'.repeat(length)
    const codeChallenge = createHash('sha256').update(codeVerifier).digest('base64url')
    const back = await sandbox.members.completeLogin(await authUrl({ codeChallenge }), SEEDED)
    const code = new URL(back).searchParams.get('code')
    expect((await exchange(code, { codeVerifier })).status).toBe(status)
  })

  it('expire', async () => {
    const { sandbox, newCode, exchange } = await arrive()
    const code = await newCode()
    sandbox.clock.advance(600_000)
    expect(errorOf(await exchange(code))).toEqual([400, 'invalid_grant'])
  })

  it.each([true, false])("move the guest's cart if mergeCartsAtLogin is %s", async (merge) => {
    const { sandbox, visitor, signIn, as } = await arrive({ mergeCartsAtLogin: merge })
    const mug = sandbox.catalog.products().find(({ slug }) => slug === 'stoneware-mug')
    const appId = '215238eb-22a5-4c36-9e7b-e7c08025e04e'
    await visitor('/ecom/v2/carts/current/add-line-items', {
      catalogItems: [{ catalogReference: { appId, catalogItemId: mug?.id }, quantity: 2 }],
    })
    const member = as((await signIn()).access_token)
    const carts = [await member('/ecom/v2/carts/current'), await visitor('/ecom/v2/carts/current')]
    expect(carts.map(({ status }) => status)).toEqual(merge ? [200, 404] : [404, 200])
  })
})

describe('external login', () => {
  it('takes an access token and the API key together', async () => {
    const { sandbox, tokens, as } = await arrive()
    const { id } = sandbox.members.add({ email: 'ada@example.com' })
    const ask = (authorization: string, member_id = id) =>
      as(authorization)('/oauth2/token', { grant_type: 'authorized_client', member_id })
    const both = `${tokens.access_token},${sandbox.apiKey}`
    expect((await as((await ask(both)).body.access_token)(ME)).body.member.id).toBe(id)
    for (const wrong of [tokens.access_token, sandbox.apiKey, `${both}x`, `x${both}`]) {
      expect(errorOf(await ask(wrong))).toEqual([401, 'invalid_client'])
    }
    expect(errorOf(await ask(both, 'nobody'))).toEqual([400, 'invalid_grant'])
    const held = sandbox.members.add({ email: 'held@example.com', approved: false })
    expect(errorOf(await ask(both, held.id))).toEqual([400, 'invalid_grant'])
  })

  it("checks a sign-on's session token", async () => {
    const { sandbox, tokens, as } = await arrive()
    const server = as(`${tokens.access_token},${sandbox.apiKey}`)
    const { identity, sessionToken } = (await server(...SIGN_ON)).body
    const fields = { grant_type: 'authorized_client', member_id: identity.id }
    const ask = () => server('/oauth2/token', { ...fields, session_token: sessionToken })
    expect([(await ask()).status, (await ask()).status]).toEqual([200, 400])
  })
})

describe('merchants', () => {
  const appOf = ({ appId, appSecret }: Sandbox) => ({ client_id: appId, client_secret: appSecret })

  it('get an app token, and no refresh token, for the right secret and instance', async () => {
    const { sandbox, grant, as } = await arrive()
    const fields = { ...appOf(sandbox), grant_type: 'client_credentials' }
    const { body } = await grant({ ...fields, instance_id: sandbox.instanceId })
    expect(Object.keys(body)).toEqual(['access_token', 'token_type', 'expires_in'])
    expect((await as(body.access_token)(...SIGN_ON)).status).toBe(200)
    expect(errorOf(await grant({ ...fields, client_secret: 'x' }))).toEqual([400, 'invalid_client'])
    expect(errorOf(await grant({ ...fields, instance_id: 'x' }))).toEqual([400, 'invalid_grant'])
  })

  it('get five minutes from the legacy endpoint', async () => {
    const { sandbox, open, as } = await arrive()
    const ask = (refresh_token: string) =>
      open('/oauth/access', { ...appOf(sandbox), grant_type: 'refresh_token', refresh_token })
    expect(errorOf(await ask('x'))).toEqual([400, 'invalid_grant'])
    const app = as((await ask('sandbox-app-refresh-token')).body.access_token)
    expect((await app(...SIGN_ON)).status).toBe(200)
    sandbox.clock.advance(300_000)
    expect((await app(...SIGN_ON)).status).toBe(401)
  })

  it('need the bare API key and the site id', async () => {
    const { sandbox } = await arrive()
    const { apiKey, siteId } = sandbox
    const status = async (authorization: string, site?: string) =>
      (await caller(sandbox, { authorization, ...(site && { 'wix-site-id': site }) })(...SIGN_ON))
        .status
    expect(await status(apiKey, siteId)).toBe(200)
    expect(await status(apiKey)).toBe(403)
    expect(await status(apiKey, 'other')).toBe(403)
    expect(await status(`Bearer ${apiKey}`, siteId)).toBe(401)
    expect(await status('IST.other', siteId)).toBe(401)
  })
})

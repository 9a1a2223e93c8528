import { describe, expect, it, vi } from 'vitest'
import { expire, failureOf, holding, MEMBER, openShop } from '../../../test/shop'
import { memoryStorage } from '../../index'

const VERSION = '/stores/v3/provision/version'
const read = (client) => client.request({ path: VERSION })
const readMany = (client) => Promise.all(Array.from({ length: 20 }, () => read(client)))
const callers = (shop) => new Set(shop.sent(VERSION).map(({ caller }) => caller?.id))

async function signedIn(strategy, settings) {
  const shop = await openShop()
  const client = shop.shopper(strategy, settings)
  await shop.logIn(client)
  shop.sandbox.clearRequests()
  return { ...shop, client }
}

describe('a visitor', () => {
  it('costs one token request for 20 calls, and one more once it has expired', async () => {
    const shop = await openShop()
    const client = shop.shopper()
    expect(await client.auth.getSession()).toEqual({ role: 'none', loggedIn: false })
    await readMany(client)
    await expire(client)
    await readMany(client)
    expect(shop.grants()).toEqual(['anonymous', 'refresh_token'])
    expect(shop.sent(VERSION).map(({ status }) => status)).toEqual(Array(40).fill(200))
    expect(callers(shop).size).toBe(1)
  })

  it('is renewed shortly before expiry, and keeps a returned refresh token', async () => {
    const shop = await openShop({ rotateRefreshTokens: true })
    const client = shop.shopper()
    const first = await client.auth.ensureTokens()
    expect(first.accessToken.expiresAt - Date.now() / 1000).toBeCloseTo(14_400, -1)
    const { id } = client.auth.getSnapshot()
    const expiresAt = Date.now() / 1000 + 30
    await client.auth.setTokens({ ...first, accessToken: { ...first.accessToken, expiresAt } })
    const second = await client.auth.ensureTokens()
    expect(second.refreshToken.value).not.toBe(first.refreshToken.value)
    expect(await client.auth.getTokens()).toEqual(second)
    expect(client.auth.getSnapshot().id).toBe(id)
  })

  it('goes on with a token that is nearly spent while renewal is down', async () => {
    const shop = await openShop()
    const client = shop.shopper()
    const tokens = await client.auth.ensureTokens()
    tokens.accessToken.expiresAt = Date.now() / 1000 + 30
    await client.auth.setTokens(tokens)
    shop.sandbox.faults.add({ path: '/oauth2/token', status: 503 })
    await expect(read(client)).resolves.toHaveProperty('catalogVersion')
  })

  it('renews once for 20 calls that meet a 401, and gives up on a second one', async () => {
    const shop = await openShop()
    const client = shop.shopper()
    await read(client)
    shop.sandbox.clock.advance(5 * 3600_000)
    await readMany(client)
    expect(shop.grants()).toEqual(['anonymous', 'refresh_token'])
    shop.sandbox.faults.add({ path: VERSION, status: 401, times: 2 })
    expect((await failureOf(read(client))).status).toBe(401)
  })

  it("is not lost to one caller's abort", async () => {
    const shop = await openShop()
    const gate = holding(shop.sandbox.fetch, '/oauth2/token')
    const client = shop.shopper({}, { fetch: gate.fetch })
    const controller = new AbortController()
    const aborted = failureOf(read(client.withOptions({ signal: controller.signal })))
    const other = read(client)
    await gate.arrived
    controller.abort('gone')
    expect(await aborted).toBe('gone')
    gate.release()
    await expect(other).resolves.toHaveProperty('catalogVersion')
    expect(shop.grants()).toEqual(['anonymous'])
  })
})

describe("a member's renewal", () => {
  it('outlasts a network error and a 503 with no anonymous grant', async () => {
    const { client, sandbox, grants } = await signedIn({}, { retries: 2 })
    await expire(client)
    sandbox.faults.add({ path: '/oauth2/token', network: true })
    sandbox.faults.add({ path: '/oauth2/token', status: 503 })
    await read(client)
    expect(grants()).toEqual(Array(3).fill('refresh_token'))
    expect(await client.auth.getSession()).toEqual({ role: 'member', loggedIn: true })
  })

  it.each([
    { network: true },
    { status: 408 },
    { status: 429 },
    { status: 500 },
    { status: 302, body: '' },
    { status: 200, body: {} },
  ])('fails the call and keeps the session on %j', async (fault) => {
    const { client, sandbox, grants } = await signedIn()
    await expire(client)
    sandbox.faults.add({ path: '/oauth2/token', ...fault })
    await failureOf(read(client))
    await read(client)
    expect(grants()).toEqual(['refresh_token', 'refresh_token'])
    expect((await client.auth.getSession()).loggedIn).toBe(true)
  })

  it('falls back on a visitor when Wix refuses it', async () => {
    const { client, sandbox, grants } = await signedIn()
    sandbox.members.revokeTokens(MEMBER.email)
    await read(client)
    expect(grants()).toEqual(['refresh_token', 'anonymous'])
    expect((await client.auth.getSession()).role).toBe('visitor')
  })

  it("falls back after an outage too with fallBackToVisitor: 'always'", async () => {
    const { client, sandbox } = await signedIn({ fallBackToVisitor: 'always' })
    await expire(client)
    sandbox.faults.add({ path: '/oauth2/token', status: 503 })
    await read(client)
    expect((await client.auth.getSession()).role).toBe('visitor')
  })

  it('does not undo a logout that happened while it was out', async () => {
    const storage = memoryStorage()
    const shop = await signedIn({ storage })
    const gate = holding(shop.sandbox.fetch, '/oauth2/token')
    const client = shop.shopper({ storage }, { fetch: gate.fetch })
    await expire(client)
    const write = failureOf(client.request({ method: 'POST', path: '/ecom/v2/carts/current' }))
    await gate.arrived
    await client.auth.clear()
    gate.release()
    expect((await write).code).toBe('SESSION_ENDED')
    expect((await client.auth.getSession()).loggedIn).toBe(false)
    expect(shop.sent('/ecom')).toEqual([])
  })
})

it('keeps two tabs on one identity through a renewal and a logout', async () => {
  const storage = memoryStorage()
  const shop = await signedIn({ storage })
  const other = shop.shopper({ storage })
  await expire(other)
  await Promise.all([readMany(shop.client), readMany(other)])
  expect(shop.grants()).toEqual(['refresh_token'])
  expect(callers(shop).size).toBe(1)
  await shop.client.signIn.logout('https://shop.example/')
  expect(await other.auth.getSession()).toEqual({ role: 'none', loggedIn: false })
})

it('tells subscribers of a new identity, and not of a renewal', async () => {
  const shop = await openShop()
  const client = shop.shopper()
  const roles = []
  const unsubscribe = client.auth.subscribe(() => roles.push(client.auth.getSnapshot().role))
  await vi.waitFor(() => expect(roles).toEqual(['none']))
  await shop.logIn(client)
  const snapshot = client.auth.getSnapshot()
  await expire(client)
  await read(client)
  expect(client.auth.getSnapshot()).toBe(snapshot)
  unsubscribe()
  await client.auth.clear()
  expect(roles).toEqual(['none', 'visitor', 'member'])
})

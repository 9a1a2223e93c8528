import { describe, expect, it } from 'vitest'
import { expire, failureOf, openShop } from '../../../test/shop'
import { memoryStorage, wrapStorage } from '../../index'
import { sharedVisitor } from '../strategies/shared-visitor'

const read = (client) => client.request({ path: '/stores/v3/provision/version' })
const roleOf = async (client) => (await client.auth.getSession()).role

const NOT_FROM_WIX = [
  [403, '{"message":"Forbidden"}'],
  [404, '{"message":"no Route matched","error":"Not Found"}'],
  [400, 'Bad Request'],
  [401, ''],
  [403, '<html>Blocked by a proxy</html>'],
]
/** Wix's own, but they do not blame the token. */
const UNCLEAR = [
  [400, '{"error":"invalid_request"}'],
  [403, '{"message":"Forbidden","details":{}}'],
]
const REFUSED = [400, '{"error":"invalid_grant"}']
const DOWN = [503, '']

/** A member whose token has expired. `answer(grantType)` may give a reply in Wix's place. */
async function expiredMember(answer, strategy = {}) {
  const shop = await openShop()
  const storage = memoryStorage()
  const direct = shop.shopper({ storage })
  await shop.logIn(direct)
  await expire(direct)
  const asked = []
  async function fetch(url, init) {
    const { grantType } = JSON.parse(init.body ?? '{}')
    if (grantType) asked.push(grantType)
    const [status, body] = answer(grantType, asked.length) ?? []
    return status ? new Response(body, { status }) : shop.sandbox.fetch(url, init)
  }
  const { sharedVisitor, ...options } = strategy
  const own = wrapStorage(storage, { sharedVisitor })
  const client = shop.shopper({ storage: own, ...options }, { fetch })
  return { client, direct, asked, stored: () => storage.getItem(`handcart.${shop.clientId}`) }
}

describe.each([
  ['a browser', {}],
  ['a server', { sharedVisitor }],
])('in %s', (_, storage) => {
  it.each(NOT_FROM_WIX)("keeps a token that alone meets a proxy's %i %s", async (...reply) => {
    const answer = (grant) => (grant === 'refresh_token' ? reply : [])
    const { client, asked } = await expiredMember(answer, storage)
    expect((await failureOf(read(client))).status).toBe(reply[0])
    expect([asked, await roleOf(client)]).toEqual([['refresh_token'], 'member'])
  })

  it.each(UNCLEAR)('keeps the session when every request meets %i %s', async (...reply) => {
    const { client, direct, stored } = await expiredMember(() => reply, storage)
    const before = stored()
    expect((await failureOf(read(client))).status).toBe(reply[0])
    expect(stored()).toBe(before)
    await read(direct)
    expect(await roleOf(direct)).toBe('member')
  })

  it.each(UNCLEAR)('renews after all when %i %s passes', async (...reply) => {
    const { client, asked } = await expiredMember((_, count) => (count < 2 ? reply : []), storage)
    await read(client)
    expect(asked).toEqual(['refresh_token', 'anonymous', 'refresh_token'])
    expect(await roleOf(client)).toBe('member')
  })

  it.each(UNCLEAR)('gives up a token that alone meets %i %s', async (...reply) => {
    const answer = (grant) => (grant === 'refresh_token' ? reply : [])
    const { client, asked } = await expiredMember(answer, storage)
    await read(client)
    expect(asked.slice(0, 3)).toEqual(['refresh_token', 'anonymous', 'refresh_token'])
    expect(await roleOf(client)).toBe(storage.sharedVisitor ? 'none' : 'visitor')
  })

  it('keeps the session when the second try meets an outage', async () => {
    const { client } = await expiredMember((_, count) => [UNCLEAR[0], [], DOWN][count - 1], storage)
    expect((await failureOf(read(client))).status).toBe(503)
    expect(await roleOf(client)).toBe('member')
  })

  it("keeps it under fallBackToVisitor: 'always' while no visitor can be had", async () => {
    const { client } = await expiredMember(() => DOWN, { ...storage, fallBackToVisitor: 'always' })
    await failureOf(read(client))
    expect(await roleOf(client)).toBe('member')
  })
})

it('replaces a refused session only once the visitor exists', async () => {
  const { client, asked } = await expiredMember((_, count) => [REFUSED, DOWN, REFUSED][count - 1])
  await failureOf(read(client))
  expect(await roleOf(client)).toBe('member')
  await read(client)
  expect(asked).toEqual(['refresh_token', 'anonymous', 'refresh_token', 'anonymous'])
  expect(await roleOf(client)).toBe('visitor')
})

it("counts a token's life from its arrival, whatever Wix's clock says", async () => {
  const shop = await openShop()
  shop.sandbox.clock.advance(30 * 86_400_000)
  const client = shop.shopper()
  await read(client)
  await read(client)
  expect((await client.auth.getTokens()).accessToken.expiresAt - Date.now() / 1000).toBeLessThan(
    14_401,
  )
  expect(shop.grants()).toEqual(['anonymous'])
})

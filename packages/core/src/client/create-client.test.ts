import { inspect } from 'node:util'
import nock from 'nock'
import { describe, expect, it } from 'vitest'
import { failureOf } from '../../test/shop'
import { HOST, useNock, wireClient } from '../../test/wire'
import { members } from '../identity/index'
import { apiKeyStrategy, appStrategy, createClient, oauthStrategy } from '../index'

useNock()

const MY = '/members/v1/members/my'
const keyed = (apiKey) => apiKeyStrategy({ apiKey, siteId: 'site' })
const answerFor = (authorization, path = MY) =>
  nock(HOST, { reqheaders: { authorization } })
    .get(path)
    .reply(200, { member: { id: authorization } })

it.each([
  ['auth', () => createClient({})],
  ['clientId', () => oauthStrategy({})],
  ['clientId', () => oauthStrategy({ clientId: ' ' })],
  ['storage', () => oauthStrategy({ clientId: 'c', storage: {} })],
  ['tokens', () => oauthStrategy({ clientId: 'c', tokens: 'abc' })],
  ['apiKey', () => apiKeyStrategy({ siteId: 's' })],
  ['siteId', () => apiKeyStrategy({ apiKey: 'k' })],
  ['appSecret', () => appStrategy({ appId: 'a' })],
  ['baseUrl', () => wireClient({}, { baseUrl: 'www.wixapis.com' })],
  ['baseUrl', () => wireClient({}, { baseUrl: 'https://user:pass@host' })],
  ['timeoutMs', () => wireClient({}, { timeoutMs: 0 })],
  ['timeoutMs', () => wireClient().withOptions({ timeoutMs: Number.NaN })],
  ['retries', () => wireClient({}, { retries: -1 })],
  ['servicePrefixes', () => wireClient({}, { servicePrefixes: { stores: 'stores' } })],
  ['header', () => wireClient({}, { headers: { a: 'b\nc' } })],
  [
    'tokens',
    () => oauthStrategy({ clientId: 'c', tokens: { accessToken: 'a', refreshToken: 'r' } }),
  ],
  ['"baseURL"', () => wireClient({}, { baseURL: 'http://localhost' })],
  ['"tokenStorage"', () => oauthStrategy({ clientId: 'c', tokenStorage: {} })],
  ['modules', () => wireClient([members])],
  ['fetch', () => wireClient({}, { fetch: 'fetch' })],
  ['modules.members', () => wireClient({ members: undefined })],
  ['modules.auth', () => wireClient({ auth: members })],
])('fails at once on a bad %s', (name, create) => {
  expect(create).toThrow(
    expect.objectContaining({ kind: 'usage', message: expect.stringContaining(name) }),
  )
})

it('binds a module once, by name or through use', () => {
  const client = wireClient({ members })
  expect(client.use(members)).toBe(client.members)
})

it('overrides the prefix of a service', async () => {
  answerFor('test-key', '/gateway/v1/members/my')
  const client = wireClient({ members }, { servicePrefixes: { members: '/gateway' } })
  expect(await client.members.getCurrentMember()).toEqual({ id: 'test-key' })
})

it('adds per-call headers to its own, and keeps the session', async () => {
  nock(HOST, { reqheaders: { a: '1', b: '2' } })
    .get('/x')
    .reply(200, { ok: true })
  const client = wireClient({}, { headers: { a: '1' } })
  const derived = client.withOptions({ headers: { b: '2' } })
  expect(await derived.request({ path: '/x' })).toEqual({ ok: true })
  const shopper = client.withAuth(oauthStrategy({ clientId: 'c' }))
  expect(shopper.withOptions({ timeoutMs: 5 }).auth).toBe(shopper.auth)
})

it('serves another tenant through withAuth, with no consistency marker of the first', async () => {
  const client = wireClient({ members })
  nock(HOST).get('/x').reply(200, {}, { 'x-wix-consistent': 'm' })
  await client.request({ path: '/x' })
  nock(HOST, { reqheaders: { authorization: 'other' }, badheaders: ['x-wix-consistent'] })
    .get(MY)
    .reply(200, { member: { id: 'other' } })
  expect(await client.withAuth(keyed('other')).members.getCurrentMember()).toEqual({ id: 'other' })
})

it('names the store by its public id', () => {
  const client = wireClient()
  expect(client.storeKey).toBe('site:test-site')
  expect(client.withAuth(oauthStrategy({ clientId: 'c' })).storeKey).toBe('c')
})

it('uses the elevated credentials behind elevated only', async () => {
  const client = wireClient({ members }, { elevatedAuth: keyed('admin') })
  answerFor('admin')
  answerFor('test-key')
  expect(await client.elevated.members.getCurrentMember()).toEqual({ id: 'admin' })
  expect(await client.members.getCurrentMember()).toEqual({ id: 'test-key' })
  expect(() => wireClient().elevated).toThrow('An elevated client is required')
})

it('shows no secret when it is logged', () => {
  const tokens = {
    accessToken: { value: 'secret-a', expiresAt: 0 },
    refreshToken: { value: 'secret-r', role: 'member' },
  }
  const auth = oauthStrategy({ clientId: 'c', tokens })
  const client = createClient({ auth, elevatedAuth: keyed('secret-k'), modules: { members } })
  const logged = inspect(client, { depth: 9, showHidden: true, getters: true })
  expect(logged + JSON.stringify(client)).not.toContain('secret-')
})

it('does not quote a key that is no valid header', async () => {
  const error = await failureOf(
    createClient({ auth: keyed('secret\nkey') }).request({ path: '/x' }),
  )
  expect(error.kind).toBe('usage')
  expect(inspect(error)).not.toContain('secret')
})

describe('graphql', () => {
  it('posts to the alpha version by default', async () => {
    const answer = { data: { a: 1 }, errors: [{ message: 'partly' }] }
    nock(HOST)
      .post('/graphql/alpha', { query: '{ a }', variables: { v: 1 } })
      .reply(200, answer)
    nock(HOST)
      .post('/graphql/beta', { query: '{ b }' })
      .reply(200, { data: { b: 2 } })
    expect(await wireClient().graphql('{ a }', { v: 1 })).toEqual(answer)
    expect(await wireClient().graphql('{ b }', undefined, { apiVersion: 'beta' })).toEqual({
      data: { b: 2 },
    })
  })

  it('reports the status, and does not repeat a mutation', async () => {
    nock(HOST).post('/graphql/alpha').reply(500, {}).post('/graphql/alpha').reply(200, {})
    await expect(wireClient().graphql('mutation { a }')).rejects.toThrow(
      'GraphQL request failed with status 500',
    )
  })
})

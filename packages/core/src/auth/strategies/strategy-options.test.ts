import { afterEach, describe, expect, it, vi } from 'vitest'
import { CALLBACK, openShop } from '../../../test/shop'
import { createLoginFlow } from '../../identity/index'
import {
  apiKeyStrategy,
  cookieStorage,
  createClient,
  oauthStrategy,
  serverSessionStrategy,
} from '../../index'

const read = (client) => client.request({ path: '/stores/v3/provision/version' })

afterEach(() => vi.restoreAllMocks())

describe('a pasted id', () => {
  it('opens the same session as the clean client id', async () => {
    const shop = await openShop()
    const client = shop.shopper({ clientId: ` ${shop.clientId}\r\n` })
    await shop.logIn(client)
    expect([client.storeKey, client.auth.getSnapshot().loggedIn]).toEqual([shop.clientId, true])
  })

  it('works as an API key and a site id', async () => {
    const { sandbox, shopper } = await openShop()
    const auth = apiKeyStrategy({
      apiKey: `${sandbox.apiKey}\n`,
      siteId: `\u00a0${sandbox.siteId}`,
    })
    await expect(read(shopper().withAuth(auth))).resolves.toHaveProperty('catalogVersion')
  })
})

it.each([
  ['siteID', () => apiKeyStrategy({ apiKey: 'k', accountId: 'a', siteID: 's' })],
  ['maxAge', () => cookieStorage({ maxAge: 60 })],
  ['returnUrl', ({ signIn }) => signIn.startLogin({ redirectUri: CALLBACK, returnUrl: '/' })],
  ['redirectURI', (client) => createLoginFlow(client, { redirectURI: CALLBACK })],
])('refuses the misspelt option %s', async (name, use) => {
  const client = (await openShop()).shopper()
  await expect(async () => use(client)).rejects.toThrow(`"${name}"`)
})

it.each([
  ['oauthStrategy', () => oauthStrategy({ clientId: 'c' })],
  ['serverSessionStrategy', () => serverSessionStrategy({ url: 'https://shop.example/session' })],
])('lets each client of one %s use its own fetch, and share the token', async (_, create) => {
  const auth = create()
  const accessToken = { value: 'access', expiresAt: 4102444800 }
  const tokens = { access_token: 'access', expires_in: 14_400 }
  const answer = { ...tokens, role: 'visitor', id: 'i', accessToken, now: Date.now() }
  const fetches = [1, 2].map(() => vi.fn(async () => Response.json(answer)))
  const [first, second] = fetches.map((fetch) => createClient({ auth, fetch }))
  await read(first)
  expect(fetches.map(({ mock }) => mock.calls.length)).toEqual([2, 0])
  await read(second)
  expect(fetches.map(({ mock }) => mock.calls.length)).toEqual([2, 1])
})

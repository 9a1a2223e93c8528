import { afterEach, beforeEach, expect, it, vi } from 'vitest'
// What the first release stored, byte for byte. Shoppers still hold it, so never generate it anew.
import released from '../../../test/released-sessions.json'
import { signIn } from '../../identity/index'
import { createClient, memoryStorage, oauthStrategy } from '../../index'
import { requestSession } from '../../server/index'
import { sessionOf } from './shopper-session'

const KEY = 'handcart.shop'
const stored = JSON.parse(released.visitor[KEY])

beforeEach(() => vi.setSystemTime((stored.accessToken.expiresAt - 3600) * 1000))
afterEach(() => vi.useRealTimers())

function storageOf(items) {
  const storage = memoryStorage()
  for (const [key, text] of Object.entries(items)) storage.setItem(key, text)
  return storage
}

function open(storage) {
  const sent = []
  const client = createClient({
    auth: oauthStrategy({ clientId: 'shop', storage }),
    modules: { signIn },
    async fetch(_url, { headers, body }) {
      sent.push(body ? JSON.parse(body) : new Headers(headers).get('authorization'))
      return Response.json({ access_token: 'new', refresh_token: 'new', expires_in: 14_400 })
    },
  })
  const call = (caller = client) => caller.request({ path: '/any' })
  const callAsGuest = () =>
    sessionOf(client.auth).handOverGuest(async (authorize) => {
      await call(client.withAuth(() => ({ authorize })))
      return true
    })
  return { client, sent, call, callAsGuest }
}

it('goes on as the same visitor, and renews with the same refresh token', async () => {
  const storage = storageOf(released.visitor)
  const { client, sent, call } = open(storage)
  await call()
  expect(storage.getItem(KEY)).toBe(released.visitor[KEY])
  vi.setSystemTime(stored.accessToken.expiresAt * 1000)
  await call()
  expect(sent).toMatchObject(['visitor-access', { refreshToken: 'visitor-refresh' }, 'new'])
  expect(client.auth.getSnapshot()).toMatchObject({ role: 'visitor', id: stored.id })
})

it('opens a member whose guest waits, and hands that guest over once', async () => {
  const { client, sent, call, callAsGuest } = open(storageOf(released.memberWithGuest))
  await call()
  await callAsGuest()
  await callAsGuest()
  expect(sent).toEqual(['member-access', 'visitor-access'])
  expect(client.auth.getSnapshot().loggedIn).toBe(true)
})

it('joins a session that was split over cookies', async () => {
  expect(released.splitCookie).toContain(`; ${KEY}.1=`)
  const headers = { cookie: released.splitCookie }
  const { storage } = requestSession(new Request('https://shop.example/', { headers }))
  const { client, sent, callAsGuest } = open(storage)
  const padding = 'x'.repeat(1800)
  expect(await client.auth.getTokens()).toMatchObject({
    accessToken: { value: `member-access.${padding}` },
    refreshToken: { value: `member-refresh.${padding}`, role: 'member' },
  })
  await callAsGuest()
  expect(sent).toEqual(['visitor-access'])
})

it('takes newer tokens from a renewal cookie, unless they are of another session', async () => {
  async function tokenWith(of) {
    const renewal = `{"of":"${of}","accessToken":{"value":"renewed","expiresAt":1798240000}}`
    const cookie = `${KEY}=${encodeURIComponent(released.visitor[KEY])}; ${KEY}.renewal=${encodeURIComponent(renewal)}`
    const { storage } = requestSession(
      new Request('https://shop.example/', { headers: { cookie } }),
    )
    return (await open(storage).client.auth.getTokens()).accessToken.value
  }
  expect(await tokenWith('mywa9pirja.1798232138')).toBe('renewed')
  expect(await tokenWith('other.1798232138')).toBe('visitor-access')
})

it('finishes a login that was under way', async () => {
  const { client, sent, callAsGuest } = open(storageOf(released.loginUnderWay))
  const [{ state, codeVerifier, redirectUri }] = JSON.parse(released.loginUnderWay[`${KEY}.login`])
  expect(await client.signIn.finishLogin(`${redirectUri}?code=c&state=${state}`)).toEqual({
    returnTo: '/account?tab=orders',
  })
  await callAsGuest()
  // In between, the login has tried to move the guest's cart, and got no cart from this `fetch`.
  expect([sent[0], sent.at(-1)]).toMatchObject([
    { code: 'c', codeVerifier, redirectUri },
    'visitor-access',
  ])
})

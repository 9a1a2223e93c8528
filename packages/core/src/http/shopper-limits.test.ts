import { afterEach, expect, it, vi } from 'vitest'
import { failureOf } from '../../test/shop'
import { wireClient } from '../../test/wire'
import { createClient, memoryStorage, oauthStrategy } from '../index'

afterEach(() => vi.useRealTimers())

const TOKENS = { access_token: 'access', refresh_token: 'refresh', expires_in: 3600 }
const hang = () => new Promise(() => {})
const refuse = (status, headers = {}) => Response.json({ details: {} }, { status, headers })

function shopper(answer, options = {}, token = async () => Response.json(TOKENS)) {
  const auth = oauthStrategy({ clientId: 'shop', storage: memoryStorage() })
  const fetch = (url) => (url.endsWith('/token') ? token() : answer())
  return createClient({ auth, fetch, ...options })
}

/** Whole seconds until the call fails. */
async function secondsToFail(client, method = 'GET') {
  vi.useFakeTimers()
  const started = Date.now()
  const failed = failureOf(client.request({ method, path: '/x' })).then(() => Date.now())
  await vi.advanceTimersByTimeAsync(200_000)
  return Math.floor(((await failed) - started) / 1000)
}

it.each([
  ['a read hangs', () => shopper(hang), 'GET', 10],
  ['a write hangs', () => shopper(hang), 'POST', 10],
  ['the token request hangs', () => shopper(hang, {}, hang), 'GET', 10],
  ['Wix asks for a long wait', () => shopper(() => refuse(429, { 'retry-after': '30' })), 'GET', 0],
  ['timeoutMs is set', () => shopper(hang, { timeoutMs: 20_000 }), 'GET', 60],
  ['retries is set', () => shopper(hang, { retries: 1 }), 'GET', 20],
])("ends a shopper's call in time when %s", async (_, client, method, seconds) => {
  expect(await secondsToFail(client(), method)).toBe(seconds)
})

it('stays under 15 seconds when the last retry hangs', async () => {
  const answer = vi.fn(hang).mockResolvedValueOnce(refuse(503, { 'retry-after': '4' }))
  expect(await secondsToFail(shopper(answer))).toBe(14)
})

it("stays under 15 seconds when its token request waits for another tab's, which hangs", async () => {
  const storage = memoryStorage()
  const openTab = () =>
    createClient({ auth: oauthStrategy({ clientId: 'shop', storage }), fetch: hang })
  vi.useFakeTimers()
  failureOf(openTab().request({ path: '/x' }))
  expect(await secondsToFail(openTab())).toBe(14)
})

it("gives a merchant's read three attempts of 30 seconds", async () => {
  expect(await secondsToFail(wireClient({}, { fetch: hang }))).toBe(90)
})

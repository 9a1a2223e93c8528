import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { failureOf } from '../../../test/shop'
import { createClient, memoryStorage, oauthStrategy } from '../../index'

const TIMEOUT_MS = 1000
const never = () => new Promise(() => {})

beforeEach(() => vi.useFakeTimers())
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

function openTab(storage = memoryStorage()) {
  const fetch = vi.fn(async () => ({
    ok: true,
    headers: new Headers(),
    text: async () => '{"access_token":"access","refresh_token":"refresh","expires_in":14400}',
  }))
  const auth = oauthStrategy({ clientId: 'c', storage })
  return { fetch, auth: createClient({ auth, fetch, timeoutMs: TIMEOUT_MS }).auth }
}

function inBrowserWith(request) {
  vi.stubGlobal('document', {})
  vi.stubGlobal('navigator', { locks: { request } })
}

it('takes the Web Lock from a frozen tab after timeoutMs, and waits for it only once', async () => {
  const frozen = new Set(['handcart.c'])
  inBrowserWith(async (name, ...rest) => {
    if (rest[0].steal) frozen.delete(name)
    return frozen.has(name) ? never() : rest.at(-1)()
  })
  const { auth, fetch } = openTab()
  const first = auth.ensureTokens()
  await vi.advanceTimersByTimeAsync(TIMEOUT_MS - 1)
  expect(fetch).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(1)
  expect((await first).accessToken.value).toBe('access')

  await auth.clear()
  await auth.ensureTokens()
  expect(fetch).toHaveBeenCalledTimes(2)
})

it.each([
  ['refused', () => Promise.reject(new Error('SecurityError'))],
  [
    'stolen while it is held',
    (_name, hold) => {
      hold()
      return Promise.reject(new Error('AbortError'))
    },
  ],
])('does the work once when the lock is %s', async (_, request) => {
  inBrowserWith(request)
  const { auth, fetch } = openTab()
  await auth.ensureTokens()
  await vi.runAllTimersAsync()
  expect(fetch).toHaveBeenCalledTimes(1)
})

it("goes on when a storage's own lock is never granted", async () => {
  const { auth } = openTab({ ...memoryStorage(), withLock: never })
  const tokens = auth.ensureTokens()
  await vi.advanceTimersByTimeAsync(2 * TIMEOUT_MS)
  expect((await tokens).accessToken.value).toBe('access')
})

it('fails a call whose storage hangs, and serves the next one', async () => {
  const items = memoryStorage()
  const getItem = vi.fn(items.getItem).mockImplementationOnce(never)
  const { auth } = openTab({ ...items, getItem })
  const error = failureOf(auth.ensureTokens())
  await vi.advanceTimersByTimeAsync(TIMEOUT_MS)
  expect(await error).toMatchObject({ kind: 'timeout', message: expect.stringMatching(/storage/) })
  expect((await auth.ensureTokens()).accessToken.value).toBe('access')
  expect(vi.getTimerCount()).toBe(0)
})

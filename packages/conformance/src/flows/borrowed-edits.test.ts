import { borrowedAuth, createClient, memoryStorage } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import { afterEach, expect, it, vi } from 'vitest'
import { ADA, BOB, borrowingShop } from './borrowing-shop'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

it('saves an edit under borrowedAuth for the shopper who made it, and for no other', async () => {
  const { sandbox, official, logIn, mug } = await borrowingShop()
  await logIn(BOB)
  const bobs = official.auth.getTokens()
  await logIn(ADA)
  const adas = official.auth.getTokens()

  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('document', { visibilityState: 'visible' })
  vi.stubGlobal('navigator', {})
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const { clientId } = sandbox
  const openPage = (fetch) =>
    createCartStore(createClient({ auth: borrowedAuth(official, { clientId }), fetch, retries: 0 }))
  vi.stubGlobal('localStorage', memoryStorage())
  const offline = openPage(() => Promise.reject(new TypeError('fetch failed')))
  offline.add(mug)
  await vi.advanceTimersByTimeAsync(60_000)
  expect(offline.getState()).toMatchObject({ count: 1, unsaved: true })

  // With the clock stopped, that page does nothing more.
  official.auth.setTokens(bobs)
  expect(await openPage(sandbox.fetch).refresh()).toMatchObject({ count: 0, notices: [] })
  official.auth.setTokens(adas)
  expect((await openPage(sandbox.fetch).refresh()).count).toBe(1)
  expect(sandbox.shop.carts()).toMatchObject([{ lines: [{ quantity: 1 }] }])
})

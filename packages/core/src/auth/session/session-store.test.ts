import { describe, expect, it } from 'vitest'
import { failureOf, openShop } from '../../../test/shop'
import { createClient, memoryStorage, oauthStrategy } from '../../index'

const KEY = 'handcart.shop'
const accessToken = { value: 'access', expiresAt: 4102444800 }
const refreshToken = { value: 'refresh', role: 'member' }
const tokens = { accessToken, refreshToken }
const authOn = (storage, options) =>
  createClient({ auth: oauthStrategy({ clientId: 'shop', storage, ...options }) }).auth

function storageWith(key, value) {
  const storage = memoryStorage()
  storage.setItem(key, value)
  return storage
}

describe('format 1', () => {
  // Shoppers' browsers hold this text. It must open in every later release.
  const STORED =
    '{"v":1,"id":"k3x9","accessToken":{"value":"access","expiresAt":4102444800},"refreshToken":{"value":"refresh","role":"member"},"guest":{"accessToken":{"value":"a0","expiresAt":1},"refreshToken":{"value":"r0","role":"visitor"}}}'

  it('opens whole, and is written back the same', async () => {
    const storage = storageWith(KEY, STORED)
    const auth = authOn(storage)
    expect(await auth.getTokens()).toEqual(tokens)
    expect(auth.getSnapshot()).toEqual({ ready: true, role: 'member', loggedIn: true, id: 'k3x9' })
    await auth.setTokens(tokens)
    expect(storage.getItem(KEY)).toBe(STORED)
  })
})

it('keeps two shops on one origin apart', async () => {
  const storage = memoryStorage()
  await authOn(storage).setTokens(tokens)
  const other = authOn(storage, { clientId: 'other' })
  expect((await other.getSession()).role).toBe('none')
  await other.clear()
  expect(await authOn(storage).getTokens()).toEqual(tokens)
})

it.each(['', '{', 'null', '7', '[]', '{"v":1}', '{"v":1,"accessToken":7,"refreshToken":[]}'])(
  'takes %j for no session',
  async (text) => {
    expect((await authOn(storageWith(KEY, text)).getSession()).role).toBe('none')
  },
)

it('prefers a stored session to the tokens option', async () => {
  const storage = memoryStorage()
  expect(await authOn(storage, { tokens }).getTokens()).toEqual(tokens)
  const older = { accessToken, refreshToken: { value: 'older', role: 'visitor' } }
  expect(await authOn(storage, { tokens: older }).getTokens()).toEqual(tokens)
})

it('fails the call, and creates no visitor, while an async store cannot be read', async () => {
  const shop = await openShop()
  const items = memoryStorage()
  const first = await shop.shopper({ storage: items }).auth.ensureTokens()
  let locked = true
  const storage = {
    ...items,
    getItem: async (key) => (locked ? Promise.reject(new Error('locked')) : items.getItem(key)),
  }
  const { auth } = shop.shopper({ storage })
  expect(await failureOf(auth.ensureTokens())).toMatchObject({
    code: 'STORAGE_FAILED',
    cause: { message: 'locked' },
  })
  locked = false
  expect(await auth.ensureTokens()).toEqual(first)
  expect(shop.grants()).toEqual(['anonymous'])
})

it('never overwrites a newer format', async () => {
  const shop = await openShop()
  const key = `handcart.${shop.clientId}`
  const storage = storageWith(key, '{"v":2,"future":true}')
  const { auth } = shop.shopper({ storage })
  expect(await auth.ensureTokens()).toEqual(await auth.ensureTokens())
  await auth.clear()
  expect(storage.getItem(key)).toBe('{"v":2,"future":true}')
})

describe('migrateFrom', () => {
  const onlyRefresh = { accessToken: { value: '', expiresAt: 0 }, refreshToken }
  const shouting = { value: 'refresh', role: 'MEMBER' }

  it.each([
    ['wix-session', JSON.stringify(tokens), tokens],
    [
      'session',
      encodeURIComponent(JSON.stringify({ accessToken, refreshToken: shouting })),
      tokens,
    ],
    ['wix_refreshToken', JSON.stringify(shouting), onlyRefresh],
    ['wixSession', JSON.stringify({ tokens, clientId: 'shop' }), tokens],
  ])('reads %s once', async (name, text, expected) => {
    const storage = storageWith(name, text)
    expect(await authOn(storage, { migrateFrom: ['absent', name] }).getTokens()).toEqual(expected)
    expect(storage.getItem(name)).toBeNull()
    expect(await authOn(storage).getTokens()).toEqual(expected)
  })

  it.each([JSON.stringify({ tokens, clientId: 'other' }), '{"user":7}', 'opaque'])(
    'leaves %s alone',
    async (text) => {
      const storage = storageWith('session', text)
      expect((await authOn(storage, { migrateFrom: 'session' }).getSession()).role).toBe('none')
      expect(storage.getItem('session')).toBe(text)
    },
  )

  it('stays one identity on a storage that ignores writes', async () => {
    const { getItem } = storageWith('session', JSON.stringify(tokens))
    const auth = authOn({ getItem, setItem() {}, removeItem() {} }, { migrateFrom: 'session' })
    await auth.getSession()
    const snapshot = auth.getSnapshot()
    await auth.getSession()
    expect(auth.getSnapshot()).toBe(snapshot)
  })

  it('stays logged out when the old key cannot be removed', async () => {
    const storage = { ...storageWith('session', JSON.stringify(tokens)), removeItem() {} }
    await authOn(storage, { migrateFrom: 'session' }).clear()
    expect((await authOn(storage, { migrateFrom: 'session' }).getSession()).role).toBe('none')
  })
})

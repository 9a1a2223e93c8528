import { createHash, randomBytes } from 'node:crypto'
import { fileURLToPath } from 'node:url'
import { runInNewContext } from 'node:vm'
import { AbortController, AbortSignal } from 'abort-controller'
import { build } from 'rolldown'
import { beforeAll, expect, it, vi } from 'vitest'
import { failureOf, MEMBER, openShop } from '../../test/shop'

/** React Native's Web APIs. There is no `crypto`, `TextEncoder`, `DOMException` or `location`. */
const GLOBALS = {
  ...{ AbortController, AbortSignal, Headers, URL, URLSearchParams, atob, btoa, console },
  ...{ setTimeout, clearTimeout, queueMicrotask },
  performance: { now: () => performance.now() },
  navigator: { product: 'ReactNative' },
}

const APP = 'myshop://callback'

let core: typeof import('../../test/phone-entry')
beforeAll(async () => {
  const { output } = await build({
    input: fileURLToPath(new URL('../../test/phone-entry.ts', import.meta.url)),
    output: { format: 'iife', name: 'core' },
    write: false,
  })
  core = runInNewContext(`globalThis.window = globalThis; ${output[0].code}; core`, GLOBALS)
})

async function openPhone(intercept = (send) => send(), settings = {}) {
  const shop = await openShop({ redirectUris: [APP] })
  const items = new Map()
  const storage = {
    getItem: async (key) => items.get(key) ?? null,
    setItem: async (key, value) => void items.set(key, value),
    removeItem: async (key) => void items.delete(key),
  }
  const crypto = { randomBytes, sha256: (data) => createHash('sha256').update(data).digest() }
  const client = core.createClient({
    auth: core.oauthStrategy({ clientId: shop.clientId, storage, crypto }),
    // The sandbox runs on Node, whose `Request` takes no signal but its own.
    fetch: (url, { signal, ...init }) =>
      intercept(() => shop.sandbox.fetch(url, init), url, signal),
    ...settings,
  })
  return { ...shop, client }
}

it('browses, fills a cart, logs in, checks out and logs out', async () => {
  const { client, sandbox } = await openPhone(undefined, { language: 'en' })
  const catalog = core.createCatalog(client)
  const { nextCursor } = await catalog.listProducts({ limit: 2 })
  expect((await catalog.listProducts({ limit: 2, cursor: nextCursor })).items).toHaveLength(2)
  const { cartItem } = core.selectVariant(await catalog.getProduct({ slug: 'stoneware-mug' }), {})
  const cart = core.createCartStore(client)
  await cart.add({ ...cartItem, quantity: 2 })

  const signIn = client.use(core.signIn)
  const { url } = await signIn.startLogin({ redirectUri: APP })
  await signIn.finishLogin(await sandbox.members.completeLogin(url, MEMBER))
  expect((await client.auth.getSession()).role).toBe('member')
  expect((await cart.refresh()).count).toBe(2)

  await sandbox.shop.completeCheckout((await cart.checkout({ returnUrl: APP })).url)
  expect(sandbox.shop.orders()).toHaveLength(1)
  await signIn.logout(APP)
  expect((await client.auth.getSession()).role).not.toBe('member')
  cart.dispose()
})

const never = () => new Promise(() => {})

it('times out as a HandcartError, hangs up, and tries a read again', async () => {
  const signals = []
  const { client } = await openPhone((send, url, signal) =>
    url.endsWith('/slow') && signals.push(signal) ? never() : send(),
  )
  await client.auth.ensureTokens()
  const read = client.withOptions({ timeoutMs: 5, retries: 1 }).request({ path: '/slow' })
  expect(await failureOf(read)).toMatchObject({ name: 'HandcartError', kind: 'timeout' })
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true])
})

it('rejects with an AbortError, although the signal has no reason', async () => {
  const controller = new AbortController()
  const { client } = await openPhone(() => {
    controller.abort()
    return never()
  })
  const { signal } = controller
  const catalog = core.createCatalog(client)
  for (const _ of ['in flight', 'already aborted']) {
    const error = await failureOf(catalog.listProducts({}, { signal }))
    expect(error).toMatchObject({ name: 'AbortError' })
  }
})

it('reports an add as delivered when only its answer was lost', async () => {
  const lose = vi.fn(() => Promise.reject(new TypeError('Network request failed')))
  const { client, mug } = await openPhone((send, url) =>
    url.endsWith('add-line-items') ? send().then(lose) : send(),
  )
  const cart = core.createCartStore(client)
  await cart.add(mug)
  expect(cart.getState().count).toBe(1)
  expect(lose).toHaveBeenCalledOnce()
})

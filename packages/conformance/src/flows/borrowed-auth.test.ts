import { AsyncLocalStorage } from 'node:async_hooks'
import { borrowedAuth, createClient } from '@handcart/core'
import { createLoginFlow, members, signIn } from '@handcart/core/identity'
import { createCartStore, createCatalog } from '@handcart/core/storefront'
import * as wix from '@wix/sdk'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { ADA, BOB, borrowingShop } from './borrowing-shop'
import { lineFor } from './official-shop'

afterEach(() => vi.useRealTimers())

const namesIn = ({ lines }) => lines.map((line) => line.name)
const tokenRequests = ({ requests }) => requests.filter(({ path }) => path === '/oauth2/token')

function expire({ auth }) {
  const tokens = auth.getTokens()
  auth.setTokens({ ...tokens, accessToken: { ...tokens.accessToken, expiresAt: 1 } })
}

it.each([
  ['client', (official) => official],
  ['strategy', (official) => official.auth],
])('shares one cart with an official %s', async (_, pick) => {
  const { sandbox, official, mug, tote } = await borrowingShop()
  const client = createClient({ auth: borrowedAuth(pick(official)) })
  const cart = createCartStore(client)
  const [{ items }] = await Promise.all([createCatalog(client).listProducts(), cart.add(mug)])
  expect(items.length).toBeGreaterThan(0)
  expect(tokenRequests(sandbox)).toHaveLength(1)

  const lineItems = [lineFor(tote.productId, 1)]
  expect((await official.currentCart.addToCurrentCart({ lineItems })).cart.lineItems).toHaveLength(
    2,
  )
  expect((await cart.refresh()).count).toBe(2)
})

it("never shows one shopper's cart to the next, even before a subscriber is told", async () => {
  const { official, client, logIn, mug, tote } = await borrowingShop()
  const cart = createCartStore(client)
  onTestFinished(cart.subscribe(() => {}))
  await logIn(ADA)
  await cart.add(mug)
  const adas = official.auth.getTokens()

  await official.auth.logout('https://shop.example/')
  expect(cart.getState().lines).toEqual([])
  await cart.add(tote)
  official.auth.setTokens(await official.auth.generateVisitorTokens())
  expect(cart.getState().lines).toEqual([])
  await logIn(BOB)
  expect((await cart.refresh()).lines).toEqual([])

  official.auth.setTokens(adas)
  await vi.waitFor(() => expect(namesIn(cart.getState())).toEqual(['Stoneware Mug']))
})

it('keeps the id through a renewal, and does not put a token in it', async () => {
  const { sandbox, official, client, logIn } = await borrowingShop()
  await logIn(ADA)
  const snapshot = client.auth.getSnapshot()
  expect(snapshot).toMatchObject({ ready: true, loggedIn: true })
  const before = official.auth.getTokens()
  // The token looks valid here, so only the 401 can tell.
  sandbox.clock.advance(5 * 3600_000)
  await client.use(members).getCurrentMember()
  expect(official.auth.getTokens().accessToken.value).not.toBe(before.accessToken.value)
  expect(client.auth.getSnapshot()).toBe(snapshot)
  expect(JSON.stringify(before)).not.toContain(snapshot.id)
})

it('keeps the member through an outage, and goes on as a visitor once Wix refuses the token', async () => {
  const { sandbox, official, client, logIn } = await borrowingShop()
  await logIn(ADA)
  expire(official)
  sandbox.faults.add({ path: '/oauth2/token', status: 503 })
  const cart = createCartStore(client)
  await expect(cart.refresh()).rejects.toMatchObject({ name: 'HandcartError', kind: 'network' })
  expect(official.auth.loggedIn()).toBe(true)

  const { accessToken } = official.auth.getTokens()
  official.auth.setTokens({ accessToken, refreshToken: { value: 'revoked', role: 'member' } })
  await cart.refresh()
  expect(await client.auth.getSession()).toEqual({ role: 'visitor', loggedIn: false })
})

it('lets no slow renewal undo a logout, or send a write as the next shopper', async () => {
  const { sandbox, official, client, logIn } = await borrowingShop()
  await logIn(ADA)
  expire(official)
  const write = client.request({ method: 'POST', path: '/ecom/v2/carts', body: { cart: {} } })
  official.auth.setTokens(wix.EMPTY_TOKENS)
  await expect(write).rejects.toMatchObject({ code: 'SESSION_ENDED' })
  expect(official.auth.loggedIn()).toBe(false)
  expect(sandbox.requests.filter(({ path }) => path === '/ecom/v2/carts')).toEqual([])
})

it('gives up on a token that never comes', async () => {
  const { official } = await borrowingShop()
  vi.mocked(fetch).mockImplementation(() => new Promise(() => {}))
  const client = createClient({ auth: borrowedAuth(official), timeoutMs: 5 })
  await expect(client.request({ path: '/any' })).rejects.toMatchObject({ kind: 'timeout' })
})

it('still works after hours of looking at the session', async () => {
  const { client, mug } = await borrowingShop()
  for (let looks = 0; looks < 150_000; looks++) client.auth.getSnapshot()
  await expect(createCartStore(client).add(mug)).resolves.toBeUndefined()
})

it("says that logging in and out is the owner's job", async () => {
  const { client } = await borrowingShop()
  const message = 'the official SDK owns the session'
  expect(() => client.use(signIn)).toThrow(message)
  expect(() => createLoginFlow(client)).toThrow(message)
  await expect(client.auth.clear()).rejects.toThrow(message)
})

it('refuses what holds no shopper, and an unknown option', () => {
  const key = wix.ApiKeyStrategy({ apiKey: 'key', siteId: 'site' })
  for (const source of [undefined, 'client', key]) {
    expect(() => borrowedAuth(source)).toThrow("with a shopper's tokens")
  }
  expect(() => borrowedAuth(() => key, { id: 'x' })).toThrow('Unknown option "id"')
})

it('keeps the caches of two stores apart', () => {
  const keyOf = (...given) => createClient({ auth: borrowedAuth(...given) }).storeKey
  const [one, two] = ['one', 'two'].map((clientId) => wix.OAuthStrategy({ clientId }))
  expect(keyOf(one)).not.toBe(keyOf(two))
  expect(keyOf(one)).toBe(keyOf(one))
  expect(keyOf(one, { clientId: 'one' })).toBe('one')
})

describe('on a server where the official SDK keeps the session of each request, as under Astro', () => {
  async function openServer() {
    const shop = await borrowingShop()
    const requests = new AsyncLocalStorage()
    function auth() {
      if (!requests.getStore()) throw new Error('No request')
      return requests.getStore()
    }
    const contextual = wix.createClient({ auth })
    const getContextualAuth = () => contextual.auth
    const { clientId } = shop.sandbox
    async function newShopper() {
      const tokens = await wix.OAuthStrategy({ clientId }).generateVisitorTokens()
      return (work) => requests.run(wix.OAuthStrategy({ clientId, tokens }), work)
    }
    const client = createClient({ auth: borrowedAuth(getContextualAuth) })
    return { ...shop, client, first: await newShopper(), second: await newShopper() }
  }

  it('serves parallel requests from one client, each as its own shopper', async () => {
    const { client, first, second, mug, tote } = await openServer()
    const add = (item) => () => createCartStore(client).add(item)
    await Promise.all([first(add(mug)), second(add(tote))])
    const read = async () => namesIn(await createCartStore(client).refresh())
    expect(await Promise.all([first(read), second(read)])).toEqual([
      ['Stoneware Mug'],
      ['Canvas Tote'],
    ])
  })

  it("shows no one else's lines in a cart store that requests share", async () => {
    const { client, first, second, mug } = await openServer()
    const cart = createCartStore(client)
    await first(() => cart.add(mug))
    expect(second(() => cart.getState().lines)).toEqual([])
    const [, seen] = await Promise.all([first(cart.refresh), second(cart.refresh)])
    expect(seen.lines).toEqual([])
  })

  it('says what is wrong outside a request', async () => {
    const { client } = await openServer()
    await expect(createCatalog(client).listProducts()).rejects.toThrow('during a request')
  })
})

import { isHandcartError } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import fc from 'fast-check'
import { afterEach, expect, it, vi } from 'vitest'
import { createSite, PLATFORM_FAULTS, ROUTE } from './site'

const RUNS = {
  seed: Number(process.env.FAULT_SEED ?? 1),
  numRuns: Number(process.env.FAULT_RUNS ?? 80),
  endOnFailure: true,
}
const MEMBER = { email: 'shopper@example.com', password: 'sandbox-password' }
const PAST_EXPIRY_MS = 5 * 3600_000

afterEach(() => vi.useRealTimers())

/** Resolves to whether the call succeeded. It may fail only as a HandcartError. */
const succeeds = (call) =>
  call.then(
    () => true,
    (error) => (isHandcartError(error) ? false : Promise.reject(error)),
  )
const unlessLost = (navigation) => navigation.catch(() => undefined)

/** What the shopper does. `expected` follows what they were told, and nothing else may change it. */
const STEPS = {
  async add({ site, expected }) {
    const productId = site.sandbox.catalog
      .products()
      .find(({ slug }) => slug === 'stoneware-mug').id
    const { cart } = site.openTab()
    if (await succeeds(cart.add({ productId }))) expected.hasMug = true
    cart.dispose()
  },
  async logIn({ site, expected, mergesCarts }) {
    const hosted = (
      await unlessLost(site.callHandler(`${ROUTE}?action=login&returnTo=/in`))
    )?.headers.get('location')
    if (!hosted?.startsWith('http')) return
    const back = await unlessLost(
      site.callHandler(await site.sandbox.members.completeLogin(hosted, MEMBER)),
    )
    if (back?.headers.get('location') === '/in') expected.loggedIn = true
    // The login may have reached a platform that merges carts, which moves the lines to the account.
    else if (mergesCarts && !expected.loggedIn) expected.hasMug = false
  },
  async logOut({ site, expected }) {
    if (await succeeds(site.openTab().client.signIn.logout('/'))) {
      Object.assign(expected, { loggedIn: false, hasMug: false })
    }
  },
  prefetch({ site, underWay }) {
    const headers = { 'next-router-prefetch': '1' }
    underWay.push(unlessLost(site.callHandler(`${ROUTE}?action=login`, { headers })))
  },
  /** Hours pass, and a page is asked for whose answer waits for `release`, or for the end. */
  async slowPage({ site, held, underWay }) {
    vi.setSystemTime(Date.now() + PAST_EXPIRY_MS)
    underWay.push(unlessLost(site.loadPage(new Promise((resolve) => held.push(resolve)))))
  },
  release: ({ held }) => held.shift()?.(),
  // The platform alone thinks that the tokens have expired.
  expire: ({ site }) => site.sandbox.clock.advance(PAST_EXPIRY_MS),
}

const often = (usual, rare) => fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, rare)
const scenarios = fc.record({
  rotateRefreshTokens: fc.boolean(),
  mergeCartsAtLogin: fc.boolean(),
  steps: fc.array(fc.constantFrom(...Object.keys(STEPS)), { minLength: 6, maxLength: 14 }),
  weather: fc.array(
    fc.record({
      fault: often('none', fc.constantFrom(...Object.keys(PLATFORM_FAULTS))),
      answerLost: often(false, fc.boolean()),
      delay: fc.nat(20),
    }),
    { minLength: 20, maxLength: 40 },
  ),
})

it('keeps the last login or logout, and the cart, whatever answers are late or lost', async () => {
  const endings = new Set()
  async function run({ steps, ...options }) {
    const site = await createSite(options)
    const expected = { loggedIn: false, hasMug: false }
    const world = { site, expected, mergesCarts: options.mergeCartsAtLogin, held: [], underWay: [] }
    const refreshTokens = new Set()
    async function checkSession() {
      const { auth } = site.render()
      expect((await auth.getSession()).loggedIn).toBe(expected.loggedIn)
      refreshTokens.add((await auth.getTokens()).refreshToken.value)
    }
    for (const step of steps) {
      await STEPS[step](world)
      await checkSession()
    }
    site.calm()
    for (const release of world.held) release()
    await Promise.all(world.underWay)
    await checkSession()
    const { count } = await createCartStore(site.render()).refresh()
    if (expected.hasMug) expect(count).toBeGreaterThan(0)

    expect(site.rejections).toEqual([])
    refreshTokens.delete('')
    for (const { request, response, body } of site.answers) {
      const setsCookies = response.headers.has('set-cookie')
      if (request.headers.has('next-router-prefetch')) expect(setsCookies).toBe(false)
      if (setsCookies || body) expect(response.headers.get('cache-control')).toContain('no-store')
      for (const token of refreshTokens) expect(body).not.toContain(token)
    }
    endings.add(JSON.stringify(expected))
  }
  await fc.assert(fc.asyncProperty(scenarios, run), RUNS)
  // Faults so heavy that nothing succeeds would prove nothing.
  expect(endings.size).toBe(4)
}, 600_000)

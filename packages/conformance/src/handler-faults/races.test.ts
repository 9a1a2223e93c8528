import { isHandcartError } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { createCartStore } from '@handcart/core/storefront'
import fc from 'fast-check'
import { afterEach, expect, it, vi } from 'vitest'
import { expectedProducts, expectsMember } from './expectations'
import { createSite, MAX_STEPS, ROUTE, WIX_FAULTS } from './site'

const RUNS = {
  seed: Number(process.env.FAULT_SEED ?? 1),
  numRuns: Number(process.env.FAULT_RUNS ?? 200),
  endOnFailure: !process.env.FAULT_SHRINK,
}
const HOUR = 3600_000
const PAGE = 'https://shop.example/cart'
const FORM = { method: 'POST', headers: { 'content-type': 'application/x-www-form-urlencoded' } }

afterEach(() => vi.useRealTimers())

const pass = (ms) => vi.setSystemTime(Date.now() + ms)

/** Resolves to whether the call succeeded. It may fail only as a HandcartError. */
const succeeds = (call) =>
  call.then(
    () => true,
    (error) => (isHandcartError(error) ? false : Promise.reject(error)),
  )

/** Gives the time of an event, which is later than all before it. */
function tick() {
  pass(10)
  return Date.now()
}

async function begin({ site, acts }, kind) {
  const { role } = await site.render().auth.getSession()
  const productId = kind === 'add' ? site.productIds[acts.length] : undefined
  return acts[acts.push({ kind, productId, sent: tick(), first: role === 'none' }) - 1]
}

/** Sends a request. A `slow` request or response waits among the held ones, in any order. */
async function send({ site, held }, slow, request, route, act = {}, isSuccess = () => true) {
  async function land() {
    act.landed = tick()
    const { deliver } = await site.serve(request, route)
    function arrive() {
      const response = deliver()
      Object.assign(act, { ended: tick(), confirmed: !!response && isSuccess(response) })
    }
    const isBrief = act.first || /^log/.test(act.kind)
    if (slow === 'response') held.push(Object.assign(arrive, { isBrief }))
    else arrive()
  }
  if (slow === 'request') held.push(Object.assign(land, { isBrief: true }))
  else await land()
}

/** Before hours pass: no request is on its way for that long, nor a response that changes the shopper. */
async function finishBrief({ held }) {
  for (const step of held.filter(({ isBrief }) => isBrief)) {
    held.splice(held.indexOf(step), 1)
    await step()
  }
}

async function inBrowser(world, kind, work) {
  const act = await begin(world, kind)
  act.landed = tick()
  act.confirmed = await succeeds(work(act))
  act.ended = tick()
}

const inTab = (world, kind, work) =>
  inBrowser(world, kind, (act) => work(world.site.openTab(), act))

async function logInInPage({ sandbox, member }, client) {
  const { startLogin, finishLogin } = client.use(signIn)
  const { url } = await startLogin({ redirectUri: PAGE })
  await finishLogin(await sandbox.members.completeLogin(url, member))
}

function loadPage(world, slow) {
  const { site } = world
  const route = site.appRoute((shopper) => createCartStore(shopper).refresh())
  return send(world, slow, site.request(PAGE), route)
}

const STEPS = {
  addInTab: (world) =>
    inTab(world, 'add', (client, { productId }) => createCartStore(client).add({ productId })),
  logOutInTab: (world) => inTab(world, 'logOut', (client) => client.signIn.logout('/')),
  logInInPage(world) {
    const { site } = world
    return inBrowser(world, 'logIn', () => site.inPage((client) => logInInPage(site, client)))
  },
  async add(world, { slow }) {
    const act = await begin(world, 'add')
    const { productId } = act
    const route = world.site.appRoute((shopper) => createCartStore(shopper).add({ productId }))
    await send(world, slow, world.site.request(PAGE), route, act, ({ ok }) => ok)
  },
  async logIn(world, { slow }) {
    const { site } = world
    const link = await site.callHandler(`${ROUTE}?action=login&returnTo=/in`).catch(() => {})
    const hosted = link?.headers.get('location')
    if (!hosted?.startsWith('http')) return
    const callback = site.request(await site.sandbox.members.completeLogin(hosted, site.member))
    const isSuccess = ({ headers }) => headers.get('location') === '/in'
    await send(world, slow, callback, site.handler, await begin(world, 'logIn'), isSuccess)
  },
  async logOut(world, { slow }) {
    const { site } = world
    const form = site.request(`${ROUTE}?action=logout`, FORM)
    const act = await begin(world, 'logOut')
    await send(world, slow, form, site.handler, act, ({ status }) => status === 303)
  },
  async prefetch(world, { slow }) {
    const { site } = world
    const headers = { 'next-router-prefetch': '1' }
    await send(world, slow, site.request(`${ROUTE}?action=login`, { headers }), site.handler)
  },
  page: (world, { slow }) => loadPage(world, slow),
  /** Hours renew the token, and weeks extend the cookie too. */
  async laterPage(world, { slow, pick }) {
    await finishBrief(world)
    pass(pick % 2 ? 5 * HOUR : 1000 * HOUR)
    return loadPage(world, slow)
  },
  release: ({ held }, { pick }) => held.splice(pick % held.length, 1)[0]?.(),
  landLateCalls: ({ site }) => site.landLateCalls(),
  // Wix alone thinks that the tokens have expired.
  expire: ({ site }) => site.sandbox.clock.advance(5 * HOUR),
}

const often = (usual, rare) => fc.oneof({ weight: 6, arbitrary: fc.constant(usual) }, rare)
const scenarios = fc.record({
  rotateRefreshTokens: fc.boolean(),
  mergeCartsAtLogin: fc.boolean(),
  encrypted: fc.boolean(),
  steps: fc.array(
    fc.record({
      name: fc.constantFrom('add', 'release', 'logIn', ...Object.keys(STEPS)),
      slow: fc.constantFrom('no', 'request', 'response', 'response'),
      pick: fc.nat(5),
    }),
    { minLength: 3, maxLength: MAX_STEPS },
  ),
  weather: fc.array(
    fc.record({
      fault: often('none', fc.constantFrom(...Object.keys(WIX_FAULTS))),
      from: fc.nat(4),
      answerLost: often(false, fc.boolean()),
    }),
    { minLength: 8, maxLength: 16 },
  ),
  lastFirst: fc.boolean(),
})

function checkResponses({ answers }, refreshTokens) {
  for (const { request, response, body } of answers) {
    const setsCookies = response.headers.has('set-cookie')
    const prefetch = request.headers.has('next-router-prefetch')
    const hadCookies = /handcart\.[\w-]+=/.test(request.headers.get('cookie'))
    const isPrivate = response.headers.get('cache-control')?.includes('no-store')
    if (prefetch) expect(setsCookies).toBe(false)
    if (setsCookies || body || hadCookies) expect(isPrivate).toBe(true)
    expect(refreshTokens.filter((token) => token && body.includes(token))).toEqual([])
  }
}

it('keeps the last login or logout, and every add, whatever is late, lost or out of order', async () => {
  const endings = new Set()
  async function run({ steps, lastFirst, ...options }) {
    const site = await createSite(options)
    const world = { site, acts: [], held: [] }
    const refreshTokens = []
    async function checkSession() {
      const { refreshToken } = await site.render().auth.getTokens()
      expect(refreshToken.role === 'member').toBe(expectsMember(world.acts))
      refreshTokens.push(refreshToken.value)
    }
    for (const step of steps) {
      await STEPS[step.name](world, step)
      await checkSession()
    }
    site.calm()
    await site.landLateCalls()
    while (world.held.length) {
      await world.held[lastFirst ? 'pop' : 'shift']()()
      await checkSession()
    }

    // After its first minute, a login's guest is left to requests that can remove their cookie.
    const readOnly = !steps.some(({ name }) => name === 'laterPage')
    const { lines } = await createCartStore(site.render({ readOnly })).refresh()
    const wanted = expectedProducts(world.acts)
    const moves = site.answers.filter(({ paths }) => paths.join().includes('remove-line-items'))
    // Wix has no call that moves a line, so an outage can come between its removal and its add.
    const brokenMove = moves.some(({ cutShort }) => cutShort)
    // Where Wix merges carts, a login that lands after it has failed takes the guest's lines.
    const lateMerge =
      options.mergeCartsAtLogin && site.answers.some(({ hasLateLogin }) => hasLateLogin)
    if (!brokenMove && !lateMerge) {
      expect(lines.map(({ productId }) => productId)).toEqual(expect.arrayContaining(wanted))
      // An add has no idempotency key, so one that got no answer can land after its repeat.
      const most = 1 + site.answers.filter(({ hasLateMove }) => hasLateMove).length
      expect(lines.filter(({ quantity }) => quantity > most)).toEqual([])
    }
    checkResponses(site, refreshTokens)
    endings.add(`${expectsMember(world.acts)} ${Math.min(wanted.length, 2)}`)
  }
  await fc.assert(fc.asyncProperty(scenarios, run), RUNS)
  // Faults so heavy that nothing succeeds would prove nothing.
  expect(endings.size).toBe(6)
}, 3_600_000)

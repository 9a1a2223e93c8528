import { createHash } from 'node:crypto'
import { isHandcartError } from '@handcart/core'
import fc from 'fast-check'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import {
  cartAtWix,
  expectAgreement,
  expectEditsKept,
  expectNoneGivenUpOffline,
  expectOnlyNamedLinesTouched,
} from './invariants'
import { createWatcher, play, runClock } from './play'
import { SETUPS } from './shopper'
import { ABORTED, STEPS } from './steps'
import { trace } from './trace'
import { FAULTS, PAGE_KINDS, PAGE_STATUSES } from './weather'
import { createWorld } from './world'

const EDITS = ['add', 'add', 'add', 'set', 'set', 'remove', 'coupon', 'coupon', 'note', 'read']
const ALONE = ['window']
const WINDOWS = ['window', 'window', 'second window']
const TOGETHER = ['window', 'window', 'second window', 'server request']

const planned = (name, place, pick) => ({ name, place, pick, who: 0, amount: 2, pause: 1000 })
/** Chance alone seldom sets these up. */
const OLD_PAGE = [
  planned('add', 'window', 0),
  planned('payElsewhere', 'window', 0),
  planned('add', 'second window', 2),
]
const GUEST_CART = [planned('add', 'window', 0), { ...planned('logIn', 'window', 0), pause: 400 }]

/** A theme's steps, the stores that take them, and an opening that half of its runs have. */
const THEMES = {
  'one window': [[...EDITS, 'clear', 'estimate', 'checkout', 'expire', 'abort'], ALONE],
  'changing stock': [[...EDITS, 'restock', 'restock', 'checkout'], ALONE],
  'carts that end elsewhere': [
    [...EDITS, 'remove', 'payElsewhere', 'clearElsewhere'],
    TOGETHER,
    OLD_PAGE,
  ],
  'a login': [[...EDITS, 'logIn', 'logIn', 'expire'], ALONE, GUEST_CART],
  'a login among parallel requests': [
    ['add', 'add', 'read', 'read', 'logIn'],
    TOGETHER,
    GUEST_CART,
  ],
  'spells offline and reloads': [[...EDITS, 'clear', 'offline', 'reload', 'reload'], ALONE],
  'two windows that reload': [
    ['add', 'add', 'add', 'set', 'read', 'offline', 'reload', 'logIn'],
    WINDOWS,
  ],
  everything: [[...Object.keys(STEPS), ...EDITS], TOGETHER],
}

const RUNS = {
  // FAULT_RUNS is the total over all themes.
  numRuns: Math.ceil(Number(process.env.FAULT_RUNS ?? 240) / Object.keys(THEMES).length),
  path: process.env.FAULT_PATH,
  // Shrinking a timing fault takes minutes. FAULT_SEED and FAULT_PATH reproduce it.
  endOnFailure: true,
}

const delay = fc.integer({ min: 1, max: 120 })
const scenario = (names, places, opening = []) =>
  fc.record({
    opening: fc.constantFrom([], opening),
    setup: fc.constantFrom(...Object.keys(SETUPS).slice(places === TOGETHER ? 1 : 0)),
    merges: fc.constantFrom(false, false, true),
    refusedAdds: fc.constantFrom('error', 'line'),
    weather: fc.array(
      fc.record({
        fault: fc.constantFrom(
          ...Array(24).fill('none'),
          'gateway',
          'late',
          ...Object.keys(FAULTS),
        ),
        length: fc.constantFrom(1, 1, 2, 5, 25),
        page: fc.constantFrom(...PAGE_KINDS),
        status: fc.constantFrom(...PAGE_STATUSES),
        lateMs: fc.constantFrom(100, 400, 1000, 3500, 8000),
        before: delay,
        after: delay,
      }),
      { minLength: 10, maxLength: 40, size: 'max' },
    ),
    steps: fc.array(
      fc.record({
        name: fc.constantFrom(...names),
        who: fc.constantFrom(0, 0, 0, 0, 0, 1),
        place: fc.constantFrom(...places),
        pick: fc.integer({ min: 0, max: 2 }),
        amount: fc.integer({ min: 1, max: 3 }),
        pause: fc.constantFrom(0, 0, 20, 100, 400, 2000),
      }),
      { minLength: 4, maxLength: 12, size: 'max' },
    ),
  })

// Every fake timer and every failed request takes a stack trace, which a failure's trace makes up for.
Error.stackTraceLimit = 0
// Web Crypto hashes on another thread, which would make the order of events depend on the machine.
crypto.subtle.digest = async (_, data) => createHash('sha256').update(data).digest()
beforeEach(() =>
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] }),
)
afterEach(() => vi.useRealTimers())

async function checkShopper(world, shopper, places) {
  const [window] = shopper.windows
  const own = world.ended.filter((step) => step.shopper === shopper)
  const happened = (pattern) => own.some(({ name }) => pattern.test(name))
  if (!own.length) return
  expectOnlyNamedLinesTouched(world, shopper)
  expectNoneGivenUpOffline(world, shopper)
  // With nobody else at the cart, the store finds the truth by itself, whatever went wrong.
  if (places === ALONE && !happened(/logIn/)) expectAgreement(world, shopper, window)

  const state = await runClock(window.cart.refresh())
  expect(state).toMatchObject({ status: 'ready', pending: false })
  expect(state.error).toBe(state.notices.at(-1))
  if (happened(/logOut/)) return
  expectAgreement(world, shopper, window)

  const identities = world.log.filter(
    ({ store, url }) => store?.shopper === shopper.name && url.includes('/carts/'),
  )
  expect(
    new Set([shopper.memberId, ...identities.flatMap(({ owner }) => owner ?? [])]).size,
  ).toBeLessThanOrEqual(2)
  if (own.some(({ name, error, reloaded }) => name === 'logIn' && !error && !reloaded)) {
    expect(window.client.auth.getSnapshot().loggedIn).toBe(true)
  }
  // Where Wix merges carts, a guest's edit that lands just after the merge looks like part
  // of it, and a login whose answer is lost leaves the lines in the account.
  const disturbedMerge = (login) =>
    login.name === 'logIn' &&
    (login.error ||
      login.reloaded ||
      own.some(
        (step) =>
          step !== login &&
          step.name !== 'offline' &&
          step.startedAt < login.endedAt &&
          login.startedAt < step.endedAt,
      ))
  if (world.plan.merges && own.some(disturbedMerge)) return
  expectEditsKept(world, shopper, cartAtWix(world, window))
}

it.each(Object.keys(THEMES))('keeps the cart true through faults and %s', async (theme) => {
  const [names, places, opening] = THEMES[theme]
  const seed = Number(process.env.FAULT_SEED ?? 1) + Object.keys(THEMES).indexOf(theme)
  async function run(plan) {
    const world = await createWorld(plan)
    const { listenTo, problems, stops } = createWatcher(world)
    try {
      world.ended = await runClock(play(world, listenTo))
      for (const { error } of world.ended) {
        if (error && error !== ABORTED && !isHandcartError(error)) throw error
      }
      for (const shopper of world.shoppers) await checkShopper(world, shopper, places)
      if (problems.length) throw problems[0]
    } catch (cause) {
      throw new Error(`${cause.message}\n${trace(world)}`, { cause })
    } finally {
      for (const stop of stops.values()) stop()
      vi.clearAllTimers()
    }
  }
  await fc.assert(fc.asyncProperty(scenario(names, places, opening), run), { ...RUNS, seed })
})

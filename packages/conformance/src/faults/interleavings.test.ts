import { isHandcartError } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import fc from 'fast-check'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { createWorld, FAULTS, turns } from './world'

const RUNS = {
  seed: Number(process.env.FAULT_SEED ?? 1),
  numRuns: Number(process.env.FAULT_RUNS ?? 150),
  // Shrinking a timing fault takes minutes. The seed and path reproduce it.
  endOnFailure: true,
}
const LIFETIME_MS = 14_400_000
const ABORTED = new Error('aborted on purpose')

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true }))
afterEach(() => vi.useRealTimers())

const lineAt = ({ cart }, pick) => cart.getState().lines.at(pick - 1)?.id ?? 'none'

const STEPS = {
  add: (who, pick) => who.cart.add(who.item(pick)),
  set: (who, pick) => who.cart.setQuantity(lineAt(who, pick), pick + 2),
  remove: (who, pick) => who.cart.remove(lineAt(who, pick)),
  coupon: ({ cart }, pick) => cart.applyCoupon(['SAVE10', 'FIVEOFF', 'EXPIRED'][pick]),
  note: ({ cart, name }, pick) => cart.setNote(`${name} ${pick}`),
  clear: ({ cart }) => cart.clear(),
  read: ({ cart }) => cart.refresh(),
  estimate: ({ cart }) => cart.estimate(),
  // Either the platform alone thinks that tokens have expired, or the clients see it coming too.
  async expire(_who, pick, sandbox) {
    if (pick) sandbox.clock.advance(LIFETIME_MS)
    else vi.setSystemTime(Date.now() + LIFETIME_MS)
  },
  logIn: (who) => who.logIn(),
  logOut: (who) => who.logOut(),
  abort({ client }, pick) {
    const controller = new AbortController()
    turns(pick).then(() => controller.abort(ABORTED))
    const { signal } = controller
    return client.withOptions({ signal }).request({ path: '/stores/v3/provision/version' })
  },
}

const delay = fc.integer({ min: 0, max: 6 })
const scenario = (names) =>
  fc.record({
    api: fc.constantFrom('v2', 'v1'),
    merges: fc.boolean(),
    weather: fc.array(
      fc.record({
        fault: fc.constantFrom(...Array(12).fill('none'), ...Object.keys(FAULTS)),
        before: delay,
        after: delay,
      }),
      { minLength: 20, maxLength: 80, size: 'max' },
    ),
    steps: fc.array(
      fc.record({
        name: fc.constantFrom(...names),
        who: fc.constantFrom(0, 0, 1),
        pick: fc.integer({ min: 0, max: 2 }),
        wait: fc.constantFrom(0, 0, 1, 3, 10, 40),
      }),
      { minLength: 4, maxLength: 25, size: 'max' },
    ),
  })

/** Starts each step without waiting for the one before, and gives how each ended. */
async function play(plan) {
  const world = await createWorld(plan)
  const roles = world.shoppers.map(() => [])
  for (const [index, { client, cart, name }] of world.shoppers.entries()) {
    client.auth.subscribe(() => roles[index].push(client.auth.getSnapshot().role))
    cart.subscribe(() => {
      for (const line of cart.getState().lines) expect(line.key).toContain(`"${name[0]}`)
    })
  }
  const running = []
  for (const step of plan.steps) {
    const started = STEPS[step.name](world.shoppers[step.who], step.pick, world.sandbox)
    running.push(
      started.then(
        () => step,
        (error) => ({ ...step, error }),
      ),
    )
    await turns(step.wait)
  }
  // A promise that never settles ends the test at its time limit.
  const ended = await Promise.all(running)
  for (const { error } of ended) {
    if (error && error !== ABORTED && !isHandcartError(error)) throw error
  }
  world.calm()
  // A read that a store began by itself may still be on its way into a fault.
  await turns(30)
  return { ...world, ended, roles }
}

const quantities = (lines) => Object.fromEntries(lines.map((line) => [line.id, line.quantity]))

async function expectAgreement({ sandbox, shoppers }, api) {
  for (const { client, cart, name } of shoppers) {
    const state = await cart.refresh()
    expect(state).toMatchObject({ status: 'ready', pending: false, error: undefined })
    expect(state).toEqual(await createCartStore(client, { api }).refresh())
    const stored = sandbox.shop.carts().find(({ lines }) => lines[0]?.id === state.lines[0]?.id)
    expect(quantities(state.lines)).toEqual(quantities(stored?.lines ?? []))
    expect(state.note ?? name).toContain(name)
  }
  const [ada, bob] = shoppers.map((who) => who.requests().flatMap(({ caller }) => caller?.id ?? []))
  expect(ada.filter((id) => bob.includes(id))).toEqual([])
}

it('settles every call, and keeps shoppers apart, in any order of events', async () => {
  const names = [...Object.keys(STEPS), 'add', 'add', 'add', 'set']
  await fc.assert(
    fc.asyncProperty(scenario(names), async (plan) => expectAgreement(await play(plan), plan.api)),
    RUNS,
  )
})

it("shows the server's cart by itself, unless it has reported a failure to read it", async () => {
  const names = ['add', 'add', 'add', 'set', 'remove', 'coupon', 'note', 'clear', 'read', 'expire']
  await fc.assert(
    fc.asyncProperty(scenario(names), async (plan) => {
      const { shoppers, ended } = await play(plan)
      for (const [index, { client, cart }] of shoppers.entries()) {
        const last = ended.findLast(({ who, name }) => who === index && name !== 'expire')
        // After a failure the store may be unsure, and then `estimate` makes it read first.
        if (last?.error) await cart.estimate()
        const { lines, coupon, note } = cart.getState()
        const actual = await createCartStore(client, { api: plan.api }).refresh()
        expect(actual).toMatchObject({ lines, coupon, note })
      }
    }),
    RUNS,
  )
})

it('lands no add twice, loses none that it confirmed, and keeps every identity', async () => {
  const names = ['add', 'add', 'add', 'add', 'read', 'expire', 'abort', 'logIn']
  await fc.assert(
    fc.asyncProperty(scenario(names), async (plan) => {
      // A platform that merges carts would do so again at a second login, whatever the client did.
      const firstLogin = (who) =>
        plan.steps.find((step) => step.name === 'logIn' && step.who === who)
      const steps = plan.steps.filter(
        (step) => !plan.merges || step.name !== 'logIn' || step === firstLogin(step.who),
      )
      const world = await play({ ...plan, steps })
      await expectAgreement(world, plan.api)
      for (const [index, who] of world.shoppers.entries()) {
        const own = world.ended.filter((step) => step.who === index)
        // Where the platform merges carts, a guest's add that lands just after the merge looks like
        // part of it, and a login whose answer is lost leaves the lines in the account.
        const login = own.find(({ name }) => name === 'logIn')
        const provable = plan.merges && login ? Number(!login.error) : Number.POSITIVE_INFINITY
        for (const pick of [0, 1, 2]) {
          const adds = own.filter((step) => step.name === 'add' && step.pick === pick)
          const { Monogram } = who.item(pick).customText
          const line = who.cart
            .getState()
            .lines.find(({ options }) => options.Monogram === Monogram)
          const unknown = ({ error }) => error?.kind === 'network' || error?.status >= 500
          const confirmed = adds.filter(({ error }) => !error).length
          expect(line?.quantity ?? 0).toBeGreaterThanOrEqual(Math.min(confirmed, provable))
          expect(line?.quantity ?? 0).toBeLessThanOrEqual(confirmed + adds.filter(unknown).length)
        }
        const callers = who.requests().flatMap(({ caller }) => caller?.id ?? [])
        expect(new Set([...callers, who.memberId]).size).toBeLessThanOrEqual(2)
        expect(world.roles[index].join()).not.toMatch(/visitor.*none|member.*(visitor|none)/)
        if (own.some(({ name, error }) => name === 'logIn' && !error)) {
          expect((await who.client.auth.getSession()).loggedIn).toBe(true)
        }
      }
    }),
    RUNS,
  )
})

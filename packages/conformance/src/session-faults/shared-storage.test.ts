import { isHandcartError } from '@handcart/core'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createWorld, FAULTS, SHARING, turns } from './world'

const RUNS = {
  seed: Number(process.env.FAULT_SEED ?? 1),
  numRuns: Number(process.env.FAULT_RUNS ?? 400),
  endOnFailure: true,
}
const VERSION = '/stores/v3/provision/version'

const someone = fc.record({ client: fc.nat(2), after: fc.nat(12) })
const scenario = fc.record({
  sharing: fc.constantFrom(...SHARING),
  delays: fc.array(fc.nat(4), { minLength: 5, maxLength: 13 }),
  faults: fc.array(fc.oneof(fc.constant('none'), fc.constantFrom(...FAULTS)), { minLength: 1 }),
  // The clients may see the expiry coming, or learn of it from a 401.
  foreseen: fc.boolean(),
  readers: fc.array(someone, { minLength: 1, maxLength: 4 }),
  actor: someone,
})

const read = (client) => client.request({ path: VERSION })

/** Expires the tokens, then runs the readers and `act` together. Tells whether `act` succeeded. */
async function race(world, { foreseen, readers, actor }, act) {
  const [{ auth }] = world.clients
  const { accessToken, refreshToken } = await auth.getTokens()
  if (foreseen)
    await auth.setTokens({ accessToken: { ...accessToken, expiresAt: 1 }, refreshToken })
  else world.sandbox.faults.add({ path: VERSION, status: 401 })
  world.sandbox.clearRequests()
  await world.setCalm(false)
  const start = async ({ client, after }, work) => {
    await turns(after)
    return work(world.clients[client])
  }
  const outcomes = await Promise.allSettled([
    start(actor, act),
    ...readers.map((reader) => start(reader, read)),
  ])
  await world.setCalm(true)
  expect(outcomes.filter(({ reason }) => reason && !isHandcartError(reason))).toEqual([])
  return outcomes[0].status === 'fulfilled'
}

/** Whom Wix takes the clients for. They must all be the same shopper. */
async function callerOf({ clients, sandbox }) {
  const callers = []
  for (const client of clients) {
    await read(client)
    callers.push(sandbox.requests.at(-1).caller)
  }
  expect(callers).toEqual(Array(clients.length).fill(callers[0]))
  return callers[0]
}

const PROMISES = {
  async 'a logout is never undone'(world, run) {
    await world.clients[0].signIn.finishLogin(await world.visitLoginPage())
    expect(await race(world, run, ({ auth }) => auth.clear())).toBe(true)
    expect((await callerOf(world)).kind).toBe('visitor')
  },
  async 'a login is never undone, and a failed one keeps the guest'(world, run) {
    const guest = await callerOf(world)
    const url = await world.visitLoginPage()
    const loggedIn = await race(world, run, ({ signIn }) => signIn.finishLogin(url))
    expect(await callerOf(world)).toMatchObject(loggedIn ? { kind: 'member' } : guest)
  },
  async 'an outage never costs a member their session'(world, run) {
    await world.clients[0].signIn.finishLogin(await world.visitLoginPage())
    await race(world, run, read)
    expect((await callerOf(world)).kind).toBe('member')
  },
  async 'clients that start together are one visitor'(world, run) {
    await race(world, run, read)
    const served = world.sandbox.requests.filter(({ caller }) => caller).map(({ caller }) => caller)
    const visitor = await callerOf(world)
    expect(served).toEqual(served.map(() => visitor))
  },
}

it('keeps its promises while token requests fail, land late and answer in any order', async () => {
  const promises = fc.constantFrom(...Object.keys(PROMISES))
  const holds = async (promise, run) => PROMISES[promise](await createWorld(run), run)
  await fc.assert(fc.asyncProperty(promises, scenario, holds), RUNS)
}, 3_600_000)

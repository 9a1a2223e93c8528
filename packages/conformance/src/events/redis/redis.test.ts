import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createWebhooks, redisDeliveryStore } from '@handcart/core/webhooks'
import { createSigner } from '@handcart/sandbox'
import { createClient } from '@redis/client'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { buildWorker, hasRedis, startRedis, startWorker } from './processes'

const TYPE = 'wix.ecom.v1.order_created'
const signer = await createSigner({ instanceId: 'site' })
const skip = !hasRedis && !process.env.CI
if (skip) console.warn('The Redis tests are skipped: redis-server is not on PATH.')

/** By event id: how its next runs are to end, and how those so far have. */
const events = new Map()

async function onRun(id) {
  const { plan, runs } = events.get(id)
  const index = runs.push('running') - 1
  const succeeds = await (plan.shift() ?? (() => true))()
  runs[index] = succeeds ? 'succeeded' : 'failed'
  return succeeds
}

async function newEvent() {
  const id = crypto.randomUUID()
  const token = await signer.signEvent({ type: TYPE, kind: 'created', id, payload: {} })
  const event = { token, key: `webhook:site:${TYPE}:${id}`, plan: [], runs: [] }
  events.set(id, event)
  return event
}

/** Delivers an event, and resolves in the middle of its handler. `end` gives the answer's status. */
function begin(worker, { plan, token }, options?) {
  return new Promise((started) => {
    const end = (settle) => (succeeds) => {
      settle(succeeds)
      return answer
    }
    plan.push(() => new Promise((settle) => started({ end: end(settle) })))
    const answer = worker.deliver(token, options)
  })
}

describe.skipIf(skip)('redisDeliveryStore, shared by several processes', () => {
  const cleanups = []
  let server: Awaited<ReturnType<typeof startRedis>>
  let redis: ReturnType<typeof createClient>
  let workers: Awaited<ReturnType<typeof startWorker>>[]
  let doomed: (typeof workers)[number]

  beforeAll(async () => {
    if (!hasRedis) throw new Error('CI needs redis-server on PATH')
    const folder = await mkdtemp(join(tmpdir(), 'handcart-redis-'))
    cleanups.push(() => rm(folder, { recursive: true }))
    server = await startRedis(folder)
    cleanups.push(server.stop)
    const file = await buildWorker(folder)
    const args = [String(server.port), signer.publicKey]
    const all = await Promise.all(Array.from({ length: 4 }, () => startWorker(file, args, onRun)))
    cleanups.push(...all.map(({ kill }) => kill))
    ;[doomed, ...workers] = all
    redis = createClient({
      socket: { host: '127.0.0.1', port: server.port, reconnectStrategy: 20 },
    })
    await redis.on('error', () => {}).connect()
    cleanups.push(() => redis.destroy())
  })
  afterAll(async () => {
    for (const cleanup of cleanups.reverse()) await cleanup()
  })

  const everywhere = ({ token }) => Promise.all(workers.map(({ deliver }) => deliver(token)))

  /** Skips the five minutes for which a claim holds. */
  async function lapse({ key }) {
    expect(await redis.pTTL(key)).toBeGreaterThan(0)
    expect(await redis.pTTL(key)).toBeLessThanOrEqual(5 * 60_000)
    await redis.pExpire(key, 0)
  }

  it('runs each event until it has succeeded once, however often and wherever it arrives', async () => {
    const failureCounts = Array.from({ length: 60 }, (_, index) => index % 3)
    await Promise.all(
      failureCounts.map(async (failures) => {
        const event = await newEvent()
        event.plan.push(...Array(failures).fill(() => false))
        // Like the platform, this stops at the first 200, so one that came too early loses the event.
        let statuses = []
        while (!statuses.includes(200)) {
          statuses = (await Promise.all([everywhere(event), everywhere(event)])).flat()
        }
        const runs = [...Array(failures).fill('failed'), 'succeeded']
        expect(event.runs).toEqual(runs)
        expect([await everywhere(event), event.runs]).toEqual([[200, 200, 200], runs])
        expect(await redis.pTTL(event.key)).toBeGreaterThan(48 * 3_600_000)
      }),
    )
  })

  it('loses no event to a process that is killed in the middle of its handler', async () => {
    const event = await newEvent()
    await begin(doomed, event)
    await doomed.kill()
    expect(await everywhere(event)).toEqual([409, 409, 409])
    await lapse(event)
    expect(await workers[0].deliver(event.token)).toBe(200)
    expect(await everywhere(event)).toEqual([200, 200, 200])
    expect(event.runs).toEqual(['running', 'succeeded'])
  })

  it.each([
    ['release', false],
    ['complete', true],
  ])("does not let a lapsed claim's owner %s its successor's", async (_, succeeds) => {
    const [a, b, c] = workers
    const event = await newEvent()
    const late = await begin(a, event)
    await lapse(event)
    const successor = await begin(b, event)
    await late.end(succeeds)
    expect(await c.deliver(event.token)).toBe(409)
    expect([await successor.end(true), await c.deliver(event.token)]).toEqual([200, 200])
    expect(event.runs).toHaveLength(2)
  })

  it('records a late success that nobody has taken over from', async () => {
    const event = await newEvent()
    const late = await begin(workers[0], event)
    await lapse(event)
    await late.end(true)
    expect([await everywhere(event), event.runs]).toEqual([[200, 200, 200], ['succeeded']])
  })

  it('acknowledges nothing new while Redis is stopped, and carries on afterwards', async () => {
    const [a, b] = workers
    const [before, across, during] = await Promise.all([newEvent(), newEvent(), newEvent()])
    await a.deliver(before.token)
    const running = await begin(a, across)

    await server.stop()
    await Promise.all(workers.map(({ cutOff }) => cutOff()))
    const refused = [before, during].map(({ token }) => b.deliver(token, { duringOutage: true }))
    expect([await Promise.all(refused), during.runs]).toEqual([[500, 500], []])
    const finishing = running.end(true)
    await server.start()
    await Promise.all(workers.map(({ caughtUp }) => caughtUp()))

    expect([await finishing, await a.deliver(during.token)]).toEqual([200, 200])
    for (const event of [before, across, during]) {
      expect([await everywhere(event), event.runs]).toEqual([[200, 200, 200], ['succeeded']])
    }
  })

  it('runs an event once in each of two receivers', async () => {
    const { token } = await newEvent()
    const runs = []
    for (const prefix of ['shipping:', 'mail:', 'shipping:', 'mail:']) {
      const store = redisDeliveryStore((command) => redis.sendCommand(command), {
        prefix,
        timeoutMs: 60_000,
      })
      const webhooks = createWebhooks({ publicKey: signer.publicKey, store })
      webhooks.on(TYPE, () => runs.push(prefix))
      await webhooks.process(token)
    }
    expect(runs).toEqual(['shipping:', 'mail:'])
  })
})

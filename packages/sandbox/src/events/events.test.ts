import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { decodeJwt } from 'jose'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { createEvents } from './index'

const MINUTE = 60_000
const created = { type: 'wix.ecom.v1.cart_created', kind: 'created', entityId: 'c', payload: {} }
const messageOf = (token) => JSON.parse(decodeJwt(token).data)
const payloadOf = ({ token }) => JSON.parse(messageOf(token).data)
const answer = (status) => vi.fn(() => new Response(null, { status }))

async function setUp() {
  let time = 0
  const { deliver, controls } = await createEvents({ now: () => time })
  const advance = async (ms) => {
    await controls.flush()
    time += ms
    await controls.flush()
  }
  const site = { siteId: 'site', instanceId: 'instance', hasApp: true }
  return { deliver: (event) => deliver(event, site), advance, ...controls }
}

afterEach(() => vi.restoreAllMocks())

test('posts the token to a URL', async () => {
  const received = []
  const server = createServer(async (request, response) => {
    received.push([
      request.method,
      request.url,
      request.headers['content-type'],
      await text(request),
    ])
    response.end()
  }).listen(0, '127.0.0.1')
  onTestFinished(() => server.close())
  await once(server, 'listening')
  const { deliver, subscribe, flush, deliveries } = await setUp()
  subscribe(`http://127.0.0.1:${server.address().port}/hooks`, { timeoutMs: 20_000 })
  deliver(created)
  await flush()
  expect(received).toEqual([['POST', '/hooks', 'text/plain', deliveries[0].token]])
  expect(deliveries[0]).toMatchObject({ state: 'delivered', attempts: [{ at: 0, status: 200 }] })
})

test('sends events in order, as they were when they happened', async () => {
  const { deliver, subscribe, flush, deliveries } = await setUp()
  subscribe(answer(200))
  const payload = { note: 'first' }
  deliver({ ...created, payload, caller: { kind: 'visitor', id: 'v-1' } })
  payload.note = 'second'
  deliver({ ...created, type: 'wix.ecom.v1.cart_deleted', kind: 'deleted', payload })
  await flush()
  const [first, second] = deliveries.map(payloadOf)
  expect(first).toMatchObject({ id: deliveries[0].eventId, entityEventSequence: '1' })
  expect(first.createdEvent).toEqual({ entity: { note: 'first' } })
  expect([second.entityEventSequence, second.deletedEvent]).toEqual(['2', {}])
  expect(JSON.parse(messageOf(deliveries[0].token).identity)).toEqual({
    identityType: 'ANONYMOUS_VISITOR',
    anonymousVisitorId: 'v-1',
  })
})

test('signs nothing that nobody subscribes to, and once for several receivers', async () => {
  const { deliver, subscribe, flush, deliveries } = await setUp()
  const sign = vi.spyOn(crypto.subtle, 'sign')
  deliver(created)
  subscribe(answer(200), { types: ['wix.ecom.v1.order_created'] })
  deliver(created)
  subscribe(answer(200))
  subscribe(answer(200))
  deliver(created)
  await flush()
  expect(sign).toHaveBeenCalledTimes(1)
  expect(deliveries).toHaveLength(2)
})

test('retries twelve times over 47 h 11 min, then gives up', async () => {
  const { deliver, subscribe, advance, deliveries } = await setUp()
  subscribe(answer(204))
  deliver(created)
  await advance(MINUTE - 1)
  expect(deliveries[0]).toMatchObject({ state: 'pending', attempts: [{}], nextAttemptAt: MINUTE })
  await advance(100 * 60 * MINUTE)
  expect(deliveries[0].attempts.map(({ at }) => at / MINUTE)).toEqual([
    0, 1, 11, 71, 191, 311, 431, 671, 911, 1151, 1631, 2111, 2831,
  ])
  expect(deliveries[0].state).toBe('failed')
})

test('a throw and a late answer are failures, and the first 200 ends the retries', async () => {
  const { deliver, subscribe, advance, deliveries } = await setUp()
  const handler = answer(200)
    .mockRejectedValueOnce(new Error('down'))
    .mockReturnValueOnce(new Promise(() => {}))
  subscribe(handler, { timeoutMs: 20 })
  deliver(created)
  await advance(1000 * MINUTE)
  expect(deliveries[0].attempts).toMatchObject([
    { error: 'Error: down' },
    { error: 'No answer within 20 ms' },
    { status: 200 },
  ])
})

test('a waiting retry holds no timer that keeps the process alive', async () => {
  const { deliver, subscribe, flush } = await setUp()
  const timers = vi.spyOn(globalThis, 'setTimeout')
  subscribe(answer(500))
  deliver(created)
  await flush()
  const retry = timers.mock.calls.findIndex(([, ms]) => ms === MINUTE)
  expect(timers.mock.results[retry].value.hasRef()).toBe(false)
})

test('unsubscribing ends new deliveries and retries', async () => {
  const { deliver, subscribe, advance, flush, deliveries } = await setUp()
  const handler = answer(500)
  const unsubscribe = subscribe(handler)
  deliver(created)
  await flush()
  unsubscribe()
  deliver(created)
  await advance(1000 * MINUTE)
  expect(handler).toHaveBeenCalledTimes(1)
  expect(deliveries).toMatchObject([{ state: 'failed' }])
})

test.each(['/hooks', 'ftp://localhost/', undefined])('refuses the target %s', async (target) => {
  const { subscribe } = await setUp()
  expect(() => subscribe(target)).toThrow('takes an http(s) URL')
})

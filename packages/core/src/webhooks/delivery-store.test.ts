import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createWebhooks, memoryDeliveryStore, redisDeliveryStore } from './index'
import { gate, ORDER_CREATED, post, publicKey, receiver, signOrder } from './test/receiver'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')
const MINUTE = 60_000
const advance = (ms) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms })

afterEach(() => vi.useRealTimers())

describe('memoryDeliveryStore', () => {
  const finish = (store, key, sentAt) => {
    store.claim(key, MINUTE, 'owner', sentAt)
    store.complete(key, MINUTE, 'owner')
  }

  it('remembers an event through 50,000 others', () => {
    const store = memoryDeliveryStore()
    for (let count = 0; count <= 50_000; count++) finish(store, `event ${count}`, count)
    expect(store.claim('event 0', MINUTE, 'retry', 0)).toBe('done')
  })

  it('once it is full, takes only events that are newer than what it has forgotten', () => {
    const store = memoryDeliveryStore({ maxEntries: 2 })
    for (const [sentAt, key] of [...'abcde'].entries()) finish(store, key, sentAt)
    const claims = [...'abcdef'].map((key, sentAt) => store.claim(key, MINUTE, 'retry', sentAt))
    expect(claims).toEqual(['forgotten', 'forgotten', 'forgotten', 'done', 'done', 'claimed'])
  })

  it('when full, runs the retry of a failed event and not that of one that succeeded', async () => {
    const { deliver, handler, onError } = receiver({
      store: memoryDeliveryStore({ maxEntries: 2 }),
    })
    handler.mockRejectedValueOnce(new Error('no database'))
    const tokens = []
    for (let count = 0; count < 5; count++) {
      advance(1000)
      tokens.push(await signOrder({ id: `event ${count}` }))
      await deliver(tokens[count])
    }
    expect([await deliver(tokens[0]), await deliver(tokens[1])]).toEqual([200, 500])
    expect(handler.mock.calls.slice(5).map(([{ id }]) => id)).toEqual(['event 0'])
    expect(onError.mock.lastCall[0].message).toContain('Raise maxEntries')
  })

  it('refuses a limit below 1', () => {
    expect(() => memoryDeliveryStore({ maxEntries: 0 })).toThrow('maxEntries')
  })

  it("keeps a lapsed claim's owner from ending its successor's", () => {
    const store = memoryDeliveryStore()
    store.claim('key', MINUTE, 'late')
    advance(2 * MINUTE)
    expect(store.claim('key', MINUTE, 'next')).toBe('claimed')
    store.release('key', 'late')
    store.complete('key', MINUTE, 'late')
    expect(store.claim('key', MINUTE, 'third')).toBe('running')
    store.complete('key', MINUTE, 'next')
    store.release('key', 'late')
    expect(store.claim('key', MINUTE, 'third')).toBe('done')
  })
})

it('refuses a token that is replayed after the store has let its event go', async () => {
  const { deliver, handler, onError } = receiver()
  const token = await signOrder()
  expect(await deliver(token)).toBe(200)
  advance(70 * 60 * MINUTE)
  expect(await deliver(token)).toBe(200)
  advance(27 * 24 * 60 * MINUTE)
  expect(await deliver(token)).toBe(401)
  expect(onError.mock.lastCall[0].code).toBe('EVENT_TOO_OLD')
  expect(handler).toHaveBeenCalledOnce()
})

it.each([undefined, {}, { prefix: ' ' }])('redisDeliveryStore needs a name: %j', (options) => {
  expect(() => redisDeliveryStore(async () => {}, options)).toThrow('names this receiver')
})

it('redisDeliveryStore says what it takes when it is given the client itself', () => {
  expect(() => redisDeliveryStore({ sendCommand() {} })).toThrow('redis.sendCommand(command)')
})

describe('memory', () => {
  it('does not grow through a long run of failures with a full store', () => {
    const store = memoryDeliveryStore({ maxEntries: 100 })
    const heapSize = () => collectGarbage() ?? process.memoryUsage().heapUsed
    for (let count = 0; count <= 100; count++) store.complete(`done ${count}`, MINUTE, 'a')
    const before = heapSize()
    for (let count = 0; count < 200_000; count++) {
      store.claim(`failing ${count}`, MINUTE, 'a', Date.now() + count + 1)
      store.release(`failing ${count}`, 'a')
    }
    expect(heapSize() - before).toBeLessThan(1_000_000)
    expect(store.claim('done 100', MINUTE)).toBe('done')
  })

  it('lets go of an event whose handler hangs, once its claim has lapsed', async () => {
    const webhooks = createWebhooks({ publicKey })
    const started = gate()
    let hung: WeakRef<object> | undefined
    webhooks.on(ORDER_CREATED, (event) => {
      if (hung) return undefined
      hung = new WeakRef(event)
      started.open()
      return new Promise(() => {})
    })
    void webhooks.handle(post(await signOrder()))
    await started.passed

    advance(6 * MINUTE)
    await webhooks.handle(post(await signOrder()))
    await new Promise((resolve) => setTimeout(resolve))
    collectGarbage()
    expect(hung.deref()).toBeUndefined()
    // Used last, so that the receiver itself is not what was collected.
    expect((await webhooks.handle(post(await signOrder()))).status).toBe(200)
  })
})

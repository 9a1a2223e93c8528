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
  it('forgets the oldest entries past its limit', () => {
    const store = memoryDeliveryStore({ maxEntries: 2 })
    for (const key of 'abcde') store.complete(key, MINUTE)
    expect([...'edc'].map((key) => store.claim(key, MINUTE))).toEqual(['done', 'done', 'claimed'])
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

it('works with a store that knows of no owners', async () => {
  const states = new Map()
  const { deliver, handler } = receiver({
    store: {
      claim: (key) => states.get(key) ?? (states.set(key, 'running') && 'claimed'),
      complete: (key) => states.set(key, 'done'),
      release: (key) => states.delete(key),
    },
  })
  handler.mockRejectedValueOnce(new Error('no database'))
  const token = await signOrder()
  expect([await deliver(token), await deliver(token), await deliver(token)]).toEqual([
    500, 200, 200,
  ])
  expect(handler).toHaveBeenCalledTimes(2)
})

it('redisDeliveryStore says what it takes when it is given the client itself', () => {
  expect(() => redisDeliveryStore({ sendCommand() {} })).toThrow('redis.sendCommand(command)')
})

describe('memory', () => {
  it('does not grow through a long run of failures with a full store', () => {
    const store = memoryDeliveryStore({ maxEntries: 100 })
    const heapSize = () => collectGarbage() ?? process.memoryUsage().heapUsed
    for (let count = 0; count <= 100; count++) store.complete(`done ${count}`, MINUTE)
    const before = heapSize()
    for (let count = 0; count < 200_000; count++) {
      store.claim(`failing ${count}`, MINUTE)
      store.release(`failing ${count}`)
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

import { createSigner } from '@handcart/sandbox'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { memoryDeliveryStore } from './index'
import { gate, nowInSeconds, receiver, signer, signOrder } from './test/receiver'

afterEach(() => vi.useRealTimers())

function advanceMinutes(minutes: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + minutes * 60_000 })
}

describe('repeated deliveries', () => {
  it('runs an event once, also when its retry is signed afresh two days later', async () => {
    const { deliver, handler } = receiver()
    expect(await deliver(await signOrder({ id: 'e' }))).toBe(200)
    advanceMinutes(48 * 60)
    expect(await deliver(await signOrder({ id: 'e' }))).toBe(200)
    expect(handler).toHaveBeenCalledOnce()
  })

  it('keeps the events of two sites apart', async () => {
    const { deliver, handler } = receiver()
    await deliver(await signOrder({ id: 'e' }))
    await deliver(await signOrder({ id: 'e', by: await createSigner({ instanceId: 'other' }) }))
    expect(handler).toHaveBeenCalledTimes(2)
  })

  it('tells legacy events apart by their token', async () => {
    const type = 'com.wix.ecommerce.catalog.api.v1.ProductChanged'
    const sign = (iat: number) =>
      signer.signEvent({ type, kind: 'legacy', payload: { productId: 'p' } }, { iat })
    const { webhooks, deliver, handler } = receiver()
    webhooks.on(type, handler)
    const first = await sign(nowInSeconds() - 9)
    for (const token of [first, first, await sign(nowInSeconds())]) await deliver(token)
    expect(handler).toHaveBeenCalledTimes(2)
  })

  it('runs a failed delivery again', async () => {
    const { deliver, handler } = receiver()
    handler.mockRejectedValueOnce(new Error('no database'))
    const token = await signOrder()
    expect([await deliver(token), await deliver(token), await deliver(token)]).toEqual([
      500, 200, 200,
    ])
    expect(handler).toHaveBeenCalledTimes(2)
  })

  it('runs simultaneous copies once', async () => {
    const { deliver, handler } = receiver()
    handler.mockImplementation(() => new Promise((resolve) => setTimeout(resolve)))
    const copies = Array(20).fill(await signOrder())
    expect(new Set(await Promise.all(copies.map(deliver)))).toEqual(new Set([200]))
    expect(handler).toHaveBeenCalledOnce()
  })

  it('lets a retry take over from a handler that hangs', async () => {
    const { deliver, handler } = receiver()
    const hung = gate()
    handler.mockReturnValueOnce(hung.passed)
    const token = await signOrder()
    const first = deliver(token)
    await vi.waitFor(() => expect(handler).toHaveBeenCalled())
    advanceMinutes(11)
    expect(await deliver(token)).toBe(200)

    hung.fail(new Error('gave up'))
    expect([await first, await deliver(token)]).toEqual([500, 200])
    expect(handler).toHaveBeenCalledTimes(2)
  })
})

describe('a shared store', () => {
  it('does not acknowledge an event that another instance may yet fail', async () => {
    const store = memoryDeliveryStore()
    const [a, b] = [receiver({ store }), receiver({ store })]
    const work = gate()
    a.handler.mockReturnValue(work.passed)
    const token = await signOrder()

    const first = a.deliver(token)
    await vi.waitFor(() => expect(a.handler).toHaveBeenCalled())
    expect(await b.deliver(token)).toBe(409)
    work.fail(new Error('no database'))

    expect([await first, await b.deliver(token), await a.deliver(token)]).toEqual([500, 200, 200])
    expect([a.handler.mock.calls.length, b.handler.mock.calls.length]).toEqual([1, 1])
  })

  it.each([
    ['claim', 500, 0],
    ['complete', 200, 1],
  ])('reports a failing %s and answers %i', async (method, status, runs) => {
    const store = { ...memoryDeliveryStore(), [method]: () => Promise.reject(new Error('down')) }
    const { deliver, handler, onError } = receiver({ store })
    expect(await deliver(await signOrder())).toBe(status)
    expect(handler).toHaveBeenCalledTimes(runs)
    expect(onError.mock.calls[0]?.[0].message).toBe(`store.${method} failed: down`)
  })

  it('refuses a claim that is none of the three', async () => {
    const { deliver, onError } = receiver({
      store: { ...memoryDeliveryStore(), claim: () => true as never },
    })
    expect(await deliver(await signOrder())).toBe(500)
    expect(onError.mock.calls[0]?.[0].message).toContain('claimed, running or done')
  })
})

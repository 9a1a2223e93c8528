import { afterEach, describe, expect, it, vi } from 'vitest'
import { HandcartError } from '../errors/error'
import { createWebhooks } from './index'
import { gate, ORDER_CREATED, post, publicKey, receiver, signer, signOrder } from './test/receiver'

afterEach(() => vi.restoreAllMocks())
const signContact = () =>
  signer.signEvent({
    type: 'wix.contacts.v4.contact_created',
    kind: 'created',
    payload: { id: 'c' },
  })

describe('subscriptions', () => {
  it('runs the handlers of a type, of a list and of every type, until they unsubscribe', async () => {
    const { webhooks, handler, deliver } = receiver()
    const [listed, any] = [vi.fn(), vi.fn()]
    const stop = webhooks.on([ORDER_CREATED, 'wix.ecom.v1.order_updated'], listed)
    webhooks.onAny(any)

    await deliver(await signOrder())
    stop()
    await deliver(await signOrder())
    await deliver(await signContact())

    expect([listed, handler, any].map((each) => each.mock.calls.length)).toEqual([1, 2, 3])
    expect(listed.mock.calls[0]?.[0]).toMatchObject({ entity: { id: 'order-1' } })
  })

  it('throws for a type without a handler in process, and acknowledges it in handle', async () => {
    const { webhooks, deliver, onError } = receiver()
    await expect(webhooks.process(await signContact())).rejects.toThrow(
      `Unexpected event type: wix.contacts.v4.contact_created. Expected: ${ORDER_CREATED}`,
    )
    expect(await deliver(await signContact())).toBe(200)
    expect(onError.mock.calls[1]).toMatchObject([
      { code: 'UNEXPECTED_EVENT_TYPE' },
      { entityId: 'c' },
    ])
  })

  it('passes every type when there are no subscriptions', async () => {
    const event = await createWebhooks({ publicKey }).process(await signContact())
    expect(event.entityId).toBe('c')
  })

  it('neither dispatches nor records in verify', async () => {
    const { webhooks, handler } = receiver()
    const token = await signOrder()
    await webhooks.verify(token)
    expect(handler).not.toHaveBeenCalled()
    await webhooks.process(token)
    expect(handler).toHaveBeenCalledOnce()
  })

  it('refuses a wrong type or handler', () => {
    const { on } = receiver().webhooks
    expect(() => on(undefined as never, vi.fn())).toThrow('The event type must be')
    expect(() => on(ORDER_CREATED, undefined as never)).toThrow('The handler must be a function')
  })
})

describe('failures', () => {
  it.each(['GET', 'PUT', 'OPTIONS'])('answers 405 to %s', async (method) => {
    const answer = await receiver().webhooks.handle(new Request('https://app.example', { method }))
    expect([answer.status, answer.headers.get('allow')]).toEqual([405, 'POST'])
  })

  it('runs every handler when some fail, and answers a bare 500', async () => {
    const { webhooks, handler, onError } = receiver()
    const errors = [
      new Error('password=hunter2'),
      new HandcartError('client', 'Gone', { status: 404 }),
    ]
    const last = vi.fn()
    handler.mockImplementation(() => {
      throw errors[0]
    })
    webhooks.on(ORDER_CREATED, () => Promise.reject(errors[1]))
    webhooks.on(ORDER_CREATED, last)

    const answer = await webhooks.handle(post(await signOrder()))

    expect([answer.status, await answer.text(), [...answer.headers]]).toEqual([500, '', []])
    expect(last).toHaveBeenCalledOnce()
    const [error, event] = onError.mock.calls[0] ?? []
    expect([error.code, error.cause.errors, event.type]).toEqual([
      'HANDLER_FAILED',
      errors,
      ORDER_CREATED,
    ])
  })

  it('keeps its answer when onError fails', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { deliver, onError } = receiver()
    onError.mockRejectedValue(new Error('logger is down'))
    expect(await deliver('junk')).toBe(401)
    expect(log).toHaveBeenCalledOnce()
  })

  it("logs a handler's failure, but not a stranger's request, when there is no onError", async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { deliver, handler } = receiver({ onError: undefined })
    handler.mockRejectedValue(new Error('no database'))
    await deliver('junk')
    await deliver(await signOrder())
    expect(log.mock.calls).toMatchObject([[{ code: 'HANDLER_FAILED' }]])
  })
})

describe('waitUntil', () => {
  it('answers while the handler runs, and tells onError of its failure', async () => {
    const waitUntil = vi.fn()
    const { deliver, handler, onError } = receiver({ waitUntil })
    const work = gate()
    handler.mockReturnValue(work.passed)

    expect(await deliver(await signOrder())).toBe(200)
    work.fail(new Error('too late'))
    await waitUntil.mock.calls[0]?.[0]

    expect(onError.mock.calls).toMatchObject([
      [{ code: 'HANDLER_FAILED' }, { type: ORDER_CREATED }],
    ])
  })

  it('still refuses a bad token, and still asks for a retry when the store is down', async () => {
    const store = { claim: () => Promise.reject(new Error('down')), complete() {}, release() {} }
    const { deliver } = receiver({ waitUntil: vi.fn(), store })
    expect(await deliver('junk')).toBe(401)
    expect(await deliver(await signOrder())).toBe(500)
  })

  it('acknowledges a repeat while the first copy still runs', async () => {
    const { deliver, handler } = receiver({ waitUntil: vi.fn() })
    const work = gate()
    handler.mockReturnValue(work.passed)
    const token = await signOrder()
    expect([await deliver(token), await deliver(token)]).toEqual([200, 200])
    expect(handler).toHaveBeenCalledOnce()
    work.open()
  })
})

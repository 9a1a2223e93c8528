import { describe, expect, it, vi } from 'vitest'
import { ORDER_CREATED, post, receiver, signOrder } from './test/receiver'

const token = await signOrder()
const bytes = new TextEncoder().encode(token)

describe('forms of the body', () => {
  it.each([
    ['a string', () => token],
    ['a string with a line break', () => `${token}\r\n`],
    ['bytes', () => bytes],
    ['an ArrayBuffer', () => bytes.buffer],
    ['a slice of a larger Buffer', () => Buffer.from(`xx${token}xx`).subarray(2, -2)],
    ['a Request', () => post(token)],
    [
      'a Request that claims to be JSON',
      () => post(token, '/', { 'content-type': 'application/json' }),
    ],
    ['a Request in chunks', () => post(new Blob([bytes.slice(0, 9), bytes.slice(9)]).stream())],
    ['base64, as from Lambda', () => btoa(token)],
  ])('verifies %s', async (_, body) => {
    const { webhooks, handler } = receiver()
    expect(await webhooks.process(body())).toMatchObject({ type: ORDER_CREATED })
    expect(handler).toHaveBeenCalledOnce()
  })

  it.each([[{ data: 'parsed' }], [{ [token]: '' }], [undefined], [null]])(
    'asks for the raw body when given a parsed one (%#)',
    async (body) => {
      await expect(receiver().webhooks.process(body as never)).rejects.toMatchObject({
        kind: 'usage',
        message: expect.stringContaining('raw body'),
      })
    },
  )

  it('answers 500 to a Request that was read, so that the event comes again', async () => {
    const { webhooks, onError } = receiver()
    const request = post(token)
    await request.text()
    expect((await webhooks.handle(request)).status).toBe(500)
    expect(onError.mock.calls[0]?.[0].message).toContain('raw body')
  })

  it('answers 400 to a body that breaks off', async () => {
    const broken = new ReadableStream({ pull: (stream) => stream.error(new Error('reset')) })
    expect(await receiver().deliver(broken)).toBe(400)
  })
})

describe('the size limit', () => {
  function endless() {
    const pull = vi.fn((stream) => stream.enqueue(new Uint8Array(1024 * 1024)))
    const cancel = vi.fn()
    return { pull, cancel, body: new ReadableStream({ pull, cancel }, { highWaterMark: 0 }) }
  }

  it('stops reading at 5 MiB', async () => {
    const { pull, cancel, body } = endless()
    expect(await receiver().deliver(body)).toBe(413)
    expect(pull).toHaveBeenCalledTimes(6)
    expect(cancel).toHaveBeenCalled()
  })

  it('reads nothing when the stated length is too large', async () => {
    const { pull, body } = endless()
    const answer = await receiver().webhooks.handle(
      post(body, '/', { 'content-length': '6000000' }),
    )
    expect(answer.status).toBe(413)
    expect(pull).not.toHaveBeenCalled()
  })

  it.each([() => token, () => bytes, () => post(token)])('is exact (%#)', async (body) => {
    const verify = (maxBodyBytes: number) => receiver({ maxBodyBytes }).webhooks.verify(body())
    await expect(verify(token.length)).resolves.toMatchObject({ type: ORDER_CREATED })
    await expect(verify(token.length - 1)).rejects.toMatchObject({ code: 'BODY_TOO_LARGE' })
  })
})

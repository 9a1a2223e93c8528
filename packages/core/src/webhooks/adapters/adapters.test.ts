import { once } from 'node:events'
import { createServer, type IncomingMessage, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createServicePlugins, toLambdaHandler, toNodeHandler, type WebHandler } from '../index'
import { publicKey, receiver, signOrder } from '../test/receiver'

const echo: WebHandler = async (request) =>
  Response.json(
    { path: new URL(request.url).pathname, body: await request.text() },
    { status: 201 },
  )

/** `middleware` gives the fields that Express would have set on the request. */
async function serve(handle: WebHandler, middleware = async (_: IncomingMessage) => ({})) {
  const listener = toNodeHandler(handle)
  const server = createServer(async (req, res) =>
    listener(Object.assign(req, await middleware(req)), res),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

describe('toNodeHandler', () => {
  it.each([
    ['no parser', async () => ({}), 200],
    ['a parser that skipped the body', async () => ({ body: {} }), 200],
    ['a text parser', async (req: IncomingMessage) => ({ body: await text(req) }), 200],
    ['a raw parser', async (req: IncomingMessage) => ({ body: Buffer.from(await text(req)) }), 200],
    ['a form parser', async (req: IncomingMessage) => ({ body: { [await text(req)]: '' } }), 500],
  ])('behind %s', async (_, middleware, status) => {
    const { webhooks, onError } = receiver()
    const url = await serve(webhooks.handle, middleware)
    expect((await fetch(url, { method: 'POST', body: await signOrder() })).status).toBe(status)
    expect(onError.mock.calls.map(([error]) => error.kind)).toEqual(status === 200 ? [] : ['usage'])
  })

  it('carries the path of a mounted route in, and the whole answer out', async () => {
    const url = await serve(echo, async () => ({ originalUrl: '/plugins/v1/getRates?x=1' }))
    const answer = await fetch(url, { method: 'POST', body: 'token' })
    expect([answer.status, answer.headers.get('content-type')]).toEqual([201, 'application/json'])
    expect(await answer.json()).toEqual({ path: '/plugins/v1/getRates', body: 'token' })
  })

  it('answers 405 to a GET', async () => {
    expect((await fetch(await serve(receiver().webhooks.handle))).status).toBe(405)
  })

  it('answers 413 to an upload that has not ended, and hangs up', async () => {
    const upload = request(await serve(receiver({ maxBodyBytes: 100 }).webhooks.handle), {
      method: 'POST',
    })
    upload.on('error', () => {}).write('x'.repeat(101))
    const [answer] = await once(upload, 'response')
    expect([answer.statusCode, answer.headers.connection]).toEqual([413, 'close'])
  })

  it.each([
    ['webhooks', () => receiver().webhooks],
    ['plugins', () => createServicePlugins({ publicKey, appId: 'app' })],
  ])('has %s answer 400 to a caller that hangs up in mid-body', async (_, create) => {
    const { handle } = create()
    const answered = vi.fn()
    const url = await serve(async (incoming) => {
      const answer = handle(incoming)
      upload.destroy()
      answered((await answer).status)
      return answer
    })
    const upload = request(url, { method: 'POST', headers: { 'content-length': '100' } })
    upload.on('error', () => {}).write('half')
    await vi.waitFor(() => expect(answered).toHaveBeenCalledWith(400), { timeout: 20_000 })
  })
})

describe('toLambdaHandler', () => {
  it.each([
    ['1.0', (method: string) => ({ httpMethod: method, path: '/hook' })],
    ['2.0', (method: string) => ({ requestContext: { http: { method } }, rawPath: '/hook' })],
  ])('reads payload format %s', async (_, event) => {
    const { webhooks, handler } = receiver()
    const lambda = toLambdaHandler(webhooks.handle)
    await lambda({ ...event('POST'), body: await signOrder() })
    await lambda({ ...event('POST'), body: btoa(await signOrder()) })
    expect(handler).toHaveBeenCalledTimes(2)
    expect(await lambda(event('GET'))).toEqual({
      statusCode: 405,
      headers: { allow: 'POST' },
      body: '',
    })
    expect((await toLambdaHandler(echo)(event('POST'))).body).toBe('{"path":"/hook","body":""}')
  })

  it('asks for the raw body when given a parsed one', async () => {
    await expect(toLambdaHandler(echo)({ body: {} as never })).rejects.toThrow('raw body')
  })
})

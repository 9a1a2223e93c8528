import nock from 'nock'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { failureOf } from '../../test/shop'
import { HOST, useNock, wireClient } from '../../test/wire'

useNock()
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const get = (client = wireClient(), options = {}) => client.request({ path: '/x', ...options })
const AT_ONCE = { 'retry-after': '0' }

describe('requests', () => {
  it('dots nested query keys, repeats arrays and leaves absent values out', async () => {
    nock(HOST)
      .get('/x?a.b=1&f=A&f=B&at=1970-01-01T00%3A00%3A00.000Z&q=a%26b%3Dc')
      .reply(200, { ok: true })
    const query = {
      a: { b: 1 },
      f: ['A', 'B'],
      no: undefined,
      nil: null,
      at: new Date(0),
      q: 'a&b=c',
    }
    expect(await get(wireClient(), { query })).toEqual({ ok: true })
  })

  it('posts {} as JSON when there is no body', async () => {
    const scope = nock(HOST, { reqheaders: { 'content-type': 'application/json' } })
      .post('/x', '{}')
      .reply(200, {})
    await get(wireClient(), { method: 'POST' })
    expect(scope.isDone()).toBe(true)
  })

  it('escapes path parameters', async () => {
    nock(HOST).get('/p/a%2Fb%3Fc%23%C3%A9').reply(200, { ok: true })
    expect(await get(wireClient(), { path: '/p/{id}', params: { id: 'a/b?c#é' } })).toEqual({
      ok: true,
    })
  })

  it.each(['', '.', '..', undefined, 7, '\ud800'])('refuses the path parameter %j', async (id) => {
    const fetch = vi.fn()
    const error = await failureOf(
      get(wireClient({}, { fetch }), { path: '/p/{id}', params: { id } }),
    )
    expect(error).toMatchObject({ kind: 'usage', message: expect.stringContaining('id must') })
    expect(fetch).not.toHaveBeenCalled()
  })

  it.each(['https://other.example/x', '@other.example/x', '.other.example'])(
    'refuses the path %s, which could leave the origin',
    async (path) => {
      expect((await failureOf(get(wireClient(), { path }))).kind).toBe('usage')
    },
  )

  it('does not follow a redirect with its credentials', async () => {
    nock(HOST).get('/x').reply(302, '', { location: 'https://other.example/' })
    const other = nock('https://other.example').get('/').reply(200, {})
    expect((await failureOf(get(wireClient({}, { retries: 0 })))).status).toBe(302)
    expect(other.isDone()).toBe(false)
  })

  it('keeps the port and path of baseUrl', async () => {
    nock('http://localhost:8123').get('/proxy/x').reply(200, { ok: true })
    expect(await get(wireClient({}, { baseUrl: 'http://localhost:8123/proxy/' }))).toEqual({
      ok: true,
    })
  })

  it('switches to the POST twin past 4000 query characters, and not at 4000', async () => {
    const [fits, over] = ['a'.repeat(3998), 'a'.repeat(3999)]
    nock(HOST).get('/x').query({ q: fits }).reply(200, { by: 'get' })
    nock(HOST).post('/x', { q: over }).reply(200, { by: 'post' })
    nock(HOST).get('/x').query({ q: over }).reply(200, { by: 'long get' })
    expect(await get(wireClient(), { query: { q: fits }, fallback: {} })).toEqual({ by: 'get' })
    expect(await get(wireClient(), { query: { q: over }, fallback: {} })).toEqual({ by: 'post' })
    expect(await get(wireClient(), { query: { q: over } })).toEqual({ by: 'long get' })
  })

  it.each([Number.NaN, Number.POSITIVE_INFINITY, new Date('never')])(
    'refuses %s',
    async (price) => {
      const error = await failureOf(get(wireClient(), { method: 'POST', body: { a: { price } } }))
      expect(error).toMatchObject({ kind: 'usage', message: expect.stringContaining('"price"') })
    },
  )

  it('repeats X-Wix-Consistent on later requests', async () => {
    const client = wireClient()
    nock(HOST).get('/x').reply(200, {}, { 'X-Wix-Consistent': 'm1' })
    nock(HOST, { reqheaders: { 'x-wix-consistent': 'm1' } })
      .get('/x')
      .reply(200, { ok: true })
    await get(client)
    expect(await get(client.withOptions({ timeoutMs: 999 }))).toEqual({ ok: true })
  })

  it('asks for Node.js 18 where there is no fetch', async () => {
    vi.stubGlobal('fetch', undefined)
    await expect(get()).rejects.toThrow('Node.js v18+ is required')
  })
})

describe('answers', () => {
  it.each([204, 200])('gives undefined for an empty %i', async (status) => {
    nock(HOST).get('/x').reply(status)
    expect(await get()).toBeUndefined()
  })

  it.each(['{"cart": {"id', '<html>Sign in to the Wi-Fi</html>'])(
    'rejects the 200 %s',
    async (body) => {
      nock(HOST).get('/x').reply(200, body)
      const error = await failureOf(get(wireClient({}, { retries: 0 })))
      expect(error).toMatchObject({ kind: 'system', message: expect.stringContaining('not JSON') })
    },
  )
})

describe('retries', () => {
  it.each([408, 429, 500, 503])('repeats a read twice after %i', async (status) => {
    const scope = nock(HOST).get('/x').times(4).reply(status, {}, AT_ONCE)
    const onRequest = vi.fn()
    expect((await failureOf(get(wireClient({}, { onRequest })))).status).toBe(status)
    expect(onRequest.mock.calls.map(([event]) => event.attempt)).toEqual([1, 2, 3])
    expect(scope.isDone()).toBe(false)
  })

  it('repeats a POSTed read after a network failure', async () => {
    nock(HOST).post('/x').replyWithError('reset').post('/x').reply(200, { ok: true })
    expect(await get(wireClient(), { method: 'POST', read: true })).toEqual({ ok: true })
  })

  it('repeats a write after Wix’s own 429 only', async () => {
    nock(HOST).post('/x').reply(429, { details: {} }, AT_ONCE).post('/x').reply(503, {}, AT_ONCE)
    const spare = nock(HOST).post('/x').reply(200, {})
    expect((await failureOf(get(wireClient(), { method: 'POST' }))).status).toBe(503)
    expect(spare.pendingMocks()).toHaveLength(1)
  })

  it('waits as long as Retry-After says', async () => {
    vi.useFakeTimers()
    const fetch = vi
      .fn()
      .mockResolvedValueOnce(new Response('{}', { status: 429, headers: { 'retry-after': '7' } }))
      .mockResolvedValue(Response.json({ ok: true }))
    const result = get(wireClient({}, { fetch }))
    await vi.advanceTimersByTimeAsync(6900)
    expect(fetch).toHaveBeenCalledTimes(1)
    await vi.advanceTimersByTimeAsync(200)
    expect(await result).toEqual({ ok: true })
  })

  it('hands a wait of over a minute to the caller', async () => {
    nock(HOST).get('/x').reply(429, {}, { 'retry-after': '3600' })
    expect(await failureOf(get())).toMatchObject({ status: 429, retryAfterMs: 3_600_000 })
  })
})

describe('time limits and aborts', () => {
  it('counts the body against the 30 s limit', async () => {
    vi.useFakeTimers()
    const fetch = async () => new Response(new ReadableStream())
    const error = failureOf(get(wireClient({}, { fetch, retries: 0 })))
    await vi.advanceTimersByTimeAsync(30_000)
    expect(await error).toMatchObject({ kind: 'timeout', message: 'No answer within 30000 ms' })
  })

  it("rejects with the signal's reason, in flight and between retries", async () => {
    for (const answer of [new Promise(() => {}), new Response('', { status: 503 })]) {
      const controller = new AbortController()
      const fetch = vi.fn(async () => {
        setTimeout(() => controller.abort('changed my mind'))
        return answer
      })
      const client = wireClient({}, { fetch }).withOptions({ signal: controller.signal })
      expect(await failureOf(get(client))).toBe('changed my mind')
      expect(fetch).toHaveBeenCalledTimes(1)
    }
  })

  it('sends nothing when the signal has already aborted', async () => {
    const fetch = vi.fn()
    const client = wireClient({}, { fetch }).withOptions({ signal: AbortSignal.abort('early') })
    expect(await failureOf(get(client))).toBe('early')
    expect(fetch).not.toHaveBeenCalled()
  })
})

it('tells hooks no secret, and ignores what they throw', async () => {
  nock(HOST).get('/x').query(true).reply(200, { ok: true }, { 'x-wix-request-id': 'r1' })
  const events = []
  const hook = (event) => {
    events.push(event)
    throw new Error('broken logger')
  }
  const client = wireClient({}, { onRequest: hook, onResponse: hook })
  expect(await get(client, { query: { sessionToken: 'secret-1' } })).toEqual({ ok: true })
  const request = { method: 'GET', url: `${HOST}/x`, attempt: 1 }
  expect(events).toEqual([
    request,
    { ...request, status: 200, requestId: 'r1', durationMs: expect.any(Number) },
  ])
})

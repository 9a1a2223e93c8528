import { afterEach, describe, expect, it, vi } from 'vitest'
import { API, AUTH, arrive, errorOf, ME, REDIRECT, SEEDED, VERIFIER } from '../../test/shopper'

afterEach(() => void vi.useRealTimers())

describe('request log', () => {
  it('records each request with its caller, status and id', async () => {
    const { sandbox, visitor } = await arrive()
    sandbox.clearRequests()
    const answer = await visitor(`${REDIRECT}?Lang=en`, { login: {} })
    expect(sandbox.requests).toEqual([
      expect.objectContaining({
        id: answer.headers.get('x-wix-request-id'),
        method: 'POST',
        host: 'www.wixapis.com',
        path: REDIRECT,
        query: { Lang: 'en' },
        body: { login: {} },
        caller: { kind: 'visitor', id: expect.any(String) },
        status: 200,
      }),
    ])
  })

  it('holds no password, token, code or key, and keeps coupon codes', async () => {
    const { sandbox, tokens, grant, ...steps } = await arrive()
    const { sessionToken } = (await steps.login()).body
    const loginUrl = await steps.authUrl()
    await steps.submit(loginUrl, SEEDED)
    await steps.authUrl({ sessionToken })
    const code = await steps.newCode()
    await steps.exchange(code)
    await grant({ grantType: 'refresh_token', refreshToken: tokens.refresh_token })
    await grant({ grant_type: 'client_credentials', client_secret: sandbox.appSecret })
    await steps.merchant('/ecom/v2/carts/current/add-coupon', { coupon: { code: 'SAVE10' } })
    await sandbox.fetch(`${API}${AUTH}/v2/login`, {
      method: 'POST',
      headers: { referer: loginUrl },
      body: `{"password":"${SEEDED.password}`,
    })

    const log = JSON.stringify(sandbox.requests)
    const ticket = new URL(loginUrl).searchParams.get('ticket')
    const secrets = [SEEDED.password, sessionToken, code, VERIFIER, ticket, sandbox.apiKey]
    secrets.push(sandbox.appSecret, tokens.access_token, tokens.refresh_token)
    expect(secrets.filter((secret) => log.includes(secret))).toEqual([])
    expect(log).toContain('SAVE10')
  })

  it('keeps the latest 5000 requests, and no large body', async () => {
    const { sandbox, open } = await arrive()
    for (let n = 0; n < 5000; n++) await open(`/unknown/${n}`)
    await open('/unknown', { text: 'x'.repeat(70_000) })
    expect(sandbox.requests).toHaveLength(5000)
    expect(sandbox.requests[0]?.path).toBe('/unknown/1')
    expect(sandbox.requests.at(-1)?.body).toBeUndefined()
  })
})

describe('faults', () => {
  it('strikes only matching requests, after `skip` and for `times`', async () => {
    const { sandbox, visitor, login } = await arrive()
    sandbox.faults.add({ path: /login$/g, method: 'post', skip: 1, times: 2, status: 503 })
    const statuses = []
    for (let n = 0; n < 4; n++) {
      statuses.push((await login()).status)
      expect((await visitor(`${AUTH}/v2/login`)).status).toBe(501)
      expect((await visitor(REDIRECT, { login: {} })).status).toBe(200)
    }
    expect(statuses).toEqual([200, 503, 503, 200])
  })

  it('plays several in the order they were added, with their bodies and headers', async () => {
    const { sandbox, login } = await arrive()
    sandbox.faults.add({ path: '/login', status: 502, body: '<h1>Bad gateway</h1>' })
    sandbox.faults.add({ status: 429, body: { slow: true }, headers: { 'Retry-After': '3' } })
    sandbox.faults.add({ status: 204 })
    expect(await login()).toMatchObject({ status: 502, body: '<h1>Bad gateway</h1>' })
    const throttled = await login()
    expect([throttled.body, throttled.headers.get('retry-after')]).toEqual([{ slow: true }, '3'])
    expect(await login()).toMatchObject({ status: 204, body: '' })
  })

  it('stops when removed or cleared', async () => {
    const { sandbox, login } = await arrive()
    const remove = sandbox.faults.add({ times: Infinity })
    sandbox.faults.add({ times: Infinity, status: 503 })
    expect((await login()).status).toBe(500)
    remove()
    expect((await login()).status).toBe(503)
    sandbox.faults.clear()
    expect((await login()).status).toBe(200)
  })

  it.each([
    [{ network: true }, 'TypeError', 200],
    [{ after: true }, 'TypeError', 409],
    [{ status: 504 }, 504, 200],
    [{ status: 504, after: true }, 504, 409],
  ])('%j gives %s, and a repeat %i', async (fault, first, repeat) => {
    const { sandbox, register } = await arrive()
    sandbox.faults.add(fault)
    const outcome = await register('ada@example.com').catch((error) => ({ status: error.name }))
    expect(outcome.status).toBe(first)
    expect(sandbox.requests.at(-1)?.status).toBe(first === 504 ? 504 : 0)
    expect((await register('ada@example.com')).status).toBe(repeat)
  })

  it('refuses a malformed fault when it is added', async () => {
    const { faults } = (await arrive()).sandbox
    expect(() => faults.add({ times: 0 })).toThrow('times must be')
    expect(() => faults.add({ status: 99 })).toThrow('status must be')
    expect(() => faults.add({ headers: { 'bad name': 'x' } })).toThrow('bad name')
  })
})

describe('latency and aborts', () => {
  it('lets a later request overtake a slow one', async () => {
    const { sandbox, visitor, login } = await arrive()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    sandbox.configure({ latency: ({ path }) => (path === ME ? 500 : 0) })
    const slow = visitor(ME)
    await login()
    await vi.advanceTimersByTimeAsync(499)
    expect(sandbox.requests.slice(1).map(({ status }) => status)).toEqual([0, 200])
    await vi.advanceTimersByTimeAsync(1)
    expect((await slow).status).toBe(403)
  })

  it("rejects with the signal's reason, and the waiting request has no effect", async () => {
    const { sandbox, tokens, register } = await arrive()
    const controller = new AbortController()
    const latency = vi.fn(() => 3_600_000)
    sandbox.configure({ latency })
    const request = new Request(`${API}${AUTH}/v2/register`, {
      method: 'POST',
      headers: { authorization: tokens.access_token },
      body: JSON.stringify({ loginId: { email: 'ada@example.com' }, password: 'secret' }),
      signal: controller.signal,
    })
    const pending = sandbox.fetch(request)
    await vi.waitUntil(() => latency.mock.calls.length)
    controller.abort('gave up')
    await expect(pending).rejects.toBe('gave up')
    await expect(sandbox.fetch(API, { signal: controller.signal })).rejects.toBe('gave up')
    sandbox.configure({ latency: 0 })
    expect((await register('ada@example.com')).status).toBe(200)
  })
})

it('answers 429 past the rate limit until the window ends, except for pages', async () => {
  const { sandbox, login, open } = await arrive({ rateLimit: { requests: 2, perMs: 600_000 } })
  expect((await login()).status).toBe(200)
  const refused = await login()
  expect(errorOf(refused)).toEqual([429, 'RATE_LIMITED'])
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(500)
  expect((await open('/sandbox/mailbox')).status).toBe(200)
  sandbox.clock.advance(600_000)
  expect((await login()).status).toBe(200)
})

it('refuses a body that is too large without reading to its end', async () => {
  const { sandbox } = await arrive()
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) })
  const init = { method: 'POST', body, duplex: 'half' }
  expect((await sandbox.fetch(`${API}/oauth2/token`, init)).status).toBe(413)
})

it('opens the API to other origins, errors included, and not the mailbox', async () => {
  const { sandbox, open } = await arrive()
  const preflight = await sandbox.fetch(API + ME, {
    method: 'OPTIONS',
    headers: {
      'access-control-request-method': 'PATCH',
      'access-control-request-headers': 'authorization',
    },
  })
  expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization')
  expect(preflight.headers.get('access-control-allow-methods')).toContain('PATCH')
  const { headers } = await open(ME)
  expect(headers.get('access-control-allow-origin')).toBe('*')
  expect(headers.get('access-control-expose-headers')).toContain('x-wix-request-id')
  expect((await open('/sandbox/mailbox')).headers.has('access-control-allow-origin')).toBe(false)
})

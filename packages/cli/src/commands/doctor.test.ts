import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { handcart, openStore as openSandbox } from '../../test/run'
import { checkTarget } from '../doctor/target'

const root = new URL('../../../..', import.meta.url)
const SOME_ID = '1b2c3d4e-0000-4000-8000-123456789abc'
const OPTIONAL = ['Return from checkout', 'Login URL']
const V3_ONLY = [
  'A filter on every categories query',
  'V3 counts products',
  'V3 gives facets',
  'V3 filters by stock',
  'V3 filters by choices',
  'V3 price bounds follow a currency',
]
const URLS = ['--return-url', 'https://shop.example/', '--redirect-uri', 'https://shop.example/cb']
const LOCALE = ['--language', 'fr', '--currency', 'EUR']

async function openStore(options?) {
  const { sandbox, url } = await openSandbox(options)
  return { sandbox, args: [sandbox.clientId, '--base-url', url] }
}

async function run(args, { onLine } = {}) {
  const { code, stdout, stderr } = await handcart(['doctor', ...args], { onOutput: onLine })
  const lines = (stdout + stderr).split('\n')
  const rows = lines.flatMap((line) => {
    const [, verdict, name, remark] = /^ {2}(PASS|FAIL|SKIP) {2}(.+?) {2,}(.*)$/.exec(line) ?? []
    return verdict ? { verdict, name, remark } : []
  })
  const named = (wanted) => rows.filter((row) => row.verdict === wanted).map((row) => row.name)
  return {
    code,
    output: lines.join('\n'),
    passed: named('PASS'),
    failed: named('FAIL'),
    skipped: named('SKIP'),
    remarks: Object.fromEntries(rows.map(({ name, remark }) => [name, remark])),
  }
}

function spawnDoctor(args) {
  const command = ['--import', 'tsx', 'packages/cli/src/cli.ts', 'doctor']
  const child = spawn(process.execPath, [...command, ...args], { cwd: root })
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [code]]) => ({ code, stdout, stderr }),
  )
  return { child, ended }
}

describe('a working store', () => {
  it.each([
    ['v1', V3_ONLY],
    ['v3', ['The collections prefix', '`not` keeps earlier conditions']],
  ])('passes on %s, and is left as it was', async (catalog, otherVersion) => {
    const { sandbox, args } = await openStore({ catalog })
    const before = sandbox.catalog.products()
    const { code, failed, skipped, remarks, output } = await run([...args, ...URLS, ...LOCALE])

    expect({ code, failed, skipped }).toEqual({
      code: 0,
      failed: [],
      skipped: ['Return from checkout', ...otherVersion],
    })
    expect(remarks['A language header translates']).toBe('"Stoneware Mug" became "Tasse en grès"')
    expect(remarks['A currency header converts']).toMatch(/^18(\.00)? USD became 16\.20? EUR$/)
    expect(remarks['Catalog version']).toBe(catalog.toUpperCase())
    expect(output).toContain(`Pass: ${38 - skipped.length}. Fail: 0. Skip: ${skipped.length}.`)
    expect(sandbox.requests.some(({ path }) => path.endsWith('/add-line-items'))).toBe(true)
    expect(sandbox.catalog.products()).toEqual(before)
    expect([sandbox.shop.carts(), sandbox.shop.orders(), sandbox.mailbox]).toEqual([[], [], []])
  })

  it.each(['v1', 'v3'])('finds %s where visitors may not ask', async (catalog) => {
    const { args } = await openStore({ catalog, visitorsReadCatalogVersion: false })
    const { code, remarks } = await run(args)
    expect(code).toBe(0)
    expect(remarks['Catalog version']).toMatch(`${catalog.toUpperCase()}, found by a read`)
  })

  it('passes once Cart V1 is gone, and notices rotating tokens', async () => {
    const { args } = await openStore({ cartV1: false, rotateRefreshTokens: true })
    const { code, skipped, remarks } = await run(args)
    expect(code).toBe(0)
    expect(skipped).toEqual(
      expect.arrayContaining([...OPTIONAL, 'A field mask in a V1 cart update']),
    )
    expect(remarks['Token renewal']).toBe('the refresh token rotates')
  })

  it.each([
    ['v1', 'linen-shirt'],
    ['v1', 'wool-socks'],
    ['v3', 'wool-socks'],
    ['v3', 'leather-notebook'],
  ])('fills in the choices on %s when only %s is in stock', async (catalog, slug) => {
    const { sandbox, args } = await openStore({ catalog })
    const all = sandbox.catalog.products()
    for (const product of all.filter((each) => each.slug !== slug)) {
      sandbox.catalog.setStock(product.id, 0)
    }
    const { code, remarks } = await run(args)
    expect(code).toBe(0)
    expect(remarks['Cart add']).toBe(`1 of "${all.find((each) => each.slug === slug).name}"`)
  })

  it('prints no token and no session URL', async () => {
    const { args } = await openStore()
    const secrets = []
    const realFetch = fetch
    const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
      if (url.endsWith('/auth/resend')) {
        return Response.json({ message: `Unknown: ${secrets.slice(0, 2)}` }, { status: 404 })
      }
      const response = await realFetch(url, init)
      const body = await response.clone().json()
      const session = body.redirectSession && new URL(body.redirectSession.fullUrl)
      const found = [
        body.access_token,
        body.refresh_token,
        session?.href.replace(session.origin, ''),
      ]
      secrets.push(...found.filter(Boolean))
      return response
    })
    onTestFinished(() => spy.mockRestore())

    const { output } = await run([...args, ...URLS])
    expect(output).toContain('Unknown: [redacted],[redacted]')
    expect(secrets.length).toBeGreaterThan(6)
    expect(secrets.filter((secret) => output.includes(secret))).toEqual([])
  })
})

describe('a store that is not ready', () => {
  it('says to publish the site, and deletes the cart', async () => {
    const { sandbox, args } = await openStore({ published: false })
    const { code, failed, skipped, remarks } = await run(args)
    expect({ code, failed }).toEqual({ code: 1, failed: ['Checkout URL'] })
    expect(remarks['Checkout URL']).toContain('Publish the Wix site first')
    expect(skipped).toContain("A V2 cart's id works as checkoutId")
    expect(sandbox.shop.carts()).toEqual([])
  })

  it('stops after one request with a wrong client id', async () => {
    const { sandbox, args } = await openStore()
    const { code, passed, failed } = await run([SOME_ID, ...args.slice(1), ...URLS])
    expect({ code, passed, failed }).toEqual({ code: 1, passed: [], failed: ['Visitor token'] })
    expect(sandbox.requests).toHaveLength(1)
  })

  it('fails a login URL that the OAuth app does not allow', async () => {
    const { args } = await openStore({ redirectUris: [], redirectDomains: [] })
    expect((await run([...args, ...URLS])).failed).toEqual(['Login URL'])
  })

  it('asks for a product in an empty store', async () => {
    const { args } = await openStore({ productCount: 0 })
    const { failed, remarks } = await run(args)
    expect(failed).toEqual(['Products'])
    expect(remarks['Cart deleted']).toBe('no cart was made')
  })

  it('deletes the cart after an add whose answer was lost', async () => {
    const { sandbox, args } = await openStore()
    sandbox.faults.add({ path: '/add-line-items', after: true, status: 400 })
    expect((await run(args)).failed).toEqual(['Cart add'])
    expect(sandbox.shop.carts()).toEqual([])
  })

  it("keeps the store's text on one plain line", async () => {
    const { sandbox, args } = await openStore()
    sandbox.faults.add({ path: '/version', status: 400, body: { message: 'a\n\u001b[2Jb' } })
    expect((await run(args)).remarks['Catalog version']).toMatch(/^a \[2Jb/)
  })
})

describe('a platform that differs from the sandbox', () => {
  const gone = { status: 404, body: '<h1>Not found</h1>' }
  const answer = (body) => ({ status: 200, body })
  const token = (skip) => ({ path: '/oauth2/token', skip })
  const cart = (method, skip) => ({ method, path: /v2\/carts\/current$/, skip })
  const products = (skip) => ({ path: '/query-platformized', skip })

  it.each([
    ['Token renewal', { ...token(1), status: 400 }],
    [
      'Catalog version',
      { path: '/version', ...answer({ catalogVersion: 'STORES_NOT_INSTALLED' }) },
    ],
    ['Cart removal', { path: '/remove-line-items', status: 400 }],
    ['POSTed queries', { ...products(1), ...answer({}) }],
    ['The collections prefix', { path: '/stores-reader/v2/collections', ...gone }],
    ['A filter on every categories query', { path: '/categories/query', ...answer({}) }, 'v3'],
    [
      'No repeated path parameters',
      { method: 'GET', path: /v1\/products\/[\w-]+$/, skip: 1, ...gone },
    ],
    ['Escaped paths', { path: /%3F$/, ...answer({ product: { id: 'a', slug: 'a', name: 'A' } }) }],
    ['`not` keeps earlier conditions', { ...products(2), ...answer({}) }],
    ['A field mask in a V1 cart update', { method: 'PATCH', ...answer({ cart: {} }) }],
    ["A V2 cart's id works as checkoutId", { path: '/redirect-session', status: 400 }],
    ['A dead refresh token gets a 4xx', { ...token(3), status: 500, times: 3 }],
    ['A dead refresh token gets a 4xx', { ...token(3), ...answer({ access_token: 'any' }) }],
    ['The second-factor route exists', { path: '/EMAIL/verify', ...gone }],
    ['The resend route exists', { path: '/auth/resend', ...gone }],
    ['The login callback route exists', { path: '/v1/callback', ...gone }],
    ['Cart deleted', { ...cart('DELETE'), ...answer({}) }],
  ])('fails "%s"', async (name, fault, catalog = 'v1') => {
    const { sandbox, args } = await openStore({ catalog })
    sandbox.faults.add(fault)
    const { code, failed } = await run(args)
    expect({ code, failed: failed.filter((each) => each !== 'Checkout URL') }).toEqual({
      code: 1,
      failed: [name],
    })
  })

  it.each([{ status: 400 }, answer({ cart: {} })])('fails a missing cart of %j', async (fault) => {
    const { sandbox, args } = await openStore()
    const onLine = (line) =>
      line.includes('works as checkoutId') && sandbox.faults.add({ ...cart('GET'), ...fault })
    expect((await run(args, { onLine })).failed).toEqual(['A missing V2 cart answers 404'])
  })

  it('claims nothing from answers that prove nothing', async () => {
    const { sandbox, args } = await openStore()
    const redirectSession = { fullUrl: 'https://shop.example/checkout' }
    sandbox.faults.add({ path: '/redirect-session', times: 2, ...answer({ redirectSession }) })
    sandbox.faults.add({ path: '/auth/resend', status: 403 })
    const { code, skipped } = await run(args)
    expect(code).toBe(0)
    expect(skipped).toEqual(
      expect.arrayContaining(["A V2 cart's id works as checkoutId", 'The resend route exists']),
    )
  })
})

describe('a platform that behaves otherwise', () => {
  const BY_ID = /v2\/carts\/[\da-f-]{36}/
  const forbidden = { status: 403, body: { message: 'Forbidden', details: {} } }

  /** Puts `change` between the command and the sandbox. It gets the request and a way to send it. */
  function intercept(change) {
    const realFetch = fetch
    const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
      const request = { ...init, url, headers: new Headers(init.headers) }
      const send = () => realFetch(request.url, request)
      return (await change(request, send)) ?? send()
    })
    onTestFinished(() => spy.mockRestore())
  }
  const rewriting = (path, edit) => async (request, send) => {
    if (!request.url.includes(path) || request.method === 'OPTIONS') return undefined
    const response = await send()
    const body = await response.json()
    if (response.ok) edit(body, request)
    return Response.json(body, { status: response.status })
  }
  const ignoringHeader = (name) => (request) => {
    if (request.url.includes('/carts/')) request.headers.delete(name)
  }
  const ignoringTerm = (text) => (request) => {
    const body = request.url.endsWith('/products/search') && JSON.parse(request.body ?? '{}')
    const filter = body?.search?.filter
    if (!filter?.$and) return
    filter.$and = filter.$and.filter((term) => !JSON.stringify(term).includes(text))
    request.body = JSON.stringify(body)
  }
  const withoutCounts = (name) =>
    rewriting('/products/search', ({ aggregationData: data }) => {
      if (data) data.results = data.results.filter((result) => result.name !== name)
    })
  const preflight =
    (origin, names, status = 204, path = '') =>
    (request) => {
      const headers = {
        'access-control-allow-origin': origin,
        'access-control-allow-headers': names,
      }
      const applies = request.method === 'OPTIONS' && request.url.includes(path)
      return applies ? new Response(null, { status, headers }) : undefined
    }
  /** Makes `createCart` add to the current cart. */
  const oneCart = (request) => {
    request.url = request.url.replace(/v2\/carts$/, '$&/current/add-line-items')
  }

  it.each([
    [
      'V3 counts products',
      'count is 3',
      rewriting('/count', (body) => Object.assign(body, { count: 3 })),
    ],
    ['V3 gives facets', 'Color', withoutCounts('choices')],
    ['V3 gives facets', 'The brand', withoutCounts('brands')],
    ['V3 filters by stock', 'sold out but listed', ignoringTerm('availabilityStatus')],
    ['V3 filters by choices', '24 match', ignoringTerm('choiceId')],
    [
      'V3 price bounds follow a currency',
      'not found by that price',
      // Reads the bounds in euros.
      (request) => {
        request.body &&=
          request.body.replace?.(/(?<="\$[gl]te":")[\d.]+/g, (it) => (it / 0.9).toFixed(2)) ??
          request.body
      },
    ],
    ['CORS allows the locale headers', 'allow x-wix-currency', preflight('*', 'X-Wix-Linguist, a')],
    [
      'CORS allows the locale headers',
      'allow x-wix-linguist or',
      preflight('*', '', 204, '/carts/'),
    ],
    [
      'CORS allows the locale headers',
      'allow https://shop.example',
      preflight('https://a.example', '*'),
    ],
    ['CORS allows the locale headers', 'got 403', preflight('*', '*', 403)],
    [
      'A write raises the revision by one',
      'Two writes gave',
      rewriting(
        '/v2/carts/',
        ({ cart }) => cart && Object.assign(cart, { revision: `${cart.revision * 2}` }),
      ),
    ],
    [
      'A write raises the revision by one',
      'none, none, none',
      rewriting('/v2/carts/', ({ cart }) => delete cart?.revision),
    ],
    ['A cart follows the language', 'language is en', ignoringHeader('x-wix-linguist')],
    ['A cart follows the currency', 'stays in USD', ignoringHeader('x-wix-currency')],
    [
      'A cart follows the currency',
      'without being converted',
      rewriting('/refresh', ({ cart }) => delete cart.subtotal.convertedAmount),
    ],
    ['createCart spares the current cart', 'became the current', oneCart],
  ])('fails "%s" with "%s", and leaves no cart', async (name, remark, change) => {
    const { sandbox, args } = await openStore({ catalog: 'v3' })
    intercept(change)
    const { code, failed, remarks } = await run([...args, ...URLS, ...LOCALE])
    expect({ code, failed }).toEqual({ code: 1, failed: [name] })
    expect(remarks[name]).toContain(remark)
    expect(sandbox.shop.carts()).toEqual([])
  })

  it.each([
    ['/products/count', ['V3 counts products', 'V3 gives facets']],
    ['/customizations/query', ['V3 gives facets']],
    ['/calculate-totals', ['Shoppers may list delivery methods']],
  ])('fails where visitors may not call %s', async (path, names) => {
    const { sandbox, args } = await openStore({ catalog: 'v3' })
    sandbox.faults.add({ path, times: Infinity, ...forbidden })
    expect((await run(args)).failed).toEqual(names)
  })

  it('tells when the cart store had to fall back on the current cart', async () => {
    const { sandbox, args } = await openStore()
    sandbox.faults.add({ method: 'POST', path: BY_ID, times: Infinity, ...forbidden })
    const { failed, remarks } = await run(args)
    expect(failed).toEqual(['Lines are edited by cart id'])
    expect(remarks['Cart removal']).toContain('after a 403')
    expect(sandbox.shop.carts()).toEqual([])
  })

  it('deletes both carts when the new one takes the place of the current one', async () => {
    const { sandbox, args } = await openStore()
    let made: string | undefined
    intercept(async (request, send) => {
      if (made) request.url = request.url.replace('/current', `/${made}`)
      if (!request.url.endsWith('/v2/carts')) return undefined
      const response = await send()
      made = (await response.clone().json()).cart.id
      return response
    })
    expect((await run(args)).failed).toEqual(['createCart spares the current cart'])
    expect(sandbox.shop.carts()).toEqual([])
  })

  it.each([
    ['skipped', forbidden],
    ['failed', { status: 200, body: {} }],
  ])('names a cart that stays as %s, and deletes the other', async (verdict, fault) => {
    const { sandbox, args } = await openStore()
    sandbox.faults.add({ method: 'DELETE', path: BY_ID, ...fault })
    const result = await run(args)
    const [left, ...others] = sandbox.shop.carts()
    expect(others).toEqual([])
    expect(result[verdict]).toContain('Cart deleted')
    expect(result.remarks['Cart deleted']).toContain(left.id)
  })

  it("proves nothing with the store's own language and currency", async () => {
    const { args } = await openStore()
    const { code, skipped } = await run([...args, '--language', 'en-US', '--currency', 'usd'])
    expect(code).toBe(0)
    expect(skipped).toEqual(
      expect.arrayContaining(['A cart follows the language', 'A cart follows the currency']),
    )
  })
})

describe('arguments', () => {
  it.each([
    [['IST.secret-key'], 'It is no API key'],
    [[SOME_ID, 'IST.secret-key'], 'Give one client id'],
    [[SOME_ID, '--return-url', '/thanks'], '--return-url must be a whole URL'],
    [[SOME_ID, '--api-key=IST.secret-key'], 'need --writes'],
  ])('refuses %j, and sends nothing', async (wrong, problem) => {
    const { sandbox, args } = await openStore()
    const { code, output } = await run([...args.slice(1), ...wrong])
    expect(code).toBe(2)
    expect(output).toContain(problem)
    expect(output).not.toContain('secret-key')
    expect(sandbox.requests).toEqual([])
  })

  it.each(['', 'localhost:4010', 'http://me:secret@127.0.0.1'])(
    'refuses the base URL %j',
    (url) => {
      expect(() => checkTarget([SOME_ID], { baseUrl: url })).toThrow(/^--base-url must be/)
    },
  )

  it('prints the checks as JSON', async () => {
    const { args } = await openStore()
    const { stdout } = await handcart(['doctor', ...args, '--json'])
    expect(JSON.parse(stdout)).toMatchObject({
      fail: 0,
      checks: expect.arrayContaining([{ name: 'Catalog version', verdict: 'pass', remark: 'V1' }]),
    })
  })
})

it('has no default target, and explains itself', async () => {
  expect(await run([])).toMatchObject({
    code: 2,
    output: expect.stringMatching(/Give the client id/),
  })
  expect((await run(['--help'])).output).toMatch(/^Usage: handcart doctor \[client-id\]/)
})

describe('as a process', () => {
  it('deletes the cart after Ctrl-C', async () => {
    const { sandbox, args } = await openStore()
    const { child, ended } = spawnDoctor(args)
    sandbox.configure({
      latency({ path }) {
        if (path.endsWith('/add-line-items')) child.kill('SIGINT')
        return 0
      },
    })
    const { code, stdout } = await ended
    expect(code).toBe(130)
    expect(stdout).toMatch(/PASS +Cart add.*SKIP +Cart removal +interrupted.*PASS +Cart deleted/s)
    expect(sandbox.shop.carts()).toEqual([])
  })
})

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { handcart, openStore as openSandbox } from '../../test/run'
import { checkTarget } from '../doctor/target'

const root = new URL('../../../..', import.meta.url)
const SOME_ID = '1b2c3d4e-0000-4000-8000-123456789abc'
const OPTIONAL = ['Return from checkout', 'Login URL']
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

/** Runs what `pnpm smoke` runs. */
function spawnSmoke(args) {
  const { scripts } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'))
  const [, ...command] = scripts.smoke.split(' ')
  const child = spawn(process.execPath, [...command, ...args], { cwd: root })
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [code]]) => ({ code, stdout, stderr }),
  )
  return { child, ended }
}

describe('a working store', () => {
  it.each([
    ['v1', ['A filter on every categories query']],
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
    expect(output).toContain(`Pass: ${26 - skipped.length}. Fail: 0. Skip: ${skipped.length}.`)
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

describe('arguments', () => {
  it.each([
    [['IST.secret-key'], 'It is no API key'],
    [[SOME_ID, 'IST.secret-key'], 'Give one client id'],
    [[SOME_ID, '--return-url', '/thanks'], '--return-url must be a whole URL'],
    [[SOME_ID, '--api-key=IST.secret-key'], "unknown option '--api-key'"],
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

describe('pnpm smoke', () => {
  it('has no default target', async () => {
    const { code, stdout, stderr } = await spawnSmoke([]).ended
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
    expect(stderr).toMatch(/^Give the client id/)
  })

  it('explains itself', async () => {
    const { code, stdout } = await spawnSmoke(['--help']).ended
    expect(code).toBe(0)
    expect(stdout).toMatch(/^Usage: handcart doctor <client-id>/)
  })

  it('exits with 0 or 1, and takes the separator that npm needs', async () => {
    const { sandbox, args } = await openStore()
    expect((await spawnSmoke(['--', ...args]).ended).code).toBe(0)
    sandbox.configure({ published: false })
    expect((await spawnSmoke(args).ended).code).toBe(1)
  })

  it('deletes the cart after Ctrl-C', async () => {
    const { sandbox, args } = await openStore()
    const { child, ended } = spawnSmoke(args)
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

import { describe, expect, it } from 'vitest'
import { FROM_SOURCE, openSite, run, start } from '../test/run'

const UPDATE = { method: 'PATCH', path: /v1\/products\/[\w-]+$/ }
// One variant of the sandbox's bowl has a markdown of its own, which V1's API cannot write.
const productsOf = (sandbox) =>
  sandbox.catalog.products().filter(({ slug }) => slug !== 'enamel-bowl')
const pricesOf = (sandbox) =>
  productsOf(sandbox).map(({ price, variants }) =>
    Math.min(...variants.map((each) => each.price ?? price)),
  )
const raised = (prices) => prices.map((price) => expect.closeTo(price + 1))
const raiseAll = ['reprice', 'all-products', '--amount', '1']

describe('with no settings', () => {
  it.each(['v1', 'v3'])('creates, lists and reprices in a %s sandbox', async (catalog) => {
    const { status, rows, stderr } = await run(
      catalog === 'v3' ? [] : ['--sandbox-catalog', catalog],
      {},
      catalog === 'v3' ? FROM_SOURCE : undefined,
    )
    expect(stderr).toContain(`a temporary sandbox, Catalog ${catalog.toUpperCase()}`)
    expect(
      rows
        .slice(-2)
        .map((row) => row.slice(1, 3))
        .sort(),
    ).toEqual([
      ['Beach Towel', '$26.10'],
      ['Sun Hat', '$16.65'],
    ])
    expect(status).toBe(0)
  })

  it('prints help', async () => {
    const { status, stdout } = await run(['reprice', '--help'])
    expect(stdout).toContain('--dry-run')
    expect(status).toBe(0)
  })

  it('exits with 2 on a bad flag', async () => {
    const { status, stderr } = await run(['reprice', 'kitchen', '--percent', 'ten'])
    expect(stderr).toMatch(/^Error: --percent must be a whole number.*"ten"\nRun with --help.*\n$/)
    expect(status).toBe(2)
  })

  it.each(['v1', 'v3'])('lists several pages of a %s collection', async (catalog) => {
    const options = ['--sandbox-catalog', catalog, '--sandbox-products', '230']
    const { status, rows } = await run(['list', 'all-products', ...options])
    expect(new Set(rows.map(([id]) => id)).size).toBe(230)
    expect(rows.map((row) => row.slice(1))).toContainEqual(['Stoneware Mug', '$18.00', 'IN_STOCK'])
    expect(status).toBe(0)
  })
})

describe('on a site', () => {
  it.each(['v1', 'v3'])('creates variants with stock on %s, once', async (catalog) => {
    const { sandbox, env } = await openSite({ catalog })
    const options = ['--option', 'Size=S,M', '--option', 'Color=Red,Blue', '--stock', '7']
    const args = ['create', 'Summer', '--product', 'Sun\u001b Hat=18.50', ...options]
    const before = sandbox.catalog.products().length

    expect((await run([...args, '--dry-run'], env)).stderr).toContain('1 product, 4 variants each')
    expect(sandbox.catalog.products()).toHaveLength(before)

    expect((await run(args, env)).status).toBe(0)
    const hat = sandbox.catalog.products().at(-1)
    expect(hat.variants.map(({ quantity }) => quantity)).toEqual([7, 7, 7, 7])
    expect((await run(['list', 'summer'], env)).rows).toEqual([
      [hat.id, 'Sun  Hat', '$18.50', 'IN_STOCK'],
    ])

    expect(await run(args, env)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('exists'),
    })
    expect(sandbox.catalog.products()).toHaveLength(before + 1)
  })

  it('says what it created beside a failure, and finishes on a second run', async () => {
    const { sandbox, env } = await openSite({ catalog: 'v1' })
    sandbox.faults.add({ path: /v1\/products$/, method: 'POST', skip: 1, status: 400 })
    const args = ['create', 'Summer', '--product', 'Hat=1', '--product', 'Towel=2']
    const { status, rows, stderr } = await run(args, env)
    expect(stderr).toContain('with 1 of 2 products')
    expect(rows).toEqual([[sandbox.catalog.products().at(-1).id, 'Hat']])
    expect(status).toBe(1)
    expect((await run(args, env)).stderr).toContain('with 2 of 2 products')
  })

  it('sets the prices that its dry run showed, in that collection only', async () => {
    const { sandbox, env } = await openSite({ productCount: 230 })
    const args = ['reprice', 'kitchen', '--percent', '-15']
    const [before, prices] = [productsOf(sandbox), pricesOf(sandbox)]
    const { rows } = await run([...args, '--dry-run'], env)
    expect(productsOf(sandbox)).toEqual(before)

    const { status, stderr } = await run(args, env)
    const shown = new Map(rows.map(([id, , , price]) => [id, +price]))
    expect(shown.size).toBeGreaterThan(1)
    expect(pricesOf(sandbox)).toEqual(before.map(({ id }, index) => shown.get(id) ?? prices[index]))
    expect(stderr).toContain(`#] ${shown.size}/${shown.size}`)
    expect(status).toBe(0)
  })

  it('exits with 1 and names the products whose price would fall below zero', async () => {
    const { env } = await openSite()
    const args = ['reprice', 'kitchen', '--amount', '-19']
    const { status, stderr } = await run(args, env)
    expect(stderr).toMatch(/^Stoneware Mug: /m)
    expect(status).toBe(1)
    expect((await run([...args, '--dry-run'], env)).stderr).toContain('would fall below zero')
  })

  it('finishes a stopped run with the --only that it printed', async () => {
    const { sandbox, env } = await openSite({ catalog: 'v1', productCount: 40 })
    const before = pricesOf(sandbox)
    sandbox.faults.add({ ...UPDATE, skip: 1, status: 500, after: true })
    sandbox.faults.add({ ...UPDATE, skip: 10, status: 403 })

    const stopped = await run(raiseAll, env)
    expect(stopped.status).toBe(1)
    const [, ids] = stopped.stderr.match(/--only (\S+)/)
    expect((await run([...raiseAll, '--only', ids], env)).status).toBe(0)
    expect(pricesOf(sandbox)).toEqual(raised(before))
  })

  it('prints its summary after Ctrl-C', async () => {
    const { sandbox, env } = await openSite({ catalog: 'v1' })
    const { child, finished } = start(raiseAll, env)
    sandbox.configure({
      latency: ({ method }) => (method === 'PATCH' && child.kill('SIGINT') ? 100 : 0),
    })
    const { status, stderr } = await finished
    expect(stderr).toMatch(/Repriced [1-9] of \d+ products: [1-9]\d* unchanged, 0 unknown/)
    expect(status).toBe(130)
  })

  it('offers the slugs that exist', async () => {
    const { env } = await openSite()
    const { status, stderr } = await run(['list', 'kitchn'], env)
    expect(stderr).toMatch(/No collection has the slug "kitchn".*kitchen/)
    expect(status).toBe(1)
  })

  it('points at the key when it is refused, without printing it', async () => {
    const { env } = await openSite()
    const { status, stderr } = await run(['list'], { ...env, WIX_API_KEY: 'mistyped-key' })
    expect(stderr).toContain('Check WIX_API_KEY')
    expect(stderr).not.toContain('mistyped-key')
    expect(status).toBe(1)
  })

  it('changes nothing when npm has kept --dry-run for itself', async () => {
    const { sandbox, env } = await openSite()
    const { status, stderr } = await run(raiseAll, { ...env, npm_config_dry_run: 'true' })
    expect(stderr).toContain('Put it after the "--"')
    expect(status).toBe(2)
    expect(sandbox.requests).toEqual([])
  })

  it('keeps the demo off it', async () => {
    const { sandbox, env } = await openSite()
    expect((await run([], env)).status).toBe(2)
    expect(sandbox.requests).toEqual([])
  })
})

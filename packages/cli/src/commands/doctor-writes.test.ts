import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { handcart, openStore } from '../../test/run'
import { PATIENCE } from '../doctor/writes/patience'

vi.mock('../doctor/writes/patience', () => ({
  PATIENCE: { betweenReads: 10, assumedLag: 15_000, lag: 5000, picture: 1500, cleanup: 1500 },
}))

const CLEANUP = ['Product deleted', 'Brand deleted', 'Option deleted', 'Pictures deleted']

/** A V3 store whose clock jumps with each request, so that reads lag without a real wait. */
async function open(options = {}) {
  const { sandbox, env, run } = await openStore({ catalog: 'v3', readLag: undefined, ...options })
  let onRequest = (_request) => {}
  sandbox.configure({
    latency(request) {
      sandbox.clock.advance(250)
      onRequest(request)
      return 0
    },
  })
  const merchant = async (path, body) => {
    const headers = { authorization: sandbox.apiKey, 'wix-site-id': sandbox.siteId }
    const init = { method: 'POST', headers, body: JSON.stringify(body) }
    return (await sandbox.fetch(`https://wix.example${path}`, init)).json()
  }
  /** All that the store holds. A picture that a product was given by URL is a file too. */
  const contents = async () => ({
    products: sandbox.catalog.products(),
    brands: (await merchant('/stores/v3/brands/query', {})).brands,
    options: (await merchant('/stores/v3/customizations/query', {})).customizations,
    files: (await merchant('/site-media/v1/files/search', {})).files,
  })
  const before = await contents()

  async function doctor(more = {}, flags = ['--yes']) {
    const { code, stdout } = await run(['doctor', '--writes', '--json', ...flags], more)
    const { checks } = JSON.parse(stdout)
    const named = (wanted) => checks.filter(({ verdict }) => verdict === wanted).map((c) => c.name)
    const remarks = Object.fromEntries(checks.map(({ name, remark }) => [name, remark]))
    return { code, stdout, remarks, failed: named('fail'), skipped: named('skip') }
  }
  return {
    ...{ sandbox, env, run, doctor },
    beforeEachRequest(listener) {
      onRequest = listener
    },
    async expectUntouched() {
      sandbox.faults.clear()
      expect(await contents()).toEqual(before)
    },
  }
}

describe('on a working store', () => {
  it('reports each quirk, never shows the product, and leaves nothing', async () => {
    const { sandbox, doctor, expectUntouched, beforeEachRequest } = await open()
    const visibility = new Set()
    beforeEachRequest(() => visibility.add(sandbox.catalog.products()[24]?.visible))
    const { code, failed, skipped, remarks } = await doctor()
    expect({ code, failed, skipped }).toEqual({ code: 0, failed: [], skipped: [] })
    expect(remarks).toMatchObject({
      'Reads catch up': expect.stringMatching(/by its id after [\d.]+ s, and in a list after/),
      "A description's HTML": expect.stringMatching(/^rewritten to .*font-weight: 700/),
      'Stock after a bulk create': expect.stringContaining('got no stock'),
      'A cost that an update leaves out': expect.stringContaining('erased'),
      "A picture's display name is kept": expect.stringContaining('imported'),
      "Choices' links to pictures": expect.stringContaining('clears them'),
      ...Object.fromEntries(CLEANUP.map((name) => [name, 'deleted'])),
    })
    expect(visibility).toEqual(new Set([undefined, false]))
    await expectUntouched()
  })

  it('reports their absence', async () => {
    const { doctor, expectUntouched } = await open({ quirks: false, importsPictureUrls: true })
    const { code, remarks } = await doctor()
    expect([code, remarks]).toMatchObject([
      0,
      {
        'Reads catch up': 'found by its id at once, and in a list at once',
        "A description's HTML": 'kept as it was sent',
        'Stock after a bulk create': 'the product got its stock',
        "Choices' links to pictures": 'a gallery write keeps them',
      },
    ])
    await expectUntouched()
  })

  it('tells lists that lag from gets, and a kept URL from an import', async () => {
    const { doctor, expectUntouched } = await open({ getsLag: false, importsPictureUrls: false })
    const { code, remarks, skipped } = await doctor()
    expect([code, skipped]).toEqual([0, ["Choices' links to pictures"]])
    expect(remarks['Reads catch up']).toMatch(/by its id at once, and in a list after/)
    expect(remarks["A picture's display name is kept"]).toContain('stays at its URL')
    await expectUntouched()
  })

  it.each([true, false])('checks a V1 store that keeps the tag: %s', async (keeps) => {
    const { doctor, expectUntouched } = await open({ catalog: 'v1', keepsDisabledSeoTags: keeps })
    const { failed, remarks } = await doctor()
    expect(failed).toEqual(keeps ? [] : ['A disabled SEO tag is kept'])
    expect(remarks).toMatchObject({
      'A brand can be cleared': 'Catalog V3 only',
      'Product deleted': 'deleted',
    })
    await expectUntouched()
  })

  it("runs the visitor's checks too when it is given a client id", async () => {
    const { sandbox, doctor } = await open({ catalog: 'v1' })
    const { remarks } = await doctor({}, ['--yes', sandbox.clientId])
    expect(remarks).toMatchObject({ 'Catalog version': 'V1', 'Product deleted': 'deleted' })
  })
})

describe('on a store that breaks an assumption', () => {
  it.each([
    ['keepsDisabledSeoTags', 'A disabled SEO tag is kept'],
    ['keepsDisplayNames', "A picture's display name is kept"],
    ['emptyLabelClears', 'A brand can be cleared'],
  ])('fails one check without %s', async (option, check) => {
    const { doctor, expectUntouched } = await open({ [option]: false })
    expect(await doctor()).toMatchObject({ code: 1, failed: [check] })
    await expectUntouched()
  })

  it.each([
    ['assumedLag', 1000, 'The manager allows'],
    ['lag', 3_600_000, 'was not found'],
  ])('fails when reads lag past %s', async (limit, readLag, remark) => {
    const patience = { ...PATIENCE }
    onTestFinished(() => void Object.assign(PATIENCE, patience))
    PATIENCE[limit] = 1
    const { doctor, expectUntouched } = await open({ catalog: 'v1', readLag })
    const { failed, remarks } = await doctor()
    expect([failed, remarks['Reads catch up']]).toEqual([
      ['Reads catch up'],
      expect.stringContaining(remark),
    ])
    await expectUntouched()
  })

  it('skips the pictures if the key may not upload', async () => {
    const { sandbox, doctor, expectUntouched } = await open()
    sandbox.faults.add({ path: 'generate-upload-url', status: 403 })
    const { code, remarks } = await doctor()
    expect([code, remarks["A picture's display name is kept"]]).toEqual([
      0,
      expect.stringContaining('may not manage the media library'),
    ])
    await expectUntouched()
  })
})

describe('the cleanup', () => {
  it.each([
    ['the create', 'POST', '/create', 1],
    ['the upload', 'PUT', '/upload/', 1],
    ["the picture's import", 'PATCH', '/products/', 3],
    ["the option's write", 'PATCH', '/products/', 4],
  ])('leaves nothing after Ctrl-C during %s', async (_step, method, path, nth) => {
    const { doctor, expectUntouched, beforeEachRequest } = await open()
    const interruption = new AbortController()
    let seen = 0
    beforeEachRequest((request) => {
      if (request.method === method && request.path.includes(path) && ++seen === nth) {
        interruption.abort()
      }
    })
    const { code, failed, skipped } = await doctor({ signal: interruption.signal })
    expect([code, failed]).toEqual([130, []])
    expect(skipped).toContain("Choices' links to pictures")
    await expectUntouched()
  })

  it.each([
    ['the create', { path: '/create' }],
    ['a V1 create', { path: '/stores/v1/products' }, { catalog: 'v1', readLag: 1000 }],
    ['the upload', { path: '/upload/' }],
    ["the picture's write", { method: 'PATCH', skip: 2 }],
    ["the option's write", { method: 'PATCH', skip: 3 }],
    ['a deletion', { method: 'DELETE' }],
  ])('leaves nothing when the answer to %s is lost', async (_step, fault, options?) => {
    const { sandbox, doctor, expectUntouched } = await open(options)
    sandbox.faults.add({ ...fault, after: true })
    const { failed } = await doctor()
    expect(sandbox.requests.filter(({ status }) => status === 0)).toHaveLength(1)
    expect(failed.filter((name) => CLEANUP.includes(name))).toEqual([])
    await expectUntouched()
  })

  it('names what it could not delete, and no secret', async () => {
    const { sandbox, doctor } = await open({ catalog: 'v1' })
    const body = { message: `No, ${sandbox.apiKey} of ${sandbox.siteId}`, details: {} }
    sandbox.faults.add({ method: 'DELETE', status: 400, body, times: Number.POSITIVE_INFINITY })
    const { code, remarks, stdout } = await doctor()
    const { name } = sandbox.catalog.products()[24]
    expect([code, remarks['Product deleted']]).toEqual([1, expect.stringContaining(`"${name}"`)])
    expect(stdout).toContain('No, [redacted] of [redacted]')
  })
})

describe('before it writes', () => {
  it.each([
    ['n\n', 1],
    ['', 2],
  ])('sends nothing after the answer %j', async (input, code) => {
    const { sandbox, run } = await open({ catalog: 'v1' })
    sandbox.clearRequests()
    expect(await run(['doctor', '--writes'], { input })).toMatchObject({ code, stdout: '' })
    expect(sandbox.requests).toEqual([])
  })

  it('goes on after a yes, and stops at a key that is refused', async () => {
    const { doctor, expectUntouched } = await open()
    const { failed, remarks } = await doctor({ input: 'y\n' }, ['--api-key', 'IST.wrong'])
    expect([failed, remarks['Product deleted']]).toEqual([['API key'], 'none was made'])
    await expectUntouched()
  })

  it.each([
    [['--writes'], 'WIX_API_KEY'],
    [['--yes'], 'need --writes'],
    [['--writes', '--language', 'fr'], 'need a client id'],
  ])('refuses %j', async (flags, cause) => {
    expect(await handcart(['doctor', ...flags])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    })
  })
})

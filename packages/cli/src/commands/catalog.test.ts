import { readdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { createCartStore, createCatalog, selectVariant } from '@handcart/core/storefront'
import { parse } from 'csv-parse/sync'
import { describe, expect, it } from 'vitest'
import { V1_FILE, V3_FILE } from '../../test/files'
import { fileWith, handcart, inFolder, openStore } from '../../test/run'

const emptyStore = (catalog = 'v3') => openStore({ catalog, productCount: 0 })
const importing = (text, ...flags) => ['catalog', 'import', fileWith(text), ...flags]
const names = ({ catalog }) =>
  catalog
    .products()
    .map(({ name }) => name)
    .sort()
const imported = async (store, text, ...flags) =>
  JSON.parse((await store.run(importing(text, '--json', '--yes', ...flags))).stdout)

async function buy(sandbox, slug, choices) {
  const client = createClient({
    auth: oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() }),
    fetch: sandbox.fetch,
  })
  const product = await createCatalog(client).getProduct({ slug })
  const cart = createCartStore(client)
  await cart.add({ ...selectVariant(product, choices).cartItem, quantity: 2 })
  await sandbox.shop.completeCheckout((await cart.checkout()).url)
  return sandbox.shop.orders()[0].lineItems[0]
}

describe.each(['v1', 'v3'])('a Catalog %s store', (catalog) => {
  it.each([
    ['V1', V1_FILE, { Size: 'S', Color: 'Green' }],
    ['V3', V3_FILE, { Color: 'Green' }],
  ])('takes a %s file, once, and sells from it', async (_, text, choices) => {
    const store = await emptyStore(catalog)
    expect(await imported(store, text)).toMatchObject({
      created: ['kettle', 'apron', 'candle'],
      failed: [],
    })
    expect(await imported(store, text)).toMatchObject({
      unchanged: ['kettle', 'apron', 'candle'],
      changes: [],
    })
    const line = await buy(store.sandbox, 'apron', choices)
    expect([line.quantity, Number(line.price.amount), line.physicalProperties.sku]).toEqual([
      2,
      16.5,
      'AP-S',
    ])
  })

  it.each(['v1', 'v3'])('is not changed by its own export in the %s layout', async (layout) => {
    const store = await openStore({ catalog })
    const { stdout } = await store.run(['catalog', 'export', '--layout', layout])
    const result = await imported(store, stdout)
    expect(result).toMatchObject({ changes: [], failed: [], notes: [], created: [] })
    expect(result.unchanged).toHaveLength(store.sandbox.catalog.products().length)
  })

  it('takes a category by its name or its slug', async () => {
    const store = await emptyStore(catalog)
    const text = `handle,fieldType,name,price,categorySlugs
tea,PRODUCT,Tea,5,Loose Tea;Cups & Pots
pot,PRODUCT,Pot,9,loose-tea`
    expect(await imported(store, text)).toMatchObject({ created: ['tea', 'pot'], failed: [] })
    expect((await imported(store, text)).changes).toEqual([])
    const { stdout } = await store.run(['catalog', 'export', '--layout', 'v1'])
    expect(stdout.match(/Loose Tea|Cups & Pots/g)).toHaveLength(3)
  })

  it('sells a product that was imported hidden and then shown', async () => {
    const store = await emptyStore(catalog)
    await imported(store, 'handle,fieldType,name,price,visible\ncup,PRODUCT,Cup,5,false')
    await imported(store, 'handle,fieldType,visible\ncup,PRODUCT,true')
    expect((await buy(store.sandbox, 'cup', {})).quantity).toBe(2)
  })

  it('gives counts only to what is new, unless --no-keep-stock asks for all', async () => {
    const store = await emptyStore(catalog)
    await imported(store, V3_FILE)
    await buy(store.sandbox, 'apron', { Color: 'Green' })
    const stockChanges = async (text, ...flags) =>
      (await imported(store, text, ...flags)).changes
        .filter(({ field }) => field === 'stock')
        .map(({ from, to }) => [from, to])
    const more = `${V3_FILE.replace(':Blue', ':Blue;#ff0000:Red')}apron,VARIANT,,,,,,,,9,,,7,,,,,,Color,,Red`
    expect(await stockChanges(more)).toEqual([[undefined, 7]])
    expect(await stockChanges(more, '--no-keep-stock')).toEqual([[1, 3]])
  })

  it('exports no formula, and gets the same text back', async () => {
    const store = await emptyStore(catalog)
    const texts = ['=1+1', '+49 Cup', '-5% off', '@home', "'=quoted"]
    const rows = texts.map((text, index) => `p${index},PRODUCT,'${text},5`)
    await imported(store, ['handle,fieldType,name,price', ...rows].join('\n'))
    expect(names(store.sandbox)).toEqual(texts.toSorted())

    const { stdout } = await store.run(['catalog', 'export'])
    expect(
      parse(stdout, { bom: true })
        .flat()
        .filter((cell) => /^[=+\-@]/.test(cell)),
    ).toEqual([])
    expect((await imported(store, stdout)).unchanged).toHaveLength(texts.length)
  })

  it('gets back a SKU that a spreadsheet had mangled before it was stored', async () => {
    const products = [{ handle: 'cup', name: 'Cup', price: '5', sku: '6.85444E+11' }]
    const store = await openStore({ catalog, products })
    const { stdout } = await store.run(['catalog', 'export'])
    expect((await imported(store, stdout)).unchanged).toEqual(['cup'])
  })

  describe('given only some rows of a product in the V1 layout', () => {
    const HEADER =
      'handleId,fieldType,name,price,surcharge,sku,inventory,cost,productOptionName1,productOptionDescription1'
    const file = (...rows) => [HEADER, ...rows].join('\n')
    async function storeWithTee(surcharge = '5') {
      const store = await emptyStore(catalog)
      const rows = ['tee,Variant,,,,T-S,3,4,,S', `tee,Variant,,,${surcharge},T-L,4,6,,L`]
      await imported(store, file('tee,Product,Tee,10,,,,,Size,S;L', ...rows))
      return store
    }
    const changesOf = async (store, text) =>
      (await imported(store, text, '--no-keep-stock')).changes.map(({ variant, field, to }) => [
        variant?.Size,
        field,
        to,
      ])

    it('keeps the surcharge, cost and count of a variant without a row', async () => {
      const text = file('tee,Product,,10,,,InStock,4,Size,S;L', 'tee,Variant,,,,T-S,8,,,S')
      const store = await storeWithTee()
      expect(await changesOf(store, text)).toEqual([['S', 'stock', 8]])
      expect((await imported(store, text)).notes).toEqual([
        expect.stringMatching(/^Column inventory .* variants without a row keep/),
        expect.stringMatching(/^Column cost /),
      ])
    })

    it('keeps the surcharges when the file has no column for them', async () => {
      const text = `handleId,fieldType,price,inventory,productOptionName1,productOptionDescription1
tee,Product,10,,Size,S;L
tee,Variant,,3,,S
tee,Variant,,9,,L`
      expect(await changesOf(await storeWithTee(), text)).toEqual([['L', 'stock', 9]])
    })

    it("gives the variants neither the product's SKU and count nor a second Size", async () => {
      const text = file('tee,Product,Plain Tee,10,,TEE,7,,Size,S;L')
      expect(await changesOf(await storeWithTee(), text)).toEqual([
        [undefined, 'name', 'Plain Tee'],
      ])
    })

    it('sells a new choice at the price of the product', async () => {
      const changes = await changesOf(await storeWithTee(), file('tee,Product,,10,,,,,Size,S;M;L'))
      expect(changes.filter(([, field]) => field === 'price')).toEqual([['M', 'price', '10.00']])
    })

    it('takes a new price only where no surcharge is lost', async () => {
      const text = file('tee,Product,,12,,,,,Size,S;L')
      expect(await changesOf(await storeWithTee(''), text)).toEqual([
        ['S', 'price', '12.00'],
        ['L', 'price', '12.00'],
      ])
      const { code, stderr } = await (await storeWithTee()).run(importing(text, '--yes'))
      expect(code).toBe(2)
      expect(stderr).toMatch(/^Row 2, column price: The store's variants differ in price/)
    })
  })
})

it('moves a V1 catalog to V3', async () => {
  const [from, to] = [await openStore({ catalog: 'v1' }), await emptyStore('v3')]
  // The first store's pictures are on loopback.
  to.sandbox.configure({ unreachablePictures: /\.invalid/ })
  const path = inFolder('catalog.csv')
  expect((await from.run(['catalog', 'export', path])).stdout).toMatch(
    /Exported \d+ products in the V1 layout/,
  )
  expect((await to.run(['catalog', 'import', path, '--yes'])).code).toBe(0)
  expect(names(to.sandbox)).toEqual(names(from.sandbox))
})

describe('before it writes', () => {
  it.each([
    ['y\n', 0, 3],
    [' YES \n', 0, 3],
    ['n\n', 1, 0],
    ['\n', 1, 0],
    ['', 2, 0],
  ])('it shows the changes and takes the answer %j', async (input, code, products) => {
    const store = await emptyStore()
    const result = await store.run(importing(V3_FILE), { input })
    expect(result.stderr).toMatch(/^\+ kettle: .*Write 3 products\? \[y\/N\]/s)
    expect([result.code, names(store.sandbox).length]).toEqual([code, products])
  })

  it('a dry run lists each field, and changes nothing', async () => {
    const store = await emptyStore()
    await imported(store, V3_FILE)
    const dryRun = () => store.run(importing(V3_FILE.replace('22.5', '24'), '--dry-run'))
    const stdout =
      '~ apron (Blue): price "22.50" → "24.00"\nDry run, nothing was written: 0 created, 1 updated, 2 unchanged, 0 failed.\n'
    expect([await dryRun(), await dryRun()]).toMatchObject([{ code: 0, stdout }, { stdout }])
  })

  it('a dry run shows the main fields of a new product', async () => {
    const { stdout } = await (await emptyStore()).run(importing(V3_FILE, '--dry-run'))
    expect(stdout.split('\n').slice(1, 5)).toEqual([
      '+ apron: name "Apron", categories ["Kitchen"]',
      '+ apron (Green): price "16.50", compareAtPrice "19.00", sku "AP-S", stock 3',
      '+ apron (Blue): price "22.50", sku "AP-L", stock 0',
      '+ candle: name "Candle", visible false, price "9.00", sku "CAN-1", stock false',
    ])
  })

  it('a mistake in the file stops it with no request', async () => {
    const store = await emptyStore()
    const { code, stdout, stderr } = await store.run(
      importing(V3_FILE.replace('22.5', 'x'), '--yes', '--json'),
    )
    expect([code, store.sandbox.requests]).toEqual([2, []])
    expect(stderr).toMatch(/^Row 6, column price: "x" is not a number/)
    expect(JSON.parse(stdout).problems).toMatchObject([{ row: 6, column: 'price' }])
  })
})

it('writes the other products when one fails, and exits with 1', async () => {
  const store = await emptyStore()
  store.sandbox.faults.add({ path: /categories$/, method: 'POST', status: 400, times: 100 })
  const { code, stdout } = await store.run(importing(V3_FILE, '--yes'))
  expect(stdout).toMatch(
    /Failed: kettle \(row 2\): .*\nDone: 2 created, 0 updated, 0 unchanged, 1 failed\.\n$/,
  )
  expect([code, names(store.sandbox)]).toEqual([1, ['Apron', 'Candle']])
})

it('reports what a V1 store cannot hold', async () => {
  const { stdout } = await (await emptyStore('v1')).run(importing(V3_FILE, '--yes'))
  expect(stdout).toMatch(/^Note: kettle \(row 2\): .*barcode/im)
})

it('shows a progress bar on a terminal only', async () => {
  const store = await emptyStore()
  expect((await store.run(importing(V3_FILE, '--yes'), { isTTY: true })).stderr).toContain(
    'Writing [',
  )
  expect((await store.run(importing(V3_FILE, '--yes'))).stderr).toBe('')
})

it('stops on Ctrl-C, and a second run finishes', async () => {
  const store = await emptyStore('v1')
  const interruption = new AbortController()
  store.sandbox.configure({
    latency({ path }) {
      if (path.endsWith('/variants')) interruption.abort()
      return 0
    },
  })
  expect((await store.run(importing(V1_FILE, '--yes'), { signal: interruption.signal })).code).toBe(
    130,
  )
  expect((await imported(store, V1_FILE)).failed).toEqual([])
  expect(names(store.sandbox)).toEqual(['Apron', 'Café Kettle', 'Candle'])
})

describe('an export to a file that exists', () => {
  it('asks first', async () => {
    const store = await emptyStore()
    const path = fileWith('mine')
    expect((await store.run(['catalog', 'export', path], { input: 'n\n' })).code).toBe(1)
    expect(readFileSync(path, 'utf8')).toBe('mine')
  })

  it('leaves it whole when the store fails', async () => {
    const store = await openStore({ catalog: 'v3' })
    store.sandbox.faults.add({ path: '/products', status: 400, times: 100 })
    const path = fileWith('mine')
    expect((await store.run(['catalog', 'export', path, '--yes'])).code).toBe(1)
    expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['mine', ['file.csv']])
  })
})

describe('the store', () => {
  it('has no default', async () => {
    expect(await handcart(importing(V3_FILE), { env: { WIX_SITE_ID: 'site-1' } })).toMatchObject({
      code: 2,
      stderr: 'Name your store: set WIX_API_KEY (or --api-key).\n',
    })
  })

  it('is named by --env-file before the environment', async () => {
    const store = await emptyStore()
    const lines = Object.entries(store.env).map(([name, value]) => `${name}=${value}\r\n`)
    const args = importing(V3_FILE, '--yes', '--env-file', fileWith(`\ufeff${lines.join('')}`))
    const env = { WIX_BASE_URL: store.url, WIX_API_KEY: 'IST.other' }
    expect((await handcart(args, { env })).code).toBe(0)
  })

  it('refuses a wrong key in one sentence', async () => {
    const { stderr } = await (await emptyStore()).run(importing(V3_FILE, '--api-key=IST.wrong'))
    expect(stderr).toMatch(/^The store refused the API key or site id: .* expired\.\n$/)
  })

  it('is named by flags before the environment, and a wrong key is not shown', async () => {
    const store = await emptyStore()
    for (const flag of ['--api-key=IST.secret-key', '--apikey=IST.secret-key']) {
      const { code, stdout, stderr } = await store.run(importing(V3_FILE, '--yes', flag))
      expect([code > 0, names(store.sandbox)]).toEqual([true, []])
      expect(stdout + stderr).toMatch(/refused the API key|unknown option '--apikey'/)
      expect(stdout + stderr).not.toContain('secret-key')
    }
  })
})

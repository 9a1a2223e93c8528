import { describe, expect, it } from 'vitest'
import { mug, openManager, shirt, VERSIONS } from '../../../test/manager'
import { createCatalogManager, productsV3Admin } from '../index'

const CREATE = { v1: /stores\/v1\/products$/, v3: /inventory\/create$/ }

describe('checks', () => {
  it.each([
    [
      { price: '12,50' },
      'price must be an amount such as "12.50", with at most 3 decimals, not "12,50"',
    ],
    [{ price: undefined }, 'The product needs a price'],
    [{ name: undefined }, 'a new one needs a name'],
    [{ name: 'x'.repeat(81) }, 'name has 81 characters, and 80 is the limit'],
    [{ prize: '1' }, 'prize is not a known field'],
    [{ stock: 1.5 }, 'stock must be a whole number'],
    [{ compareAtPrice: '1' }, 'compare-at price of 1, below its price of 5'],
    [{ images: ['./mug.jpg'] }, 'images[0].url must be an http(s) address or a media id'],
    [{ categories: 'Mugs' }, 'categories must be a list'],
    [{ digital: true }, 'create it in the dashboard'],
    [{ options: [{ name: 'Size', choices: ['S', 'S'] }] }, 'options[0].choices has "S" twice'],
    [
      { options: shirt.options, variants: [{ choices: { Size: 'XL' } }] },
      '"XL", which is no choice of "Size"',
    ],
    [
      { options: shirt.options, variants: [shirt.variants[0], shirt.variants[0]] },
      'S / Blue is listed twice',
    ],
  ])('name the cause for %j, and let other drafts through', async (fields, message) => {
    const { manager } = await openManager('v1')
    const { created, failed } = await manager.sync([
      { handle: 'bad', name: 'Bad', price: '5', ...fields },
      mug,
    ])
    expect(failed).toMatchObject([
      { handle: 'bad', code: 'INVALID_INPUT', message: expect.stringContaining(message) },
    ])
    expect(created).toEqual(['mug'])
  })

  const large = { Size: 'M', Shade: 'Blue' }
  const withVariant = (values) => ({ variants: [shirt.variants[0], { choices: large, ...values }] })
  it.each([
    [
      { name: 'x'.repeat(81) },
      { field: 'name', path: ['name'], problem: 'has 81 characters, and 80 is the limit' },
    ],
    [withVariant({ sku: {} }), { field: 'sku', path: ['variants', 1, 'sku'], variant: large }],
    [
      withVariant({ compareAtPrice: '1' }),
      { field: 'compareAtPrice', path: ['variants', 1, 'compareAtPrice'], variant: large },
    ],
    [
      { price: undefined },
      { field: 'price', path: ['variants', 0, 'price'], variant: { Size: 'S' } },
    ],
    [withVariant(shirt.variants[0]), { field: 'variants', path: ['variants', 1, 'choices'] }],
    [
      {
        options: [{ name: 'Shade', choices: [{ name: 'Blue', color: '#00f' }, 'Red'] }],
        variants: [],
      },
      { field: 'options', path: ['options', 0, 'choices', 1] },
    ],
  ])('give the place of the mistake in %j as data', async (fields, place) => {
    const { manager } = await openManager('v3')
    expect((await manager.sync([{ ...shirt, ...fields }])).failed).toMatchObject([place])
  })

  it('refuse a handle that repeats or is missing', async () => {
    const { manager } = await openManager('v1')
    const { failed } = await manager.sync([mug, { ...mug, handle: ' mug' }, null, {}])
    expect(failed.map(({ handle }) => handle)).toEqual(['mug', '#3', '#4'])
  })

  it('write nothing when the drafts cannot all be read', async () => {
    const { manager, sandbox } = await openManager('v1')
    function* drafts() {
      yield mug
      throw new Error('The file is cut off')
    }
    await expect(manager.sync(drafts())).rejects.toThrow('cut off')
    expect(sandbox.catalog.products()).toEqual([])
  })

  it('refuse a misspelt dryRun, a lone draft and a client that converts prices', async () => {
    const { manager, client } = await openManager('v1')
    await expect(manager.sync([mug], { dryrun: true })).rejects.toThrow('Unknown option "dryrun"')
    await expect(manager.sync(mug)).rejects.toThrow('Give a list')
    expect(() => createCatalogManager(client.withOptions({ currency: 'EUR' }))).toThrow(
      'without currency',
    )
  })
})

describe.each(VERSIONS)('on %s', (version) => {
  it('waits out three 429s without Retry-After', async () => {
    const { manager, sandbox } = await openManager(version)
    sandbox.faults.add({ path: CREATE[version], status: 429, times: 3 })
    expect(await manager.sync([mug])).toMatchObject({ created: ['mug'], failed: [] })
  })

  it('reads again after a lost answer, and creates no twin', async () => {
    const { manager, sandbox, draftOf } = await openManager(version)
    sandbox.faults.add({ path: CREATE[version], after: true })
    sandbox.faults.add({ path: /(collections|categories)$/, after: true })
    const result = await manager.sync([{ ...shirt, categories: ['Tops'] }])
    expect(result).toMatchObject({ created: ['Shirt_1'], failed: [] })
    expect(sandbox.catalog.products()).toHaveLength(1)
    expect(await draftOf('Shirt_1')).toMatchObject({ visible: true, categories: ['Tops'] })
  })

  it('reports a write that keeps failing by its handle', async () => {
    const { manager, sandbox } = await openManager(version)
    sandbox.faults.add({ path: CREATE[version], status: 503, times: Infinity })
    expect((await manager.sync([mug])).failed).toMatchObject([{ handle: 'mug', code: 'SYSTEM' }])
  })

  it('rejects when the key may not write, or the signal aborts', async () => {
    const { manager, sandbox } = await openManager(version)
    sandbox.faults.add({ path: CREATE[version], status: 403 })
    await expect(manager.sync([mug])).rejects.toMatchObject({ status: 403 })
    await expect(manager.sync([mug], { signal: AbortSignal.abort('enough') })).rejects.toBe(
      'enough',
    )
  })
})

it('stops early when every V1 write goes unanswered', async () => {
  const { manager, sandbox, writesOf } = await openManager('v1')
  sandbox.faults.add({ path: CREATE.v1, network: true, times: Infinity })
  const drafts = Array.from({ length: 100 }, (_, index) => ({
    handle: `p${index}`,
    name: 'P',
    price: '1',
  }))
  const writes = await writesOf(() =>
    expect(manager.sync(drafts)).rejects.toMatchObject({ kind: 'network' }),
  )
  expect(writes.length).toBeLessThan(20)
})

describe('on V3', () => {
  it("reports Wix's refusal of one product in a bulk call", async () => {
    const { manager } = await openManager('v3')
    const { created, failed } = await manager.sync([
      mug,
      { ...mug, handle: 'twin', slug: 'mug' },
      shirt,
    ])
    expect(created).toEqual(['mug', 'Shirt_1'])
    expect(failed).toMatchObject([{ handle: 'twin', code: 'DUPLICATE_SLUG_ERROR' }])
  })

  it('halves a call that is refused whole', async () => {
    const { manager, sandbox } = await openManager('v3')
    sandbox.faults.add({ path: CREATE.v3, status: 400, times: 2 })
    expect(await manager.sync([mug, shirt])).toMatchObject({
      created: ['Shirt_1'],
      failed: [{ handle: 'mug' }],
    })
  })

  it('reads again after a stale revision, and keeps the edit that came between', async () => {
    const edits = [{ name: 'Beaker' }]
    const fetch = async (url, init) => {
      if (url.endsWith('/products/update') && edits.length) {
        const admin = client.use(productsV3Admin)
        const [{ id }] = sandbox.catalog.products()
        await admin.updateProduct(id, {
          ...edits.pop(),
          revision: (await admin.getProduct(id)).revision,
        })
      }
      return sandbox.fetch(url, init)
    }
    const { manager, client, sandbox, draftOf } = await openManager('v3', undefined, {
      fetch,
    })
    await manager.sync([mug])
    expect((await manager.sync([{ handle: 'mug', price: '13' }])).updated).toEqual(['mug'])
    expect(await draftOf('mug')).toMatchObject({ name: 'Beaker', price: '13.00' })
  })
})

// Live stores are reported to differ from Wix's documentation, and the reports from each other.
import { describe, expect, it } from 'vitest'
import { mug, openManager, shirt, VERSIONS } from '../../../test/manager'
import { createCatalog } from '../../storefront/index'
import { productsV3Admin } from '../index'

const cap = { handle: 'cap', name: 'Cap', price: '8.00' }
const description = `<h2>About</h2>
<p>A <strong>bold</strong> <span lang="en">one</span>, <a href="https://shop.example/a">here</a>.</p>
<ul>
  <li>Light</li>
  <li>Warm</li>
</ul>`

describe.each([
  ['as reported', {}],
  ['as documented', { quirks: false, readLag: 0 }],
  ['with reads 7 s behind', { readLag: 7000 }],
  ['with only lists behind', { getsLag: false }],
  ["without pictures' names", { keepsDisplayNames: false }],
])('a V3 store that behaves %s', (_, switches) => {
  it('sells what a sync has created as soon as it resolves, and a rerun writes nothing', async () => {
    const { manager, dashboard, writesOf } = await openManager('v3', {
      productCount: 0,
      ...switches,
    })
    const drafts = [
      mug,
      shirt,
      { ...cap, description, infoSections: [{ title: 'More', description }] },
    ]
    expect(await manager.sync(drafts)).toMatchObject({ failed: [], warnings: [] })
    const { items } = await createCatalog(dashboard).listProducts()
    expect(items.map(({ available }) => available)).toEqual([true, true, true])
    expect(await writesOf(() => manager.sync(drafts))).toEqual([])
    const edited = { ...cap, description: description.replace('<strong>bold</strong>', 'bold') }
    expect(await manager.sync([edited])).toMatchObject({
      changes: [{ field: 'description' }],
      failed: [],
    })
  })

  it('keeps a hidden product hidden, and its cost, when its price changes', async () => {
    const { manager, draftOf } = await openManager('v3', {
      products: [{ ...shirt, visible: false, cost: '3.00' }],
      ...switches,
    })
    await manager.sync([{ handle: 'Shirt_1', price: '30' }])
    expect(await draftOf('Shirt_1')).toMatchObject({
      visible: false,
      variants: [{ price: '30.00', cost: '3.00' }, {}],
    })
  })
})

describe.each(VERSIONS)('on %s', (version) => {
  it('a picture that Wix cannot fetch is reported, the rest is on sale, and a rerun tries again', async () => {
    const { manager, sandbox, draftOf } = await openManager(version)
    const draft = { ...shirt, images: [shirt.images[0], 'https://gone.invalid/a.jpg'] }
    expect((await manager.sync([draft])).failed).toMatchObject([
      {
        code: 'PICTURE_NOT_IMPORTED',
        field: 'images',
        message: expect.stringContaining('gone.invalid'),
      },
    ])
    expect(await draftOf('Shirt_1')).toMatchObject({ visible: true, images: [expect.any(String)] })
    sandbox.configure({ unreachablePictures: /^$/ })
    expect((await manager.sync([draft])).failed).toEqual([])
    expect((await draftOf('Shirt_1')).images).toHaveLength(2)
  })

  it('punctuation in a slug becomes hyphens, once', async () => {
    const { manager, draftOf, writesOf } = await openManager(version)
    const drafts = [
      { ...cap, slug: 'cap_(2.0)', categories: [{ name: 'Hats', slug: 'hats_&_caps' }] },
    ]
    expect(await manager.sync(drafts)).toMatchObject({ failed: [], warnings: [{ field: 'slug' }] })
    expect(await draftOf('cap')).toMatchObject({
      slug: 'cap-2-0',
      categories: [{ slug: 'hats-caps' }],
    })
    expect(await writesOf(() => manager.sync(drafts))).toEqual([])
  })

  it('a write that Wix accepts and ignores is repeated once and then reported', async () => {
    const { manager, intercept, writesOf } = await openManager(version, { products: [mug] })
    const success = { results: [{ itemMetadata: { success: true } }] }
    for (const _ of [1, 2]) intercept(/inventory/i, async () => Response.json(success))
    const set = async () =>
      expect((await manager.setStock([{ sku: 'MUG', quantity: 1 }])).failed).toMatchObject([
        { code: 'NOT_CONFIRMED' },
      ])
    expect(await writesOf(set)).toHaveLength(2)
  })
})

it('stocks a V3 product that a stopped run left without stock', async () => {
  const { manager, intercept, draftOf, catchUp } = await openManager('v3')
  const stop = new AbortController()
  intercept(/inventory-items/, async () => {
    stop.abort('stopped')
    throw new TypeError('fetch failed')
  })
  await expect(manager.sync([cap, mug], { signal: stop.signal })).rejects.toBe('stopped')
  catchUp()
  await manager.sync([cap, mug])
  expect([(await draftOf('cap')).stock, (await draftOf('mug')).stock]).toEqual([true, 40])
})

it("puts a choice's pictures back after a run that stopped once the gallery was written", async () => {
  const { manager, exported, intercept, dashboard, catchUp } = await openManager('v3', {})
  const { handle, slug, images } = (await exported()).find(({ notCopied }) =>
    notCopied?.includes('pictures of choices'),
  )
  const pictures = async () =>
    (await createCatalog(dashboard).getProduct({ slug })).options.flatMap(({ choices }) =>
      choices.map(({ image }) => image?.url),
    )
  const before = await pictures()
  const drafts = [{ handle, images: [...images, shirt.images[0]] }]
  const stop = new AbortController()
  intercept(/update/, (send) => send().finally(() => stop.abort('stopped')))
  await expect(manager.sync(drafts, { signal: stop.signal })).rejects.toBe('stopped')
  catchUp()
  expect(await pictures()).not.toEqual(before)
  await manager.sync(drafts)
  expect(await pictures()).toEqual(before)
})

it('shows the hidden only variant of a product that a draft makes visible, and no other', async () => {
  const { manager, dashboard, productOf, catchUp, exported } = await openManager('v3', {
    products: [cap],
  })
  const admin = dashboard.use(productsV3Admin)
  const { id, revision, variantsInfo } = await admin.getProduct(productOf('Cap').id)
  await admin.updateProduct(id, {
    revision,
    variantsInfo: { variants: [{ ...variantsInfo.variants[0], visible: false }] },
  })
  catchUp()
  const isAvailable = async () => (await createCatalog(dashboard).getProduct({ id })).available
  expect((await manager.sync(await exported())).changes).toEqual([])
  await manager.sync([{ handle: 'cap', price: '9' }])
  expect(await isAvailable()).toBe(false)
  await manager.sync([{ handle: 'cap', visible: true }])
  expect(await isAvailable()).toBe(true)
})

it('reports a brand that Wix does not clear', async () => {
  const { manager } = await openManager('v3', { products: [mug], emptyLabelClears: false })
  expect((await manager.sync([{ handle: 'mug', brand: null }])).failed).toMatchObject([
    { code: 'NOT_CONFIRMED', field: 'brand' },
  ])
})

it('fails only the product whose choices exceed what a shared option holds', async () => {
  const { manager } = await openManager('v3', { productCount: 0, choiceLimit: 3 })
  const hat = { ...cap, handle: 'hat', options: [{ name: 'Size', choices: ['56', '58'] }] }
  expect(await manager.sync([shirt, hat, cap])).toMatchObject({
    created: ['Shirt_1', 'cap'],
    failed: [{ handle: 'hat', code: 'CHOICES_LIMIT_EXCEEDED' }],
  })
})

it("outlasts the firewall's five minutes of 429 pages", async () => {
  const { manager, exported } = await openManager('v3', { productCount: 0, writeLimit: 4 })
  const startedAt = Date.now()
  expect((await manager.sync([mug, shirt])).failed).toEqual([])
  expect(Date.now() - startedAt).toBeGreaterThan(300_000)
  expect(await exported()).toMatchObject([mug, { handle: 'Shirt_1' }])
})

it('says so where Wix keeps the words of a description and not its markup', async () => {
  const { manager, sandbox } = await openManager('v3', undefined, {
    fetch: (url, init) =>
      sandbox.fetch(url, { ...init, body: init.body?.replace(/<\/?mark>/g, '') }),
  })
  expect(await manager.sync([{ ...cap, description: '<p>A <mark>cap</mark></p>' }])).toMatchObject({
    created: ['cap'],
    warnings: [{ field: 'description' }],
  })
})

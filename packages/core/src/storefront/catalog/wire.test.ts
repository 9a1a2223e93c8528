import nock from 'nock'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { HOST, useNock, wireClient } from '../../../test/wire'
import { createCatalog, selectVariant } from '../index'

const VERSION = '/stores/v3/provision/version'
const V1_LIST = '/stores-reader/v1/products/query-platformized'
const V3_LIST = '/stores/v3/products/search'
const CLAIMS_V1 = 'CATALOG_V1_SITE_CALLING_CATALOG_V3_API'
const CLAIMS_V3 = 'CATALOG_V3_CALLING_CATALOG_V1_API'

const api = () => nock(HOST)
const refusal = (code) => ({ message: code, details: { applicationError: { code } } })
const catalogOf = (version) => createCatalog(wireClient({}, { retries: 0 }), { version })
const usd = (amount) => ({ amount, currency: 'USD' })
const named = (name) => ({ products: [{ id: name, name }] })
const firstName = async (catalog) => (await catalog.listProducts()).items[0].name

useNock()
afterEach(() => {
  vi.useRealTimers()
  expect(nock.pendingMocks()).toEqual([])
})

describe('finding the version', () => {
  it('asks once for calls made together, and remembers', async () => {
    api().get(VERSION).reply(200, { catalogVersion: 'V1_CATALOG' })
    api().post(V1_LIST).times(3).reply(200, named('old'))
    const catalog = catalogOf()
    expect(await Promise.all([firstName(catalog), firstName(catalog)])).toEqual(['old', 'old'])
    expect(await firstName(catalog)).toBe('old')
  })

  it.each([403, 500])('tries V3 first when the question gets a %i', async (status) => {
    api().get(VERSION).reply(status, {})
    api().post(V3_LIST).twice().reply(200, named('new'))
    const catalog = catalogOf()
    expect([await firstName(catalog), await firstName(catalog)]).toEqual(['new', 'new'])
  })

  it('trusts a refusal for a minute only, though V1 reads go on answering', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    api().get(VERSION).twice().reply(403, {})
    api().post(V3_LIST).reply(428, refusal(CLAIMS_V1)).post(V3_LIST).reply(200, named('new'))
    api().post(V1_LIST).twice().reply(200, named('old'))
    const catalog = catalogOf()
    expect([await firstName(catalog), await firstName(catalog)]).toEqual(['old', 'old'])
    vi.advanceTimersByTime(60_000)
    expect(await firstName(catalog)).toBe('new')
  })

  it("does not take an empty list of V3 categories for a V1 store's own", async () => {
    api().get(VERSION).reply(403, {}).post('/categories/v1/categories/query').reply(200, {})
    api().post(V3_LIST).reply(428, refusal(CLAIMS_V1))
    api()
      .post('/stores-reader/v2/collections/query')
      .reply(200, { collections: [{ id: 'c' }] })
    expect(await catalogOf().listCategories()).toMatchObject([{ id: 'c' }])
  })

  it('follows a store that has moved to V3', async () => {
    api().get(VERSION).reply(200, { catalogVersion: 'V1_CATALOG' })
    api().post(V1_LIST).reply(428, refusal(CLAIMS_V3)).post(V3_LIST).reply(200, named('new'))
    expect(await firstName(catalogOf())).toBe('new')
  })

  it('gives up after five attempts when each version points at the other', async () => {
    api().get(VERSION).reply(200, { catalogVersion: 'STORES_NOT_INSTALLED' })
    api().post(V3_LIST).times(3).reply(428, refusal(CLAIMS_V1))
    api().post(V1_LIST).twice().reply(428, refusal(CLAIMS_V3))
    await expect(catalogOf().listProducts()).rejects.toMatchObject({ status: 428, code: CLAIMS_V1 })
  })

  it('neither asks nor switches when pinned', async () => {
    api().post(V3_LIST).reply(428, refusal(CLAIMS_V1)).post(V3_LIST).reply(200, named('new'))
    expect(await firstName(catalogOf('v3'))).toBe('new')
  })

  it('fails at once when pinned to V1 on a V3 store', async () => {
    api().post(V1_LIST).reply(428, refusal(CLAIMS_V3))
    await expect(catalogOf('v1').listProducts()).rejects.toMatchObject({ code: CLAIMS_V3 })
  })

  it("lets one caller abort while another waits for the store's answer", async () => {
    const caller = new AbortController()
    api()
      .get(VERSION)
      .reply(() => {
        caller.abort('left')
        return [200, { catalogVersion: 'V3_CATALOG' }]
      })
    api().post(V3_LIST).reply(200, named('new'))
    const catalog = catalogOf()
    const calls = [catalog.listProducts({}, { signal: caller.signal }), firstName(catalog)]
    expect(await Promise.allSettled(calls)).toMatchObject([{ reason: 'left' }, { value: 'new' }])
  })

  it("stops waiting for a new store when the client's signal aborts", async () => {
    const caller = new AbortController()
    api().post(V3_LIST).reply(428, refusal('CATALOG_V3_SITE_PROVISIONING'))
    const client = wireClient({}, { onResponse: () => setTimeout(() => caller.abort('left')) })
    const catalog = createCatalog(client.withOptions({ signal: caller.signal }), { version: 'v3' })
    await expect(catalog.listProducts()).rejects.toBe('left')
  })
})

describe('requests', () => {
  const options = {
    search: ' café  mug ',
    categoryId: 'c1',
    minPrice: 0,
    maxPrice: '19.90',
    sort: 'price-desc',
    limit: 1,
  }

  it('sends the conditions to V1 with each offset', async () => {
    const query = (offset) => ({
      filter: {
        $and: [
          { 'priceData.price': { $gte: 0 } },
          { 'priceData.price': { $lte: 19.9 } },
          { name: { $contains: 'café' } },
          { name: { $contains: 'mug' } },
          { collectionIds: { $hasSome: ['c1'] } },
        ],
      },
      sort: [
        { fieldName: 'price', order: 'DESC' },
        { fieldName: 'numericId', order: 'ASC' },
      ],
      paging: { limit: 1, offset },
    })
    for (const offset of [0, 1]) {
      api()
        .post(V1_LIST, { query: query(offset) })
        .reply(200, { ...named('a'), metadata: { total: 2 } })
    }
    const { nextCursor } = await catalogOf('v1').listProducts(options)
    expect(nextCursor).toMatch(/^[\w-]+$/)
    const last = await catalogOf('v1').listProducts({ cursor: nextCursor, search: 'ignored' })
    expect(last).not.toHaveProperty('nextCursor')
  })

  it('sends the conditions to V3 once, and then the cursor alone', async () => {
    const fields = ['CURRENCY', 'DISCOUNT_INFO', 'MIN_PRICE_VARIANT']
    const price = 'actualPriceRange.minValue.amount'
    const search = {
      filter: {
        $and: [
          { visible: true },
          { [price]: { $gte: '0' } },
          { [price]: { $lte: '19.90' } },
          { 'allCategoriesInfo.categories': { $matchItems: [{ id: 'c1' }] } },
        ],
      },
      sort: [{ fieldName: price, order: 'DESC' }],
      search: { expression: 'café  mug', fields: ['name'], mode: 'AND' },
      cursorPaging: { limit: 1 },
    }
    api()
      .post(V3_LIST, { search, fields })
      .reply(200, { ...named('a'), pagingMetadata: { cursors: { next: 'n+/=&1' } } })
      .post(V3_LIST, { search: { cursorPaging: { limit: 1, cursor: 'n+/=&1' } }, fields })
      .reply(200, {})
    const { nextCursor } = await catalogOf('v3').listProducts(options)
    expect(await catalogOf().listProducts({ ...options, cursor: nextCursor })).toEqual({
      items: [],
    })
  })

  it.each([
    [{ limit: 0 }, /^limit/],
    [{ limit: 101 }, /^limit/],
    [{ limit: 1.5 }, /^limit/],
    [{ minPrice: -1 }, /^minPrice/],
    [{ maxPrice: Number.NaN }, /^maxPrice/],
    [{ sort: 'cheap' }, /^sort must be one of newest, /],
    [{ search: 'x'.repeat(101) }, /^search/],
    [{ cursor: '!' }, /^cursor/],
    [{ cursor: btoa('version=v1&position=-1') }, /^cursor/],
    [{ cursor: btoa('version=v1&position=1&limit=999') }, /^limit/],
  ])('refuses %j before sending anything', async (options, message) => {
    await expect(catalogOf().listProducts(options)).rejects.toMatchObject({
      kind: 'usage',
      message: expect.stringMatching(message),
    })
  })

  it('refuses an unknown version and an empty lookup', async () => {
    expect(() => catalogOf('v2')).toThrow("version must be 'v1' or 'v3'")
    await expect(catalogOf().getProduct({ slug: '' })).rejects.toThrow('slug or id')
  })
})

describe('odd answers', () => {
  it('fails on an empty V1 page before the last match', async () => {
    api()
      .post(V1_LIST)
      .reply(200, { metadata: { total: 20_000 } })
    await expect(catalogOf('v1').listProducts()).rejects.toThrow('stopped short')
  })

  it('joins pages of categories, drops hidden ones, and fails on a stuck cursor', async () => {
    const path = '/categories/v1/categories/query'
    const page = (categories, next) => ({ categories, pagingMetadata: { cursors: { next } } })
    api()
      .post(path)
      .reply(200, page([{ id: 'a' }, { id: 'hidden', visible: false }], 'next'))
      .post(path, ({ query }) => !query.filter && query.cursorPaging.cursor === 'next')
      .reply(200, page([{ id: 'b', parentCategory: { id: 'a' } }]))
    expect(await catalogOf('v3').listCategories()).toMatchObject([
      { id: 'a' },
      { id: 'b', parentId: 'a' },
    ])
    api().post(path).twice().reply(200, page([], 'same'))
    await expect(catalogOf('v3').listCategories()).rejects.toThrow('stopped short')
  })

  it('reads the variants that a V1 product came without', async () => {
    const variant = (id, price, visible) => ({
      id,
      choices: { Size: id },
      variant: { visible, priceData: { price, currency: 'USD' } },
      stock: { inStock: true },
    })
    const product = { id: 'p', manageVariants: true, productOptions: [{ name: 'Size' }] }
    const path = '/stores-reader/v1/products/p'
    api()
      .get(path)
      .reply(200, { product })
      .post(`${path}/variants/query`, { paging: { limit: 100, offset: 0 } })
      .reply(200, { variants: [variant('S', 1, false), variant('M', 9)], totalResults: 3 })
      .post(`${path}/variants/query`, { paging: { limit: 100, offset: 2 } })
      .reply(200, { variants: [variant('L', 10)], totalResults: 3 })
    expect(await catalogOf('v1').getProduct({ id: 'p' })).toMatchObject({
      price: usd('9'),
      priceVaries: true,
      variants: [{ id: 'M' }, { id: 'L' }],
    })
  })

  it('shows a V1 product as sold out when preorders may not be read', async () => {
    api()
      .post(V1_LIST)
      .reply(200, { products: [{ id: 'p', stock: { inventoryStatus: 'OUT_OF_STOCK' } }] })
      .post('/stores-reader/v1/variants/query')
      .reply(403, {})
    expect((await catalogOf('v1').listProducts()).items).toMatchObject([{ available: false }])
  })

  it("applies V3's automatic discounts, and keys modifiers and text as the cart does", async () => {
    const price = { actualPrice: { amount: '20.00' }, priceAfterDiscount: { amount: '18.10' } }
    const choices = [{ name: 'Gift box', key: 'box', addedPrice: '0.20' }]
    const freeTextSettings = { title: 'Your note', key: 'note', minCharCount: 2 }
    api()
      .get('/stores/v3/products/slug/a%2Fb')
      .query(true)
      .reply(200, {
        product: {
          id: 'p',
          currency: 'USD',
          media: { main: { image: { url: 'a_b~mv2.jpg' }, altText: 'A mug' } },
          modifiers: [
            { name: 'Wrapping', key: 'wrap', choicesSettings: { choices } },
            { name: 'Note', freeTextSettings: { ...freeTextSettings, defaultAddedPrice: '1' } },
          ],
          variantsInfo: { variants: [{ id: 'v', price, inventoryStatus: { inStock: true } }] },
        },
      })
    const product = await catalogOf('v3').getProduct({ slug: 'a/b' })
    expect(product).toMatchObject({
      price: usd('18.1'),
      compareAtPrice: usd('20'),
      image: { url: 'https://static.wixstatic.com/media/a_b~mv2.jpg', altText: 'A mug' },
    })

    const select = (text) =>
      selectVariant(product, { Wrapping: 'Gift box' }, { customText: { 'Your note': text } })
    expect(selectVariant(product).cartItem.modifiers).toBeUndefined()
    expect(select('x')).toMatchObject({ invalid: ['Your note'], cartItem: undefined })
    expect(select('Hi')).toMatchObject({
      price: usd('19.3'),
      compareAtPrice: usd('21.2'),
      cartItem: {
        variantId: 'v',
        modifiers: { wrap: 'box' },
        customText: { note: 'Hi' },
        preview: { options: { Wrapping: 'Gift box', 'Your note': 'Hi' }, unitPrice: usd('19.3') },
      },
    })
  })
})

import { describe, expect, it } from 'vitest'
import { api, catalogOf, named, useEveryMock, V1_LIST, V3_LIST } from '../../../test/catalog'

const FIELDS = ['CURRENCY', 'DISCOUNT_INFO', 'MIN_PRICE_VARIANT']

useEveryMock()

describe('requests', () => {
  const options = {
    search: ' café  mug ',
    categoryId: 'c1',
    minPrice: 0,
    maxPrice: '19.90',
    sort: 'price-desc',
    limit: 1,
  }

  it('sends the conditions to V1 with each offset, when it leaves prices to Wix', async () => {
    const catalog = catalogOf('v1', { v1MatchLimit: 0 })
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
    const { nextCursor } = await catalog.listProducts(options)
    expect(nextCursor).toMatch(/^[\w-]+$/)
    const last = await catalog.listProducts({ cursor: nextCursor, search: 'ignored' })
    expect(last).not.toHaveProperty('nextCursor')
  })

  it('sends the conditions to V3 once, and then the cursor alone', async () => {
    const options = { search: ' cafe\u0301  mug ', categoryId: 'c1', sort: 'name-desc', limit: 1 }
    const search = {
      filter: {
        $and: [
          { visible: true },
          { 'allCategoriesInfo.categories': { $matchItems: [{ id: 'c1' }] } },
        ],
      },
      sort: [{ fieldName: 'name', order: 'DESC' }],
      search: { expression: 'café mug', fields: ['name'], mode: 'AND' },
      cursorPaging: { limit: 1 },
    }
    api()
      .post(V3_LIST, { search, fields: FIELDS })
      .reply(200, { ...named('a'), pagingMetadata: { cursors: { next: 'n+/=&1' } } })
      .post(V3_LIST, { search: { cursorPaging: { limit: 1, cursor: 'n+/=&1' } }, fields: FIELDS })
      .reply(200, {})
    const { nextCursor } = await catalogOf('v3').listProducts(options)
    expect(await catalogOf().listProducts({ ...options, cursor: nextCursor })).toEqual({
      items: [],
    })
  })

  it('sends the other filters to V3 and its count, with choices by name if ids are denied', async () => {
    const filter = {
      $and: [
        { visible: true },
        { 'allCategoriesInfo.categories': { $matchItems: [{ id: { $in: ['c1', 'c2'] } }] } },
        { 'brand.name': { $in: ['Acme'] } },
        { 'options.name': { $hasSome: ['Color'] } },
        { 'options.choicesSettings.choices.name': { $hasSome: ['Blue', 'Red'] } },
        {
          $or: [
            { 'inventory.availabilityStatus': { $in: ['IN_STOCK', 'PARTIALLY_OUT_OF_STOCK'] } },
            { 'inventory.preorderAvailability': { $in: ['ALL_VARIANTS', 'SOME_VARIANTS'] } },
          ],
        },
        { 'variantsInfo.variants': { $matchItems: [{ visible: true }] } },
      ],
    }
    const tooMany = { name: 'stock', values: { results: [{ value: 'IN_STOCK', count: 1001 }] } }
    const sort = [{ fieldName: 'updatedDate', order: 'DESC' }]
    api()
      .post('/stores/v3/customizations/query')
      .reply(403, {})
      .post(V3_LIST, ({ search }) => search.aggregations?.[0].fieldPath === 'brand.name')
      .reply(403, {})
      .post(V3_LIST, ({ search }) => search.aggregations)
      .reply(200, { aggregationData: { results: [tooMany] } })
      .post(V3_LIST, { search: { filter, sort, cursorPaging: { limit: 16 } }, fields: FIELDS })
      .reply(200, {})
      .post('/stores/v3/products/count', { filter })
      .reply(200, { count: 7 })
    // As a URL's parameters give them.
    const page = await catalogOf('v3').listProducts({
      categoryId: 'c1',
      categoryIds: [' c2', '', 'c1'],
      brands: 'Acme',
      choices: { Color: ['Blue ', 'Red'], Size: [], Fit: undefined },
      inStock: 'true',
      sort: 'Updated',
      limit: '8',
      page: ' 2',
      withTotal: true,
    })
    expect(page).toEqual({ items: [], total: 7 })
  })

  it('sends V3 the ids of the choices, and takes the total from the search', async () => {
    const option = (name, id) => ({ name, choicesSettings: { choices: [{ id, name: '32' }] } })
    const field = 'options.choicesSettings.choices.choiceId'
    const filter = { $and: [{ visible: true }, { [field]: { $hasSome: ['w32'] } }] }
    const aggregations = [
      {
        name: 'stock',
        type: 'VALUE',
        fieldPath: 'inventory.availabilityStatus',
        value: { limit: 250 },
      },
    ]
    const values = {
      results: [
        { value: 'IN_STOCK', count: 5 },
        { value: 'OUT_OF_STOCK', count: 2 },
      ],
    }
    api()
      .post('/stores/v3/customizations/query')
      .reply(200, { customizations: [option('Length', 'l32'), option('Waist', 'w32')] })
      .post(V3_LIST, {
        search: { filter, aggregations, cursorPaging: { limit: 24 } },
        fields: FIELDS,
      })
      .reply(200, { aggregationData: { results: [{ name: 'stock', values }] } })
    const page = await catalogOf('v3').listProducts({ choices: { Waist: '32' }, withTotal: true })
    expect(page.total).toBe(7)
  })

  it("pages V1's newest by key, which has no ceiling", async () => {
    const sort = [{ fieldName: 'numericId', order: 'DESC' }]
    const paging = { limit: 1, offset: 0 }
    api()
      .post(V1_LIST, { query: { filter: {}, sort, paging } })
      .reply(200, {
        products: [{ id: 'b', numericId: '1737885561857000' }],
        metadata: { total: 2 },
      })
      .post(V1_LIST, {
        query: { filter: { $and: [{ numericId: { $lt: '1737885561857000' } }] }, sort, paging },
      })
      .reply(200, { products: [{ id: 'a', numericId: '1' }], metadata: { total: 1 } })
    const { nextCursor: cursor } = await catalogOf('v1').listProducts({ sort: 'newest', limit: 1 })
    const last = await catalogOf().listProducts({ cursor, withTotal: true })
    expect(last).toMatchObject({ items: [{ id: 'a' }], total: 2 })
    expect(last).not.toHaveProperty('nextCursor')
  })

  it('opens the cursors that earlier releases put in links', async () => {
    const filter = { $and: [{ collectionIds: { $hasSome: ['c1'] } }] }
    api()
      .post(V1_LIST, { query: { filter, paging: { limit: 24, offset: 24 } } })
      .reply(200, named('old'))
    const cursor = btoa('categoryId=c1&limit=24&position=24&version=v1').replaceAll('=', '')
    expect((await catalogOf().listProducts({ cursor })).items).toMatchObject([{ id: 'old' }])
  })

  it('matches nothing with no ids, and sends nothing', async () => {
    expect(await catalogOf().listProducts({ ids: [], withTotal: true })).toEqual({
      items: [],
      total: 0,
    })
    expect(await catalogOf().getFacets({ ids: [] })).toMatchObject({ total: 0 })
  })

  it.each([
    ['%E3%83%9E%E3%82%B0', 'マグ'],
    [' マグ ', 'マグ'],
    ['100%-wool', '100%-wool'],
  ])('takes the slug %j for %j', async (given, slug) => {
    api()
      .post(V1_LIST, { query: { filter: { slug }, paging: { limit: 1 } } })
      .reply(200, named('found'))
      .get(`/stores/v3/products/slug/${encodeURIComponent(slug)}`)
      .query(true)
      .reply(200, { product: { id: 'found' } })
      .get(`/stores-reader/v2/collections/slug/${encodeURIComponent(slug)}`)
      .reply(200, { collection: { id: 'found' } })
    const lookup = { slug: given }
    expect(await catalogOf('v1').getProduct(lookup)).toMatchObject({ id: 'found' })
    expect(await catalogOf('v3').getProduct(lookup)).toMatchObject({ id: 'found' })
    expect(await catalogOf('v1').getCategory(lookup)).toMatchObject({ id: 'found' })
  })

  it.each([
    [{ limit: 0 }, /^limit/],
    [{ limit: 101 }, /^limit/],
    [{ limit: 1.5 }, /^limit/],
    [{ minPrice: -1 }, /^minPrice/],
    [{ maxPrice: Number.NaN }, /^maxPrice/],
    [{ sort: 'cheap' }, /^sort must be one of newest, /],
    [{ search: 'x'.repeat(101) }, /^search/],
    [{ minPrice: '1,990' }, /^minPrice must be a decimal amount, .* such as 19.90, not "1,990"/],
    [{ choices: new URLSearchParams('Color=Blue') }, /^choices must map options/],
    [{ page: 0 }, /^page/],
    [{ page: 'two' }, /^page .* not "two"/],
    [{ page: 101, limit: 100 }, /^page must be a whole number from 1 to 100,/],
    [{ ids: Array.from({ length: 101 }, (_, index) => `${index}`) }, /^ids .* at most 100/],
    [{ categoryIds: [{ id: 'c' }] }, /^categoryIds must be a list/],
    [{ choices: ['Blue'] }, /^choices must map options/],
    [{ inStock: 'maybe' }, /^inStock must be true or false/],
    [{ instock: true }, /Unknown option "instock"/],
    [{ cursor: btoa('version=v3&position=1&ids=[') }, /^cursor/],
    [{ cursor: btoa('version=v1&position=1&after=x') }, /^cursor/],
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

import { describe, expect, it } from 'vitest'
import { errorOf, openCatalog, slugsOf, V3, WRITE } from '../../../test/catalog'

const VERSION = '/stores/v3/provision/version'
const CATEGORIES = '/categories/v1/categories'
const PRICE = 'actualPriceRange.minValue.amount'
const treeReference = { appNamespace: '@wix/stores' }
const openV3 = (options?) => openCatalog({ catalog: 'v3', ...options })

describe('the catalog version', () => {
  it('is told, and enforced on V3 calls and V1 writes', async () => {
    const [v1, v3] = [await openCatalog(), await openV3({ visitorsReadCatalogVersion: false })]
    expect((await v1.visitor(VERSION)).body).toEqual({ catalogVersion: 'V1_CATALOG' })
    expect((await v3.visitor(VERSION)).status).toBe(403)
    expect((await v3.merchant(VERSION)).body).toEqual({ catalogVersion: 'V3_CATALOG' })
    expect(errorOf(await v1.visitor(`${V3}/query`, {}))).toEqual([
      428,
      'CATALOG_V1_SITE_CALLING_CATALOG_V3_API',
    ])
    expect(errorOf(await v3.merchant(`${WRITE}/products`, {}))).toEqual([
      428,
      'CATALOG_V3_CALLING_CATALOG_V1_API',
    ])
  })
})

describe('Catalog V3 products', () => {
  it('hold back whatever `fields` does not ask for', async () => {
    const { visitor, merchant, idOf } = await openV3()
    const bare = (await visitor(`${V3}/${idOf('enamel-bowl')}`)).body
    expect(JSON.stringify(bare)).not.toMatch(
      /formattedAmount|optionChoiceNames|priceAfterDiscount|cost|itemsInfo|escription/,
    )
    const path = `${V3}/slug/enamel-bowl?fields=CURRENCY&fields=VARIANT_OPTION_CHOICE_NAMES&fields=DISCOUNT_INFO`
    const { product } = (await visitor(path)).body
    const [option] = product.options
    expect(product.variantsInfo.variants[1]).toMatchObject({
      choices: [
        {
          optionChoiceIds: {
            optionId: option.id,
            choiceId: option.choicesSettings.choices[1].choiceId,
          },
          optionChoiceNames: { choiceName: 'Blue' },
        },
      ],
      price: {
        actualPrice: { amount: '15', formattedAmount: '$15.00' },
        compareAtPrice: { amount: '25' },
        priceAfterDiscount: { amount: '15' },
      },
      media: { image: { id: 'enamel-bowl_blue.svg' } },
    })
    expect((await visitor(`${path}&fields=MERCHANT_DATA`)).status).toBe(403)
    expect(
      (await merchant(`${path}&fields=MERCHANT_DATA`)).body.product.costRange.minValue.amount,
    ).toBe('8')
    expect(errorOf(await visitor(`${path}&fields=PRICE`))).toEqual([400, 'fields[3]'])
  })

  it('show modifiers, subscriptions, preorders and descriptions', async () => {
    const { visitor } = await openV3()
    const get = async (slug, field = 'URL') =>
      (await visitor(`${V3}/slug/${slug}?fields=${field}`)).body.product
    expect(await get('wool-socks')).toMatchObject({
      options: [],
      modifiers: [{ key: 'Size', mandatory: true }],
    })
    expect((await get('leather-notebook')).modifiers[0].freeTextSettings.key).toBe('Monogram')
    expect((await get('ceramic-table-lamp')).inventory).toEqual({
      availabilityStatus: 'OUT_OF_STOCK',
      preorderStatus: 'ENABLED',
      preorderAvailability: 'ALL_VARIANTS',
    })
    const [coffee] = (await get('house-blend-coffee', 'SUBSCRIPTION_PRICES_INFO')).variantsInfo
      .variants
    expect(coffee.subscriptionPricesInfo.subscriptionPrices[0].price.amount).toBe('13.05')
    expect((await get('stoneware-mug', 'PLAIN_DESCRIPTION')).plainDescription).toContain(
      '<li>Holds 350 ml</li>',
    )
    expect(
      (await get('stoneware-mug', 'DESCRIPTION')).description.nodes[1].nodes[0].textData.text,
    ).toBe('Holds 350 ml')
  })

  it('are filtered by category in a search but not in a query', async () => {
    const { visitor } = await openV3()
    const { id } = (
      await visitor(`${CATEGORIES}/slug/sale?treeReference.appNamespace=%40wix%2Fstores`)
    ).body.category
    const filter = { 'allCategoriesInfo.categories': { $matchItems: [{ id }] } }
    expect(errorOf(await visitor(`${V3}/query`, { query: { filter } }))).toEqual([
      400,
      'query.filter',
    ])
    const answer = await visitor(`${V3}/search`, {
      search: { filter, sort: [{ fieldName: PRICE }] },
    })
    expect(slugsOf(answer)).toEqual(['enamel-bowl', 'ribbed-beanie', 'merino-throw'])
    expect(answer.body.products[0].variantsInfo).toBeUndefined()
    expect((await visitor(`${V3}/count`, { filter })).body).toEqual({ count: 3 })
  })

  it('take price bounds as separate terms only', async () => {
    const { visitor } = await openV3()
    const search = (filter) => visitor(`${V3}/search`, { search: { filter } })
    expect(
      slugsOf(await search({ $and: [{ [PRICE]: { $gte: '9' } }, { [PRICE]: { $lte: '12' } }] })),
    ).toEqual(['hillside-art-print'])
    expect((await search({ [PRICE]: { $gte: '9', $lte: '12' } })).status).toBe(400)
  })

  it.each([
    [{ expression: 'RIBB', fields: ['name'] }, ['ribbed-beanie', 'ribbed-vase']],
    [{ expression: 'ribbed vase', fields: ['name'], mode: 'AND' }, ['ribbed-vase']],
    [{ expression: 'ketle' }, []],
    [{ expression: 'ketle', fuzzy: true }, ['gooseneck-kettle']],
    [{ expression: 'vetiver' }, ['cedar-candle']],
    [{ expression: 'strong' }, []],
  ])('are searched with %j', async (search, expected) => {
    const { visitor } = await openV3()
    expect(slugsOf(await visitor(`${V3}/search`, { search: { search } }))).toEqual(expected)
  })

  it('page by cursors that remember the search and the sort', async () => {
    const { visitor } = await openV3({ productCount: 230 })
    const prices = new Map()
    let search = { sort: [{ fieldName: PRICE }], search: { expression: 'no', fields: ['name'] } }
    while (search) {
      const { products, pagingMetadata } = (await visitor(`${V3}/search`, { search })).body
      for (const { id, actualPriceRange } of products)
        prices.set(id, Number(actualPriceRange.minValue.amount))
      search = pagingMetadata.hasNext && { cursorPaging: { cursor: pagingMetadata.cursors.next } }
    }
    // The generated products, which are numbered, and the notebook.
    expect(prices.size).toBe(207)
    expect([...prices.values()]).toEqual([...prices.values()].sort((a, b) => a - b))
  })
})

describe('categories', () => {
  it('need a tree, and refuse an empty filter but not a missing one', async () => {
    const { visitor } = await openV3()
    const query = (body) => visitor(`${CATEGORIES}/query`, { treeReference, query: body })
    const filter = { name: { $exists: true } }
    expect((await query({})).body.categories).toHaveLength(7)
    expect(errorOf(await query({ filter: {} }))).toEqual([400, 'query.filter'])
    expect(errorOf(await visitor(`${CATEGORIES}/query`, { query: { filter } }))).toEqual([
      400,
      'treeReference',
    ])
    expect((await query({ filter, cursorPaging: { limit: 1001 } })).status).toBe(400)
    const first = (await query({ filter, cursorPaging: { limit: 1 } })).body
    expect(first.categories).toMatchObject([{ slug: 'all-products', itemCounter: 24 }])
    const rest = await query({
      cursorPaging: { limit: 1000, cursor: first.pagingMetadata.cursors.next },
    })
    expect(rest.body.categories).toHaveLength(6)
  })
})

import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { errorOf, openCatalog, slugsOf, V3 } from '../../../test/catalog'

const PRICE = 'actualPriceRange.minValue.amount'
const INVENTORY = '/stores/v3/inventory-items'

async function open() {
  const shop = await openCatalog({ catalog: 'v3' })
  return { ...shop, search: (search) => shop.visitor(`${V3}/search`, { search }) }
}

describe('a V3 search', () => {
  it.each([
    [{ 'brand.name': { $in: ['Fieldwork'] } }, ['terracotta-planter', 'watering-can']],
    [{ 'inventory.availabilityStatus': 'PARTIALLY_OUT_OF_STOCK' }, ['linen-shirt']],
    [
      { 'options.choicesSettings.choices.name': { $hasAll: ['Rust', 'Navy'] } },
      ['striped-cushion'],
    ],
    [{ 'modifiers.name': { $hasSome: ['Gift wrap'] } }, ['cedar-candle']],
    [{ 'variantsInfo.variants': { $matchItems: [{ sku: 'HC-1004-BLUE' }] } }, ['enamel-bowl']],
    [
      {
        'variantsInfo.variants': {
          $matchItems: [{ sku: 'HC-1004-BLUE', 'price.actualPrice.amount': '20' }],
        },
      },
      [],
    ],
  ])('filters by %j', async (filter, expected) => {
    const { search, visitor } = await open()
    expect(slugsOf(await search({ filter }))).toEqual(expected)
    expect((await visitor(`${V3}/count`, { filter })).body.count).toBe(expected.length)
  })

  it('tells a field that it lacks from one that Wix lacks', async () => {
    const { search } = await open()
    expect((await search({ filter: { taxGroupId: 'x' } })).status).toBe(501)
    expect((await search({ filter: { colour: 'x' } })).status).toBe(400)
  })

  it('aggregates over all matches, whatever the page', async () => {
    const { search } = await open()
    const { body } = await search({
      cursorPaging: { limit: 0 },
      aggregations: [
        { name: 'brands', type: 'VALUE', fieldPath: 'brand.name' },
        { type: 'VALUE', fieldPath: 'options.choicesSettings.choices.name' },
        { type: 'SCALAR', fieldPath: PRICE, scalar: { type: 'MAX' } },
        { type: 'RANGE', fieldPath: PRICE, range: { buckets: [{ to: 16 }, { from: 16 }] } },
        { type: 'VALUE', fieldPath: 'allCategoriesInfo.categories.id', value: { limit: 1 } },
      ],
    })
    const [brands, choices, dearest, ranges, categories] = body.aggregationData.results
    expect(body.products).toEqual([])
    expect(brands.values.results).toEqual([
      { value: 'Handcart Goods', count: 22 },
      { value: 'Fieldwork', count: 2 },
    ])
    expect(choices.values.results).toHaveLength(10)
    expect(dearest.scalar.value).toBe(120)
    expect(ranges.ranges.results.map(({ count }) => count)).toEqual([3, 21])
    expect(categories.values.results).toMatchObject([{ count: 24 }])
  })

  it.each([
    [{ type: 'VALUE', fieldPath: 'colour' }, 400],
    [{ type: 'VALUE', fieldPath: 'name', value: { limit: 251 } }, 400],
    [{ type: 'NESTED' }, 501],
  ])('refuses the aggregation %j', async (aggregation, status) => {
    const { search } = await open()
    expect((await search({ aggregations: [aggregation] })).status).toBe(status)
  })
})

describe('variants and inventory items', () => {
  it('are found by SKU, though not in a variant query', async () => {
    const { visitor } = await open()
    const filter = { sku: 'HC-1004-BLUE' }
    expect(
      (await visitor(`${V3}/search-variants`, { search: { filter } })).body.variants,
    ).toMatchObject([
      {
        productData: { slug: 'enamel-bowl' },
        optionChoices: [{ optionChoiceNames: { choiceName: 'Blue' } }],
      },
    ])
    expect(errorOf(await visitor(`${V3}/query-variants`, { query: { filter } }))).toEqual([
      400,
      'query.filter',
    ])
    const query = { filter: { 'product.variantSku': filter.sku } }
    expect((await visitor(`${INVENTORY}/query`, { query })).body.inventoryItems).toMatchObject([
      { quantity: 30, trackQuantity: true },
    ])
  })

  it('follow a change of stock, the variants only after a while', async () => {
    const { visitor, sandbox, idOf } = await open()
    const id = idOf('canvas-tote')
    const inStock = async () =>
      (
        await visitor(`${V3}/query-variants`, {
          query: { filter: { 'productData.productId': id } },
        })
      ).body.variants[0].inventoryStatus.inStock
    // Real time counts towards the lag too.
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => vi.useRealTimers())
    sandbox.catalog.setStock(id, 0)
    const { body } = await visitor(`${INVENTORY}/query`, { query: { filter: { productId: id } } })
    expect(body.inventoryItems).toMatchObject([{ quantity: 0, revision: '2' }])
    expect(await inStock()).toBe(true)
    sandbox.clock.advance(2000)
    expect(await inStock()).toBe(false)
  })

  it('can be kept from shoppers', async () => {
    const { visitor, merchant, sandbox } = await open()
    sandbox.configure({ shoppersReadInventory: false })
    expect((await visitor(`${INVENTORY}/query`, {})).status).toBe(403)
    expect((await merchant(`${INVENTORY}/query`, {})).status).toBe(200)
  })
})

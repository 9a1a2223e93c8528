import { beforeAll, describe, expect, it } from 'vitest'
import { openStore, slugs } from '../../../test/catalog'
import { createCatalog } from '../index'

describe.each(['v1', 'v3'])('values as forms and routers give them, on Catalog %s', (version) => {
  let store: Awaited<ReturnType<typeof openStore>>
  beforeAll(async () => {
    store = await openStore({ catalog: version })
  })
  const list = async (options, language?: string) =>
    slugs((await createCatalog(store.client.withOptions({ language })).listProducts(options)).items)

  it.each([
    [{ inStock: 'on' }, { inStock: true }],
    [{ inStock: '1' }, { inStock: true }],
    [{ inStock: '0' }, {}],
    [{ maxPrice: '19,90' }, { maxPrice: 19.9 }],
    [
      { minPrice: '.5', maxPrice: '20.' },
      { minPrice: 0.5, maxPrice: 20 },
    ],
    [{ maxPrice: '２０' }, { maxPrice: 20 }],
    [{ sort: 'PRICE_DESC' }, { sort: 'price-desc' }],
    [{ search: ['stoneware', 'mug'] }, { search: 'stoneware mug' }],
    [{ search: 'stone\u00adware\u00a0mug\u200b' }, { search: 'stoneware mug' }],
    [{ choices: { ' ': 'Blue' }, cursor: ' ' }, {}],
    [null, {}],
  ])('lists %j as %j', async (given, clean) => {
    const expected = await list(clean)
    expect(expected).not.toEqual([])
    expect(await list(given)).toEqual(expected)
  })

  it('finds a name by a combining accent, and only in the language asked for', async () => {
    expect(await list({ search: 'cafe\u0301' }, 'fr')).toEqual(['house-blend-coffee'])
    expect(await list({ search: 'carnet' }, 'fr')).toEqual(['leather-notebook'])
    expect(await list({ search: 'carnet' })).toEqual([])
    expect(await list({ search: 'notebook' }, 'fr')).toEqual([])
  })

  it('finds names that are stored in another form than the one typed', async () => {
    const options = [{ name: 'Cafe\u0301', choices: ['Cre\u0300me'] }]
    const products = [
      { handle: 'a', name: "Ada's Mug", slug: 'a', price: '5', brand: 'Zoe\u0308', options },
    ]
    const { catalog } = await openStore({ catalog: version, products })
    for (const filter of [{ search: 'Ada’s' }, { brands: 'Zoë' }, { choices: { Café: 'Crème' } }]) {
      expect(slugs((await catalog.listProducts(filter)).items)).toEqual(['a'])
    }
  })
})

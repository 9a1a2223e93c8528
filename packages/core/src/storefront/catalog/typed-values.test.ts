import { describe, expect, it } from 'vitest'
import { openStore, slugs } from '../../../test/catalog'

describe.each(['v1', 'v3'])('values as forms and routers give them, on Catalog %s', (catalog) => {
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
    [{ choices: { ' ': 'Blue' }, cursor: ' ' }, {}],
    [null, {}],
  ])('lists %j as %j', async (given, clean) => {
    const store = await openStore({ catalog })
    const list = async (options) => slugs((await store.catalog.listProducts(options)).items)
    const expected = await list(clean)
    expect(expected).not.toEqual([])
    expect(await list(given)).toEqual(expected)
  })
})

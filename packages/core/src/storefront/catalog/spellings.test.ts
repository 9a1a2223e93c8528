import { describe, expect, it } from 'vitest'
import {
  api,
  catalogOf,
  listAll,
  openStore,
  slugs,
  useEveryMock,
  V1_LIST,
} from '../../../test/catalog'

const product = (handle, brand, name, choice) => ({
  handle,
  name: handle,
  price: '10',
  brand,
  options: [{ name, choices: [choice] }],
})

it.each(['v1', 'v3'])('finds a brand or choice typed in another case on %s', async (version) => {
  const products = [product('a', 'Acme', 'Color', 'Navy'), product('b', 'Birch', 'Color', 'Red')]
  const { catalog } = await openStore({ catalog: version, products })
  for (const [query, found] of [
    ['brands=acme', ['a']],
    ['brands=acme&brands=Birch', ['a', 'b']],
    ['choices.color=NAVY', ['a']],
  ]) {
    catalog.forget()
    const params = new URLSearchParams(query)
    const { items, total } = await catalog.listProducts(new URLSearchParams(`${query}&withTotal=1`))
    expect([slugs(items).sort(), total]).toEqual([found, found.length])
    expect((await catalog.getFacets(params)).total).toBe(found.length)
  }
})

describe("V1's names, which the merchant types for each product", () => {
  useEveryMock()

  it('are one facet however they are spelt, and a click gives its count', async () => {
    const products = [
      ['Acme', 'Color', 'Navy'],
      ['ACME ', 'Color ', 'Navy '],
      ['acme', 'color', 'navy'],
    ].map(([brand, name, value], id) => ({
      id: `${id}`,
      brand,
      productOptions: [{ name, choices: [{ value }] }],
    }))
    api()
      .post(V1_LIST)
      .reply(200, { products: products.reverse(), metadata: { total: 3 } })
    const catalog = catalogOf('v1')
    const { brands, options } = await catalog.getFacets()
    expect([brands, options]).toMatchObject([[{ count: 3 }], [{ choices: [{ count: 3 }] }]])
    const [{ name, choices }] = options
    const click = { brands: brands[0].name, choices: { [name]: choices[0].name } }
    expect(await listAll(catalog, click)).toHaveLength(3)

    // A box shows as ticked only under the name that ticked it.
    expect(await catalog.getFacets({ brands: 'Acme', choices: { Color: 'Navy' } })).toMatchObject({
      brands: [{ name: 'Acme', count: 3 }],
      options: [{ name: 'Color', choices: [{ name: 'Navy', count: 3 }] }],
    })
  })
})

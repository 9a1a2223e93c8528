import { describe, expect, it } from 'vitest'
import { openStore } from '../../test/catalog'
import { describeCalls } from '../../test/wire'
import { productReads, productsV3, readOnlyVariantsV3 } from './index'

const fields = ['CURRENCY']
const answer = { variants: [{ id: 'v' }] }

describe('readOnlyVariantsV3', () => {
  const search = { search: { expression: 'MUG-M' } }
  describeCalls(readOnlyVariantsV3, [
    {
      name: 'queryVariants',
      call: async (api) =>
        (await api.queryVariants({ fields }).eq('productData.productId', 'p').limit(1000).find())
          .items,
      request: 'POST /stores/v3/products/query-variants',
      body: {
        fields,
        query: { filter: { 'productData.productId': 'p' }, cursorPaging: { limit: 1000 } },
      },
      answer,
      result: answer.variants,
    },
    {
      name: 'searchVariants',
      call: (api) => api.searchVariants(search, { fields }),
      request: 'POST /stores/v3/products/search-variants',
      body: { fields, search },
      answer,
      result: answer,
    },
  ])
})

it('walks every page of the searches and variant queries', async () => {
  async function count(matches) {
    const ids = new Set()
    for await (const { id } of matches) ids.add(id)
    return ids.size
  }
  const cursorPaging = { limit: 7 }
  const v3 = await openStore({ catalog: 'v3' })
  const variantsOf = ({ sandbox }) => sandbox.catalog.products().flatMap(({ variants }) => variants)
  expect(await count(v3.client.use(productsV3).searchProducts({ cursorPaging }))).toBe(24)
  expect(await count(v3.client.use(readOnlyVariantsV3).searchVariants({ cursorPaging }))).toBe(
    variantsOf(v3).length,
  )

  const v1 = await openStore({ catalog: 'v1' })
  const reads = v1.client.use(productReads)
  const shirt = v1.stored('linen-shirt')
  expect(await count(reads.queryStoreVariants({ cursorPaging }))).toBe(variantsOf(v1).length)
  expect(await count(reads.queryProductVariants(shirt.id, { paging: { limit: 3 } }))).toBe(
    shirt.variants.length,
  )
})

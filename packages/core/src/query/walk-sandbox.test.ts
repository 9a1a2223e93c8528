import { beforeAll, describe, expect, it } from 'vitest'
import { openMerchant } from '../../test/merchant'
import { collect } from '../../test/scripted'

async function idsOf(query, visit = () => {}) {
  const ids = []
  for await (const item of query) {
    ids.push(item.id)
    await visit(item)
  }
  return ids
}

describe('a V1 catalog past the offset ceiling', () => {
  let store: Awaited<ReturnType<typeof openMerchant>>
  beforeAll(async () => {
    store = await openMerchant({ productCount: 10_250 })
  }, 60_000)

  it('yields every product once', async () => {
    expect(await idsOf(store.client.products.queryProducts())).toEqual(store.ids)
  })

  it('with a sort, yields 10,000 and then says why it cannot go on', async () => {
    const seen = new Set()
    const sorted = store.client.products.queryProducts().ascending('price')
    await expect(idsOf(sorted, ({ id }) => seen.add(id))).rejects.toThrow(
      'Cannot read every match: offsets end at 10000. Remove the sort',
    )
    expect(seen.size).toBe(10_000)
  })
})

describe('a V1 loop', () => {
  it('may delete what it reads', async () => {
    const { sandbox, client, ids } = await openMerchant({ productCount: 230 })
    const { products } = client
    expect(await idsOf(products.queryProducts(), ({ id }) => products.deleteProduct(id))).toEqual(
      ids,
    )
    expect(sandbox.catalog.products()).toEqual([])
  })

  it('may edit products out of its own filter', async () => {
    const { sandbox, client } = await openMerchant({ productCount: 230 })
    const cheap = sandbox.catalog.products().filter(({ price }) => price < 100)
    const query = client.products.queryProducts().lt('priceData.price', 100).limit(10)
    const raise = ({ id }) => client.products.updateProduct(id, { priceData: { price: 500 } })
    expect(cheap.length).toBeGreaterThan(20)
    expect(await idsOf(query, raise)).toEqual(cheap.map(({ id }) => id))
  })

  it('with a sort, yields products of equal price once each', async () => {
    const { client, ids } = await openMerchant({ productCount: 230 })
    await client.products.bulkUpdateProductsProperty(ids, { price: 100 })
    expect(await idsOf(client.products.queryProducts().descending('price').limit(7))).toEqual(ids)
  })

  it('with a sort, fails before it yields an edited product again', async () => {
    const { client } = await openMerchant({ productCount: 60 })
    const seen = []
    const raise = ({ id, priceData }) => {
      seen.push(id)
      return client.products.updateProduct(id, { priceData: { price: priceData.price + 1000 } })
    }
    const sorted = client.products.queryProducts().ascending('price').limit(10)
    await expect(idsOf(sorted, raise)).rejects.toThrow('they changed. Remove the sort')
    expect(seen).toEqual([...new Set(seen)])
  })

  it('reads collections while it deletes them', async () => {
    const { client } = await openMerchant()
    const made = []
    for (const name of 'abcde') {
      made.push((await client.products.createCollection({ name: `Old ${name}` })).id)
    }
    const old = client.collections.queryCollections().startsWith('name', 'Old').limit(2)
    expect(await idsOf(old, ({ id }) => client.products.deleteCollection(id))).toEqual(made.sort())
  })
})

describe('a V3 loop', () => {
  it('follows cursors past 10,000 products, with a sort and through 429s', async () => {
    const { sandbox, client, ids } = await openMerchant({ catalog: 'v3', productCount: 10_250 })
    const headers = { 'retry-after': '0' }
    sandbox.faults.add({ path: /products\/query/, skip: 3, times: 7, status: 429, headers })
    const read = await idsOf(client.productsV3.queryProducts().descending('createdDate'))
    expect(read.sort()).toEqual(ids.sort())
  })

  it('resumes from a stored cursor', async () => {
    const { client } = await openMerchant({ catalog: 'v3' })
    const query = client.productsV3.queryProducts().ascending('slug').limit(10)
    const first = await query.find()
    const rest = await collect(client.productsV3.queryProducts().skipTo(first.cursors.next))
    expect([...first.items, ...rest]).toEqual(await collect(query))
  })

  it('reads every category without a condition', async () => {
    const { client } = await openMerchant({ catalog: 'v3' })
    const query = client.categories.queryCategories()
    const { items } = await query.find()
    expect(items.length).toBeGreaterThan(2)
    expect(await collect(query.limit(2))).toEqual(items)
  })
})

import { describe, expect, it } from 'vitest'
import { listAll, openStore, slugs } from '../../../test/catalog'

const refusal = (code) => ({ status: 428, body: { details: { applicationError: { code } } } })

describe.each(['v1', 'v3'])('on Catalog %s', (version) => {
  const open = (options) => openStore({ catalog: version, ...options })

  it('lists a store whose shoppers may not ask for its version', async () => {
    const { catalog, sandbox } = await open({ visitorsReadCatalogVersion: false })
    expect((await catalog.listProducts()).items).toHaveLength(24)
    sandbox.clearRequests()
    await catalog.listCategories()
    expect(sandbox.requests.map(({ status }) => status)).toEqual([200])
  })

  it('sorts by name and by age', async () => {
    const { catalog, sandbox } = await open()
    const stored = slugs(sandbox.catalog.products())
    const sorted = async (sort) => slugs(await listAll(catalog, { sort, limit: 7 }))
    expect(await sorted('newest')).toEqual(stored.toReversed())
    expect(await sorted('name-asc')).toEqual(stored.toSorted())
    expect(await sorted('name-desc')).toEqual(stored.toSorted().reverse())
  })

  it('narrows by words, category and inclusive price bounds', async () => {
    const { catalog } = await open()
    const kitchen = (await catalog.listCategories()).find(({ slug }) => slug === 'kitchen')
    const found = async (options) =>
      slugs(await listAll(catalog, { sort: 'price-desc', ...options }))
    expect(await found({ search: 'MUG stoneware' })).toEqual(['stoneware-mug'])
    expect(await found({ search: 'stoneware shirt' })).toEqual([])
    expect(await found({ categoryId: kitchen.id, minPrice: 32, maxPrice: '48', limit: 2 })).toEqual(
      ['porcelain-teapot', 'cast-iron-skillet', 'glass-carafe'],
    )
  })

  it('tells a product that is not there from a read that failed', async () => {
    const { catalog, sandbox } = await open()
    const mug = await catalog.getProduct({ slug: 'stoneware-mug' })
    expect(await catalog.getProduct({ id: mug.id })).toEqual(mug)
    expect(await catalog.getProduct({ slug: 'no/such?thing' })).toBeNull()
    expect(await catalog.getProduct({ id: crypto.randomUUID() })).toBeNull()
    sandbox.faults.add({ path: /products/, status: 500 })
    await expect(catalog.getProduct({ id: mug.id })).rejects.toMatchObject({ status: 500 })
  })

  it('shows in a list what the product page shows', async () => {
    const { catalog } = await open()
    const { items } = await catalog.listProducts()
    for (const item of items) expect(await catalog.getProduct(item)).toMatchObject(item)
    expect(slugs(items.filter(({ available }) => !available))).toEqual(['cast-iron-skillet'])
  })
})

it('gives the same products and categories on both versions', async () => {
  async function readStore(version) {
    const { catalog } = await openStore({ catalog: version })
    const { variants, categoryIds, mainCategoryId, ...shirt } = await catalog.getProduct({
      slug: 'linen-shirt',
    })
    const store = {
      // Only V3 has a variant id for every product.
      list: (await catalog.listProducts({ sort: 'name-asc' })).items.map(
        ({ cartItem, ...card }) => card,
      ),
      // The built-in category has another id on each version.
      categories: (await catalog.listCategories())
        .filter(({ slug }) => slug !== 'all-products')
        .toSorted((a, b) => a.slug.localeCompare(b.slug)),
      shirt,
      // On V1 only choices have pictures, and V3 keeps quantities apart.
      variants: variants.map(({ image, quantity, barcode, ...variant }) => variant),
    }
    // The sandbox is not the image host, so its V1 pictures keep their resize step.
    // One V3 picture comes without its size.
    const comparable = (key, value) => (/Date$|^width|^height/.test(key) ? undefined : value)
    return JSON.parse(JSON.stringify(store, comparable).replace(/\/v1\/fit\/[^"]+/g, ''))
  }
  expect(await readStore('v3')).toEqual(await readStore('v1'))
})

describe('a new store', () => {
  it('is read once it has been set up', async () => {
    const { catalog, sandbox } = await openStore({ catalog: 'v3' })
    sandbox.faults.add({ path: /products/, times: 2, ...refusal('CATALOG_V3_SITE_PROVISIONING') })
    expect((await catalog.listProducts()).items).toHaveLength(24)
    expect(sandbox.requests.filter(({ status }) => status === 428)).toHaveLength(2)
  })

  it('is not taken for V1 because it once said so', async () => {
    const { catalog, sandbox } = await openStore({ catalog: 'v3' })
    const claim = refusal('CATALOG_V1_SITE_CALLING_CATALOG_V3_API')
    sandbox.faults.add({ path: /products/, times: 1, ...claim })
    expect((await catalog.listProducts()).items).toHaveLength(24)
    sandbox.clearRequests()
    await catalog.listProducts()
    expect(sandbox.requests).toMatchObject([{ path: '/stores/v3/products/search', status: 200 }])
  })
})

it('refuses a misspelt option of getRelated', async () => {
  const { catalog } = await openStore({ catalog: 'v3' })
  await expect(catalog.getRelated('id', { count: 8 })).rejects.toThrow('Unknown option "count"')
})

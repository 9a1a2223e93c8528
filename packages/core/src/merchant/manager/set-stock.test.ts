import { describe, expect, it } from 'vitest'
import { after, losingTheAnswer, mug, openManager, shirt, VERSIONS } from '../../../test/manager'
import { createCatalog } from '../../storefront/index'
import { inventoryItemsV3, productsV3Admin } from '../index'

describe.each(VERSIONS)('setStock on %s', (version) => {
  it('sets counts by SKU, and reports each that it cannot set', async () => {
    const { manager, draftOf, writesOf } = await openManager(version)
    await manager.sync([mug, shirt])
    const counts = [
      { sku: ' SHIRT-M ', quantity: '7' },
      { sku: 'MUG', quantity: 40 },
      { sku: 'NONE', quantity: 1 },
      { sku: 'SHIRT-S', quantity: -1 },
    ]
    expect(await writesOf(() => manager.setStock(counts, { dryRun: true }))).toEqual([])
    expect(await manager.setStock(counts)).toMatchObject({
      updated: ['SHIRT-M'],
      unchanged: ['MUG'],
      failed: [
        { sku: 'NONE', code: 'SKU_NOT_FOUND' },
        { sku: 'SHIRT-S', code: 'INVALID_INPUT' },
      ],
      changes: [{ sku: 'SHIRT-M', from: 0, to: 7 }],
    })
    expect((await draftOf('Shirt_1')).variants.map(({ stock }) => stock)).toEqual([3, 7])
  })

  it.each([
    [12, 20, 18],
    [40, 20, 18],
    [true, 20, 18],
  ])('keeps what sells after a lost answer, from %s to %d', async (stock, quantity, left) => {
    const { manager, intercept, sell, draftOf } = await openManager(version, {
      products: [{ ...mug, preorder: undefined, stock }],
    })
    intercept(
      /inventory/i,
      losingTheAnswer(() => sell('Mug', 2)),
    )
    expect((await manager.setStock([{ sku: 'MUG', quantity }])).updated).toEqual(['MUG'])
    expect((await draftOf('mug')).stock).toBe(left)
  })

  it('sends a count again that never arrived, less what has sold', async () => {
    const { manager, intercept, sell, draftOf } = await openManager(version, { products: [mug] })
    intercept(/inventory/i, async () => {
      sell('Mug', 2)
      throw new TypeError('fetch failed')
    })
    expect((await manager.setStock([{ sku: 'MUG', quantity: 20 }])).failed).toEqual([])
    expect((await draftOf('mug')).stock).toBe(18)
  })

  it('says so where it cannot tell whether a count arrived', async () => {
    const { manager, intercept, sell, draftOf } = await openManager(version, { products: [mug] })
    intercept(
      /inventory/i,
      losingTheAnswer(() => sell('Mug', 5)),
    )
    expect((await manager.setStock([{ sku: 'MUG', quantity: 42 }])).failed).toMatchObject([
      { code: 'OUTCOME_UNKNOWN' },
    ])
    expect((await draftOf('mug')).stock).toBe(37)
  })

  it('applies a plan only where the count is still the one that it showed', async () => {
    const { manager, sell, draftOf } = await openManager(version, { products: [mug, shirt] })
    const plan = await manager.plan({
      setStock: [
        { sku: 'MUG', quantity: 50 },
        { sku: 'SHIRT-M', quantity: 9 },
      ],
    })
    sell('Mug', 1)
    expect(await manager.apply(plan)).toMatchObject({
      updated: ['SHIRT-M'],
      failed: [{ sku: 'MUG', code: 'CONFLICT' }],
    })
    expect([await draftOf('mug'), await draftOf('Shirt_1')]).toMatchObject([
      { stock: 39 },
      { variants: [{ stock: 3 }, { stock: 9 }] },
    ])
  })

  it('sells out a product whose stock was not counted', async () => {
    const { manager, client } = await openManager(version)
    await manager.sync([{ handle: 'cap', name: 'Cap', price: '8', sku: 'CAP' }])
    const inStock = async () => (await createCatalog(client).getProduct({ slug: 'cap' })).available
    expect(await inStock()).toBe(true)
    await manager.setStock([{ sku: 'CAP', quantity: 0 }])
    expect(await inStock()).toBe(false)
    await manager.setStock([{ sku: 'CAP', inStock: true }])
    expect(await inStock()).toBe(true)
  })

  it('leaves the uncounted siblings of a counted variant on sale', async () => {
    const { manager, draftOf } = await openManager(version)
    await manager.sync([
      {
        ...shirt,
        stock: true,
        variants: shirt.variants.map(({ choices, sku }) => ({ choices, sku })),
      },
    ])
    const { warnings } = await manager.setStock([{ sku: 'SHIRT-S', quantity: 0 }])
    expect((await draftOf('Shirt_1')).variants.map(({ stock }) => stock)).toEqual([
      0,
      version === 'v1' ? 99_999 : true,
    ])
    expect(warnings).toHaveLength(version === 'v1' ? 1 : 0)
  })
})

it('refuses a SKU that V1 variants share', async () => {
  const { manager } = await openManager('v1')
  await manager.sync([{ ...shirt, sku: 'SHIRT', variants: [] }])
  expect((await manager.setStock([{ sku: 'SHIRT', quantity: 1 }])).failed).toMatchObject([
    { code: 'SKU_NOT_UNIQUE' },
  ])
})

it('gives stock to a V3 variant that has no inventory item', async () => {
  const { manager, client, sandbox, draftOf } = await openManager('v3')
  const variantsInfo = { variants: [{ sku: 'JUG', price: { actualPrice: { amount: '5' } } }] }
  await client.use(productsV3Admin).createProduct({
    handle: 'jug',
    name: 'Jug',
    productType: 'PHYSICAL',
    physicalProperties: {},
    variantsInfo,
  })
  sandbox.clock.advance(60_000)
  expect((await manager.setStock([{ sku: 'JUG', quantity: 4 }])).updated).toEqual(['JUG'])
  expect((await draftOf('jug')).stock).toBe(4)
})

it('takes an order that comes between the read and the write off a V3 count', async () => {
  const { manager, intercept, sell, draftOf } = await openManager('v3', { products: [mug] })
  intercept(
    /inventory/,
    after(() => sell('Mug', 2)),
  )
  await manager.setStock([{ sku: 'MUG', quantity: 50 }])
  expect((await draftOf('mug')).stock).toBe(48)
})

it("sets the default location's count of a SKU that is stocked only at another", async () => {
  const { manager, dashboard, productOf, draftOf } = await openManager('v3', { products: [mug] })
  const inventory = dashboard.use(inventoryItemsV3)
  const { storesLocations } = await dashboard.request({
    method: 'POST',
    path: '/stores/v3/locations/query',
  })
  const locationId = storesLocations.find(({ defaultLocation }) => !defaultLocation).id
  const itemsNow = async () => (await inventory.queryInventoryItems().find()).items
  const [{ id, variantId }] = await itemsNow()
  await inventory.deleteInventoryItem(id)
  await inventory.createInventoryItem({
    productId: productOf('Mug').id,
    variantId,
    locationId,
    quantity: 900,
  })

  expect((await manager.sync([{ handle: 'mug', stock: 7 }])).keptStock).toMatchObject([
    { from: false, to: 7 },
  ])
  expect((await manager.setStock([{ sku: 'MUG', quantity: 5 }])).changes).toEqual([
    { sku: 'MUG', from: false, to: 5 },
  ])
  expect((await itemsNow()).find((item) => item.locationId === locationId).quantity).toBe(900)
  expect((await draftOf('mug')).stock).toBe(5)
})

it('does not find a V3 variant by a SKU that it has just given up', async () => {
  const { manager, dashboard, productOf } = await openManager('v3', { products: [mug] })
  const admin = dashboard.use(productsV3Admin)
  const { id, revision, variantsInfo } = await admin.getProduct(productOf('Mug').id)
  variantsInfo.variants[0].sku = 'BEAKER'
  await admin.updateProduct(id, { revision, variantsInfo })
  expect((await manager.plan({ setStock: [{ sku: 'MUG', quantity: 1 }] })).failed).toMatchObject([
    { code: 'SKU_NOT_FOUND' },
  ])
})

import { describe, expect, it } from 'vitest'
import { mug, openManager, shirt, VERSIONS } from '../../../test/manager'
import { createCatalog } from '../../storefront/index'
import { productsV3Admin } from '../index'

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

import { expect, it } from 'vitest'
import { openMerchant } from '../../test/merchant'
import { asyncJobs, categoriesAdmin, inventoryItemsV3, productsV3Admin } from './index'
import { collect } from './manager/batches'

const productCount = 130

it("walks V1's store variants and inventory", async () => {
  const { client, sandbox } = await openMerchant({ productCount })
  const variants = sandbox.catalog.products().flatMap((product) => product.variants)
  expect(await collect(client.products.queryStoreVariants())).toHaveLength(variants.length)
  expect(await collect(client.inventory.queryInventory())).toHaveLength(productCount)
})

it("walks V3's inventory, a category's members and the items of a job", async () => {
  const { client, sandbox, ids } = await openMerchant({ catalog: 'v3', productCount })
  const [admin, stock, jobs] = [productsV3Admin, inventoryItemsV3, asyncJobs].map(client.use)
  const variants = sandbox.catalog.products().flatMap((product) => product.variants)
  // One variant is also stocked at the second location.
  expect(await collect(stock.queryInventoryItems())).toHaveLength(variants.length + 1)
  expect(await collect(stock.searchInventoryItems())).toHaveLength(variants.length + 1)

  const { categoryId } = await admin.getAllProductsCategory()
  expect(await collect(client.use(categoriesAdmin).listItemsInCategory(categoryId))).toHaveLength(
    productCount,
  )

  const { jobId } = await admin.bulkUpdateProductsByFilter({
    filter: { id: { $in: ids.slice(0, 3) } },
    product: { visible: false },
  })
  expect(await jobs.waitForAsyncJob(jobId)).toMatchObject({
    status: 'FINISHED',
    counters: { itemsSucceeded: 3 },
  })
  const items = await collect(jobs.listAsyncJobItems(jobId, { paging: { limit: 2 } }))
  expect(items.map(({ entityId }) => entityId).sort()).toEqual(ids.slice(0, 3).sort())
})

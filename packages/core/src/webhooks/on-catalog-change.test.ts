import { expect, it } from 'vitest'
import { addDiscountRule, percent } from '../../test/discounts'
import { openMerchant } from '../../test/merchant'
import { brandsV3, categoriesAdmin, productsV3Admin } from '../merchant/index'
import { createWebhooks, onCatalogChange } from './index'
import { receiver, signer } from './test/receiver'

async function watch(catalog) {
  const { sandbox, client, ids } = await openMerchant({ catalog })
  const webhooks = createWebhooks({ publicKey: sandbox.publicKey })
  const heard = []
  onCatalogChange(webhooks, ({ event, ...change }) => heard.push(change))
  sandbox.webhooks.subscribe(webhooks.handle)
  async function changes() {
    await sandbox.webhooks.flush()
    return heard.splice(0)
  }
  return { sandbox, client, productId: ids[0], changes }
}

it('tells of products, stock and collections on V1', async () => {
  const { sandbox, client, productId, changes } = await watch('v1')
  await client.products.updateProduct(productId, { priceData: { price: 9 } })
  expect(await changes()).toEqual([{ subject: 'product', action: 'updated', productId }])

  sandbox.catalog.setStock(productId, 1)
  expect(await changes()).toContainEqual({ subject: 'stock', action: 'updated', productId })

  const { id: categoryId } = await client.products.createCollection({ name: 'New' })
  expect(await changes()).toEqual([{ subject: 'category', action: 'created', categoryId }])
  await client.products.addProductsToCollection(categoryId, [productId])
  expect(await changes()).not.toEqual([])

  await client.products.deleteProduct(productId)
  expect(await changes()).toContainEqual({ subject: 'product', action: 'deleted', productId })
})

it('tells of products, stock, categories and brands on V3', async () => {
  const { sandbox, client, productId, changes } = await watch('v3')
  const [admin, tree] = [client.use(productsV3Admin), client.use(categoriesAdmin)]
  const { revision } = await admin.getProduct(productId)
  await admin.updateProduct(productId, { revision, name: 'Renamed' })
  expect(await changes()).toEqual([{ subject: 'product', action: 'updated', productId }])

  sandbox.catalog.setStock(productId, 1)
  expect(await changes()).toContainEqual({ subject: 'stock', action: 'updated', productId })

  const { id: categoryId } = await tree.createCategory({ name: 'New' })
  expect(await changes()).toEqual([{ subject: 'category', action: 'created', categoryId }])
  await tree.bulkAddItemsToCategory(categoryId, [{ catalogItemId: productId }])
  expect(await changes()).toEqual([
    { subject: 'category', action: 'updated', categoryId, productId },
  ])

  await client.use(brandsV3).createBrand({ name: 'New' })
  expect(await changes()).toEqual([{ subject: 'shared', action: 'created' }])

  await admin.deleteProduct(productId)
  expect(await changes()).toContainEqual({ subject: 'product', action: 'deleted', productId })
})

it("skips other apps' categories, asks for a retry when the listener fails, and stops", async () => {
  const { webhooks, deliver } = receiver()
  const send = async (appNamespace) =>
    deliver(
      await signer.signEvent({
        type: 'wix.categories.v1.category_created',
        kind: 'created',
        payload: { id: 'c', treeReference: { appNamespace } },
      }),
    )
  const stop = onCatalogChange(webhooks, () => Promise.reject(new Error('no cache')))
  expect([await send('@wix/bookings'), await send('@wix/stores')]).toEqual([200, 500])
  stop()
  expect(await send('@wix/stores')).toBe(200)
})

it('tells of an automatic discount, which changes the prices that V3 shows', async () => {
  const { sandbox, changes } = await watch('v3')
  await addDiscountRule(sandbox, 'Spring', percent(10))
  expect(await changes()).toEqual([{ subject: 'shared', action: 'created' }])
})

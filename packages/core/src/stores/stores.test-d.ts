import { expectTypeOf, it } from 'vitest'
import { apiKeyStrategy, createClient } from '../index'
import {
  type BulkOutcome,
  type BulkResult,
  type Collection,
  inventory,
  isBulkError,
  type Product,
  products,
} from './index'

const client = createClient({
  auth: apiKeyStrategy({ apiKey: 'key', siteId: 'site' }),
  modules: { products, inventory },
})

it('unwraps single entities and empty answers', () => {
  expectTypeOf(client.products.getProduct('id')).resolves.toEqualTypeOf<Product>()
  expectTypeOf(
    client.products.createCollection({ name: 'Sale' }),
  ).resolves.toEqualTypeOf<Collection>()
  expectTypeOf(client.products.deleteProduct('id')).resolves.toBeVoid()
})

it('takes only what a merchant can write', () => {
  // @ts-expect-error Stock is set through inventory.
  client.products.updateProduct('id', { stock: { quantity: 1 } })
  // @ts-expect-error One source of media, not two.
  client.products.addProductMedia('id', [{ url: 'https://cdn.example/a.jpg', mediaId: 'a.jpg' }])
  // @ts-expect-error Neither a product nor an inventory item.
  client.inventory.incrementInventory([{ variantId: 'blue', incrementBy: 1 }])
})

it('types bulk changes', () => {
  const { bulkAdjustProductProperty, bulkUpdateProductsProperty } = client.products
  const set = bulkUpdateProductsProperty(['id'], { price: 1, cost: 1, weight: 1 })
  expectTypeOf(set).resolves.toEqualTypeOf<BulkResult>()
  // @ts-expect-error An amount or a percentage, not both.
  bulkAdjustProductProperty({ price: { amount: 1, percentage: { rate: 1 } } }, ['id'])
  // @ts-expect-error Text cannot be adjusted.
  bulkAdjustProductProperty({ ribbon: { amount: 1 } }, ['id'])

  const error: unknown = new Error()
  if (isBulkError(error)) expectTypeOf(error.outcome.price).toEqualTypeOf<BulkOutcome | undefined>()
})

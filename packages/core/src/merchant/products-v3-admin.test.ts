import { describe, expect, it } from 'vitest'
import { wireCase } from '../../test/merchant'
import { describeCalls, wireClient } from '../../test/wire'
import { inventoryItemsV3, productsV3Admin } from './index'

const product = { name: 'Mug' }
const edit = { revision: '1', name: 'Mug' }
const edits = [{ product: { ...edit, id: 'p1' } }]
const filter = { handle: 'mug' }
const options = { fields: ['CURRENCY'] }

const bulk = (name, args, path, body) =>
  wireCase(name, args, `POST /stores/v3/bulk/products${path}`, body)
const job = (name, args, path, body) =>
  wireCase(name, args, `POST /stores/v3/bulk/products/${path}-by-filter`, body)

describe('productsV3Admin', () => {
  const inCategories = { filter, categoryIds: ['c1'] }
  const variant = { visible: false }
  const cost = { percentage: 5 }
  describeCalls(productsV3Admin, [
    wireCase('getProduct', ['p1'], 'GET /stores/v3/products/p1', undefined, 'product'),
    wireCase(
      'createProduct',
      [product, options],
      'POST /stores/v3/products',
      { product, ...options },
      'product',
    ),
    wireCase('updateProduct', ['p1', edit], 'PATCH /stores/v3/products/p1', edits[0], 'product'),
    wireCase('deleteProduct', ['p/1'], 'DELETE /stores/v3/products/p%2F1'),
    wireCase('createProductWithInventory', [product], 'POST /stores/v3/products-with-inventory', {
      product,
    }),
    wireCase(
      'updateProductWithInventory',
      ['p1', edit],
      'PATCH /stores/v3/products-with-inventory/p1',
      edits[0],
    ),
    wireCase('getAllProductsCategory', [], 'GET /stores/v3/all-products-category'),
    bulk('bulkCreateProducts', [[product], options], '/create', {
      products: [product],
      ...options,
    }),
    bulk('bulkCreateProductsWithInventory', [[product]], '-with-inventory/create', {
      products: [product],
    }),
    bulk('bulkUpdateProducts', [edits], '/update', { products: edits }),
    bulk('bulkUpdateProductsWithInventory', [edits], '-with-inventory/update', { products: edits }),
    bulk('bulkDeleteProducts', [['p1']], '/delete', { productIds: ['p1'] }),
    job('bulkUpdateProductsByFilter', [{ filter, product }], 'update', { filter, product }),
    job('bulkDeleteProductsByFilter', [filter], 'delete', { filter }),
    job('bulkUpdateProductVariantsByFilter', [filter, { variant }], 'update-variants', {
      filter,
      variant,
    }),
    job('bulkAdjustProductVariantsByFilter', [filter, { cost }], 'adjust-variants', {
      filter,
      cost,
    }),
    job('bulkAddProductsToCategoriesByFilter', [inCategories], 'add-to-categories', inCategories),
    job(
      'bulkRemoveProductsFromCategoriesByFilter',
      [inCategories],
      'remove-from-categories',
      inCategories,
    ),
  ])

  it.each([{}, { handle: undefined }, undefined])(
    'refuses to delete by the filter %j',
    async (empty) => {
      const client = wireClient({ productsV3Admin, inventoryItemsV3 })
      const refusal = { kind: 'usage', message: 'filter is empty, which would mean all' }
      await expect(client.productsV3Admin.bulkDeleteProductsByFilter(empty)).rejects.toMatchObject(
        refusal,
      )
      await expect(
        client.inventoryItemsV3.bulkDeleteInventoryItemsByFilter(empty),
      ).rejects.toMatchObject(refusal)
    },
  )
})

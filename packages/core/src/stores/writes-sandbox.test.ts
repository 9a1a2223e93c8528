import { expect, it } from 'vitest'
import { openMerchant } from '../../test/merchant'

const draft = { name: 'Sun Hat', productType: 'physical', priceData: { price: 18 } }

it('takes a product from creation through variants and stock to deletion', async () => {
  const { products, inventory } = (await openMerchant()).client
  const choices = ['S', 'M'].map((size) => ({ value: size, description: size }))
  const { id, inventoryItemId } = await products.createProduct({
    ...draft,
    manageVariants: true,
    productOptions: [{ name: 'Size', choices }],
  })

  await products.updateProductVariants(id, [{ choices: { Size: 'M' }, price: 20 }])
  const { variants } = await products.queryProductVariants(id)
  expect(variants.map(({ variant }) => variant.priceData.price)).toEqual([18, 20])

  const medium = { productId: id, variantId: variants[1].id }
  await inventory.updateInventoryVariants(id, {
    trackQuantity: true,
    variants: variants.map((variant) => ({ variantId: variant.id, quantity: 5 })),
  })
  await inventory.incrementInventory([{ ...medium, incrementBy: 3 }])
  await inventory.decrementInventory([{ ...medium, decrementBy: 1 }])
  const stock = await inventory.getInventoryVariants(inventoryItemId)
  expect(stock.variants.map(({ quantity }) => quantity)).toEqual([5, 7])
  const found = await inventory.queryInventory({ query: { filter: { productId: id } } })
  expect(found.inventoryItems).toEqual([stock])

  await products.deleteProduct(id)
  await expect(products.getProduct(id)).rejects.toMatchObject({ status: 404 })
})

it('removes all media only on purpose', async () => {
  const { client, ids } = await openMerchant()
  const [id] = ids
  const mediaOf = async () => (await client.products.getProduct(id)).media?.items ?? []
  await expect(client.products.removeProductMedia(id, [])).rejects.toThrow('removeAllProductMedia')
  expect(await mediaOf()).not.toEqual([])
  await client.products.removeAllProductMedia(id)
  expect(await mediaOf()).toEqual([])
})

it('explains product and stock writes on a V3 store', async () => {
  const { client, ids } = await openMerchant({ catalog: 'v3' })
  const cause = 'This store runs Catalog V3, which refuses V1 writes'
  await expect(client.products.createProduct(draft)).rejects.toThrow(cause)
  await expect(client.inventory.updateInventoryVariants(ids[0], {})).rejects.toThrow(cause)
})

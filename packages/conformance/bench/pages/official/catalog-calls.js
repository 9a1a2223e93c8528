import { categories } from '@wix/categories'
import { productsV3 } from '@wix/stores'
import { client } from './cart-calls.js'

const { appId } = window.store.catalogReference
const treeReference = { appNamespace: '@wix/stores' }

export async function listNames() {
  const lists = await Promise.all([
    client.use(categories).queryCategories({ treeReference }).eq('visible', true).find(),
    client.use(productsV3).queryProducts().find(),
  ])
  return lists.flatMap(({ items }) => items.map(({ name }) => name)).join()
}

export async function getReference(slug) {
  const { product } = await client.use(productsV3).getProductBySlug(slug)
  const options = { variantId: product.variantsInfo.variants[0]._id }
  return { appId, catalogItemId: product._id, options }
}

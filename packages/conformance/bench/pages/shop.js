import { createClient, oauthStrategy } from '@handcart/core'
import { createCartStore, createCatalog, selectVariant } from '@handcart/core/storefront'
import { clicked } from './button.js'

const { clientId, slug } = window.store
const client = createClient({ auth: oauthStrategy({ clientId }) })
const [catalog, cart] = [createCatalog(client), createCartStore(client)]
cart.subscribe(({ count }) => {
  document.title = `Cart (${count})`
})

const [categories, { items }] = await Promise.all([
  catalog.listCategories(),
  catalog.listProducts(),
])
document.body.append([...categories, ...items].map(({ name }) => name).join())
const product = await catalog.getProduct({ slug })
await clicked('Add')
await cart.add(selectVariant(product, {}).item)
await clicked('Check out')
location.assign((await cart.checkout()).url)

import { createClient, oauthStrategy } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import { clicked } from './button.js'

const { clientId, catalogReference } = window.store
const cart = createCartStore(createClient({ auth: oauthStrategy({ clientId }) }))
cart.subscribe(({ count }) => {
  document.title = `Cart (${count})`
})

await clicked('Add')
await cart.add({ catalogReference })
await clicked('Check out')
location.assign((await cart.checkout()).url)

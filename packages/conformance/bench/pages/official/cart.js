import { clicked } from '../button.js'
import { add, checkOut } from './cart-calls.js'

await clicked('Add')
const cart = await add(window.store.catalogReference)
await clicked('Check out')
await checkOut(cart)

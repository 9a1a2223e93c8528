import { clicked } from '../button.js'
import { add, checkOut } from './cart-calls.js'
import { getReference, listNames } from './catalog-calls.js'

document.body.append(await listNames())
const reference = await getReference(window.store.slug)
await clicked('Add')
const cart = await add(reference)
await clicked('Check out')
await checkOut(cart)

export { createCartStore } from './create-cart-store'
export type * from './store-types'
export type * from './types'

export { createCartStore } from './create-cart-store'
export type * from './types'

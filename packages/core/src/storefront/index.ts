export type * from './cart/types'
export type * from './types'

export type * from './cart/types'
export * from './catalog/types'
export { formatMoney } from './format-money'
export type * from './types'

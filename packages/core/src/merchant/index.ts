export type * from './manager/draft-types'
export type * from './manager/types'

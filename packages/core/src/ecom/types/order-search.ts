import type { CursorPaging, Cursors, Filter, Sorting } from '../../query/types'
import type { Order } from './order'

export interface OrderSearch {
  /** In Wix's query language, such as `{ paymentStatus: { $in: ['PAID'] } }`. */
  filter?: Filter
  sort?: Sorting[]
  /** `limit` is at most 100. A cursor holds its filter and sort, so send neither with it. */
  cursorPaging?: CursorPaging
}

export interface OrderSearchResult {
  orders?: Order[]
  metadata?: { count?: number; hasNext?: boolean; cursors?: Cursors }
}

import type { Order } from './order'

export interface OrderSearch {
  /** In the platform's query language, such as `{ paymentStatus: { $in: ['PAID'] } }`. */
  filter?: Record<string, unknown>
  sort?: { fieldName: string; order?: 'ASC' | 'DESC' }[]
  /** `limit` is at most 100. A cursor holds its filter and sort, so send neither with it. */
  cursorPaging?: { limit?: number; cursor?: string }
}

export interface OrderSearchResult {
  orders?: Order[]
  metadata?: { count?: number; hasNext?: boolean; cursors?: { next?: string; prev?: string } }
}

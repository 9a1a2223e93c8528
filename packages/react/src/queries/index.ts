export {
  categoriesQuery,
  categoryQuery,
  facetsQuery,
  productPageQuery,
  productQuery,
  productsQuery,
  relatedProductsQuery,
} from './catalog'
export { type ReceiptsOptions, receiptQuery, receiptsQuery } from './receipts'
export { storeQueryKey } from './shared'
export { memberQuery, type OrdersOptions, orderQuery, ordersQuery } from './shopper'
export type { PagedQuery, Query } from './types'

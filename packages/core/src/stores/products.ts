import type { Module } from '../http/module'
import { runBulk } from './bulk'
import { type ProductReadMethods, productReads } from './product-reads'
import { type ProductWriteMethods, productWrites } from './product-writes'
import type { BulkAdjustments, BulkOptions, BulkResult, BulkValues } from './types/bulk'
import { v1Writer } from './v1-writer'

export interface ProductsMethods extends ProductReadMethods, ProductWriteMethods {
  /**
   * Sets properties on any number of products, in calls of 100 ids and one property. It waits out
   * rate limits. Products that the platform refuses one by one are failures in the result.
   *
   * @throws A {@link BulkError} (see `isBulkError`) when a call fails or the signal aborts midway.
   * Its `outcome` lists the ids that were changed, unchanged and unknown.
   */
  bulkUpdateProductsProperty(
    ids: readonly string[],
    set: BulkValues,
    options?: BulkOptions,
  ): Promise<BulkResult>
  /**
   * Raises or lowers properties, in the same way as `bulkUpdateProductsProperty`. No product is
   * adjusted twice: a repeated id counts once, and a call whose answer is lost is not sent again.
   *
   * @example
   * await client.products.bulkAdjustProductProperty({ price: { percentage: { rate: -10 } } }, ids)
   */
  bulkAdjustProductProperty(
    adjust: BulkAdjustments,
    ids: readonly string[],
    options?: BulkOptions,
  ): Promise<BulkResult>
}

/**
 * Catalog V1 products and variants, and the writes to collections. Shoppers may read; writes need
 * an API key or an app. A V3 store refuses these calls with status 428.
 */
export const products: Module<ProductsMethods> = (context) => {
  const write = v1Writer(context)
  const { signal } = context
  return {
    ...productReads(context),
    ...productWrites(context),
    bulkUpdateProductsProperty: (ids, changes, options) =>
      runBulk({
        ...options,
        ids,
        changes,
        signal,
        allowed: ['price', 'cost', 'weight', 'ribbon', 'brand'],
        send: (ids, set) => write('post', '/v1/bulk/products/update', '', { ids, set }, false),
      }),
    bulkAdjustProductProperty: (changes, ids, options) =>
      runBulk({
        ...options,
        ids,
        changes,
        signal,
        allowed: ['price', 'cost', 'weight'],
        send: (ids, adjust) =>
          write('post', '/v1/bulk/products/adjust-properties', '', { ids, adjust }, false),
      }),
  }
}

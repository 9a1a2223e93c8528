import type { Module } from '../http/module'
import { type BulkEndpoint, runBulk } from './bulk'
import { type ProductReadMethods, productReads } from './product-reads'
import { type ProductWriteMethods, productWrites } from './product-writes'
import type { BulkAdjustments, BulkOptions, BulkResult, BulkValues } from './types/bulk'
import { explainV3Store } from './wrong-version'

export interface ProductsMethods extends ProductReadMethods, ProductWriteMethods {
  /**
   * Sets properties on any number of products, in calls of 100 ids and one property. It waits out
   * rate limits. Products that Wix refuses one by one are failures in the result.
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

export const products: Module<ProductsMethods> = (context) => {
  const { post } = context.service('stores', { explain: explainV3Store })
  const bulk = (path: string, field: string): BulkEndpoint => ({
    send: (ids, change) => post(`/v1/bulk/products/${path}`, { body: { ids, [field]: change } }),
    signal: context.signal,
  })
  return {
    ...productReads(context),
    ...productWrites(context),
    bulkUpdateProductsProperty: (ids, set, options) =>
      runBulk(bulk('update', 'set'), ids, set, options),
    bulkAdjustProductProperty: (adjust, ids, options) =>
      runBulk(bulk('adjust-properties', 'adjust'), ids, adjust, options),
  }
}

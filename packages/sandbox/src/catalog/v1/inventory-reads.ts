import { Hono } from 'hono'
import { readStrings } from '../../kernel/body'
import { findPage } from '../../query/page'
import { fromStringQuery } from '../../query/string-query'
import { endpointsOf, found, requireMerchantFor } from '../access'
import { twinId } from '../ids'
import type { CatalogState } from '../state'
import { v1VariantId } from '../variants'
import { inventoryItemView } from './inventory-view'
import { inventorySchema } from './schemas'

/** Guess: shoppers may not read V1 inventory items. They see stock on the product. */
export function inventoryReads(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'either')
  const variants = read(({ input, caller, param }) => {
    requireMerchantFor(caller, 'inventory items')
    const product = found(
      state.products.get(twinId(param('id'))),
      caller,
      'inventory item',
      param('id'),
    )
    const ids = readStrings(input.variantIds, 'variantIds')
    const wanted = product.variants.filter(
      (variant) => ids.length === 0 || ids.includes(v1VariantId(product, variant)),
    )
    return { inventoryItem: inventoryItemView(product, wanted) }
  })
  const query = read(({ input, caller }) => {
    requireMerchantFor(caller, 'inventory items')
    const { items, metadata } = findPage(
      { table: state.products, schema: inventorySchema },
      fromStringQuery(input.query),
    )
    return {
      inventoryItems: items.map((product) => inventoryItemView(product)),
      metadata: { items: metadata.count, offset: metadata.offset },
      totalResults: metadata.total,
    }
  })
  return new Hono().post('/query', query).post('/:id/getVariants', variants)
}

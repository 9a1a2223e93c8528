import { Hono } from 'hono'
import { isMerchant } from '../../../kernel/context'
import { allMatches, type Source } from '../../../query/matches'
import { findPage, pageView } from '../../../query/page'
import { type Call, endpointsOf, notFound, requireMerchantFor } from '../../access'
import type { CatalogState } from '../../state'
import type { VariantRow } from '../../variant-rows'
import { hasItem } from './items'
import { inventorySchema } from './schema'
import { inventoryItemView } from './view'

const isOnSale = (row: VariantRow): boolean => hasItem(row) && row.visible

/** Guess: shoppers may read the items of what is on sale. */
export function v3InventoryReads(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v3')
  const forMerchants = inventorySchema(state)
  // A schema of its own, as it is given another test of what is shown.
  const forShoppers = { ...forMerchants, name: 'inventory items on sale' }

  function sourceFor({ caller }: Call): Source<VariantRow> {
    if (!state.context.settings.shoppersReadInventory) requireMerchantFor(caller, 'inventory items')
    const table = state.variants()
    return isMerchant(caller)
      ? { table, schema: forMerchants, shown: hasItem }
      : { table, schema: forShoppers, shown: isOnSale }
  }

  const many = (key: 'query' | 'search'): ReturnType<typeof read> =>
    read((call) =>
      pageView('inventoryItems', findPage(sourceFor(call), call.input[key], key), (row) =>
        inventoryItemView(state, row.product, row.variant),
      ),
    )

  function one(call: Call): object {
    const id = call.param('id')
    const [row] = allMatches(sourceFor(call), { filter: { id } })
    if (!row) throw notFound('inventory item', id)
    return { inventoryItem: inventoryItemView(state, row.product, row.variant) }
  }

  return new Hono()
    .on(['GET', 'POST'], '/query', many('query'))
    .on(['GET', 'POST'], '/search', many('search'))
    .on(
      ['GET', 'POST'],
      '/count',
      read((call) => ({ count: allMatches(sourceFor(call), call.input).length })),
    )
    .get('/:id', read(one))
}

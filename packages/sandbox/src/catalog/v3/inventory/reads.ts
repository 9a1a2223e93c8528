import { Hono } from 'hono'
import { isObject } from '../../../kernel/body'
import { applicationError } from '../../../kernel/errors'
import { allMatches, type Source } from '../../../query/matches'
import { findPage, pageView } from '../../../query/page'
import { type Call, endpointsOf, notFound, requireMerchantFor, shownTo } from '../../access'
import type { CatalogState } from '../../state'
import type { VariantRow } from '../../variant-rows'
import { inventorySchema } from './schema'
import { inventoryItemView } from './view'

function refuseFilterBesideCursor(query: unknown): void {
  if (!isObject(query) || !isObject(query.cursorPaging) || !query.cursorPaging.cursor) return
  if (Object.keys(query.filter ?? {}).length === 0) return
  throw applicationError(400, 'INVALID_CURSOR', 'A filter cannot be sent together with a cursor.')
}

/** Guess: shoppers may read the inventory items of what is on sale. */
export function v3InventoryReads(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v3')
  const schema = inventorySchema(state)

  function sourceFor({ caller }: Call): Source<VariantRow> {
    if (!state.context.settings.shoppersReadInventory) requireMerchantFor(caller, 'inventory items')
    return { table: state.inventory(), schema, shown: shownTo(caller) }
  }

  const many = (key: 'query' | 'search'): ReturnType<typeof read> =>
    read((call) => {
      refuseFilterBesideCursor(call.input[key])
      return pageView('inventoryItems', findPage(sourceFor(call), call.input[key], key), (row) =>
        inventoryItemView(state, row.product, row.variant),
      )
    })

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

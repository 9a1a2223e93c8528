import { Hono } from 'hono'
import { type Input, readStrings, requireObject, requireString } from '../../../kernel/body'
import { type Call, endpointsOf, notFound } from '../../access'
import { runBulk } from '../../bulk'
import { NO_STOCK } from '../../locations'
import type { CatalogState } from '../../state'
import {
  checkRevision,
  conflict,
  hasRepeats,
  readEach,
  readTarget,
  ruleViolation,
  type Target,
} from '../input'
import type { ProductVariant } from '../schemas'
import { hasItem, itemWithId, outcomeFor, readCause, saveItem, variantWithId } from './items'
import { createdStock, type Level, readLevel, updatedStock } from './levels'
import { readLocation } from './locations'
import { inventoryItemView } from './view'

const BULK = { min: 1, max: 1000 }

interface NewItem {
  productId: string
  variantId: string
  locationId: string
  level: Level
}

function readNew(item: Input, path: string): NewItem {
  return {
    locationId: readLocation(item.locationId, `${path}.locationId`),
    productId: requireString(item.productId, `${path}.productId`),
    variantId: requireString(item.variantId, `${path}.variantId`),
    level: readLevel(item, path),
  }
}

function readUpdate(item: Input, path: string, id?: string): Target & { level: Level } {
  return { ...readTarget(item, path, id), level: readLevel(item, path) }
}

/** Bulk updates and upserts wrap each of their items. */
function readWrapped<T>({ input }: Call, read: (item: Input, path: string) => T): T[] {
  return readEach(input.inventoryItems, 'inventoryItems', BULK, ({ inventoryItem }, path) =>
    read(requireObject(inventoryItem, `${path}.inventoryItem`), `${path}.inventoryItem`),
  )
}

export function v3InventoryWrites(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'v3')
  const { clock } = state.context

  function variantOf({ productId, variantId, locationId }: NewItem): ProductVariant {
    const item = variantWithId(state, variantId, locationId)
    if (item.product.id !== productId) throw notFound('variant', variantId)
    return item
  }

  /** Guess: an upsert finds an inventory item by its variant and location. */
  function upsert(call: Call, given: NewItem): ProductVariant {
    const item = variantOf(given)
    const stock = hasItem(item)
      ? updatedStock(item.variant, given.level, clock.now())
      : createdStock(given.level, clock.now())
    return saveItem(state, item, readCause(call), stock)
  }

  function create(call: Call, given: NewItem): ProductVariant {
    if (!hasItem(variantOf(given))) return upsert(call, given)
    throw conflict('ITEM_ALREADY_EXISTS', `The variant "${given.variantId}" has an inventory item.`)
  }

  function update(call: Call, { id, revision, level }: Target & { level: Level }): ProductVariant {
    const item = itemWithId(state, id)
    checkRevision(item.variant.record, revision)
    return saveItem(state, item, readCause(call), updatedStock(item.variant, level, clock.now()))
  }

  function remove(call: Call, id: string): void {
    saveItem(state, itemWithId(state, id), readCause(call), NO_STOCK)
  }

  const one = (save: (call: Call, item: Input) => ProductVariant): ReturnType<typeof write> =>
    write((call) => {
      const { product, variant } = save(
        call,
        requireObject(call.input.inventoryItem, 'inventoryItem'),
      )
      return { inventoryItem: inventoryItemView(state, product, variant) }
    })

  function many<Entry extends object>(
    read: (call: Call) => Entry[],
    save: (call: Call, entry: Entry) => ProductVariant,
  ): ReturnType<typeof write> {
    return write((call) => {
      const outcome = outcomeFor(state, call)
      return runBulk(
        read(call),
        (entry) => ('id' in entry ? { id: entry.id } : {}),
        (entry) => outcome(save(call, entry)),
      )
    })
  }

  function readUpserts(call: Call): NewItem[] {
    const items = readWrapped(call, readNew)
    if (!hasRepeats(items.map(({ variantId, locationId }) => variantId + locationId))) return items
    throw ruleViolation(
      'inventoryItems',
      'DUPLICATE_BULK_UPSERT_KEY',
      'must not name a variant twice',
    )
  }

  function removeAll(call: Call): object {
    const ids = readStrings(call.input.inventoryItemIds, 'inventoryItemIds', BULK)
    return runBulk(
      ids,
      (id) => ({ id }),
      (id) => remove(call, id),
    )
  }

  return new Hono()
    .post(
      '/inventory-items',
      one((call, item) => create(call, readNew(item, 'inventoryItem'))),
    )
    .patch(
      '/inventory-items/:id',
      one((call, item) => update(call, readUpdate(item, 'inventoryItem', call.param('id')))),
    )
    .delete(
      '/inventory-items/:id',
      write((call) => remove(call, call.param('id'))),
    )
    .post(
      '/bulk/inventory-items/create',
      many(({ input }) => readEach(input.inventoryItems, 'inventoryItems', BULK, readNew), create),
    )
    .post(
      '/bulk/inventory-items/update',
      many((call) => readWrapped(call, readUpdate), update),
    )
    .post('/bulk/inventory-items/upsert', many(readUpserts, upsert))
    .post('/bulk/inventory-items/delete', write(removeAll))
}

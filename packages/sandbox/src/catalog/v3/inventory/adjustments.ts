import { Hono } from 'hono'
import {
  type Input,
  optionalBoolean,
  requireInteger,
  requireObject,
  requireString,
} from '../../../kernel/body'
import { notModelled } from '../../../kernel/errors'
import { allMatches } from '../../../query/matches'
import { type Call, endpointsOf } from '../../access'
import { runBulk } from '../../bulk'
import { oneOf } from '../../input'
import { NO_STOCK } from '../../locations'
import type { Stock } from '../../model'
import type { CatalogState } from '../../state'
import { MAX_QUANTITY } from '../../stock'
import { readEach } from '../input'
import { itemWithId, outcomeFor, readCause, saveItem, variantWithId } from './items'
import { readLevel, steppedStock, updatedStock } from './levels'
import { readLocation } from './locations'
import { inventorySchema } from './schema'

type StepKey = 'incrementBy' | 'decrementBy'

function readStep(entry: Input, path: string, key: StepKey): number {
  const amount = requireInteger(entry[key], `${path}.${key}`, { min: 1, max: MAX_QUANTITY })
  return key === 'incrementBy' ? amount : -amount
}

/** The changes of stock that need no revision: steps up and down, and changes by filter. */
export function v3InventoryAdjustments(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'v3')
  const schema = inventorySchema(state)

  const step = (
    verb: 'increment' | 'decrement',
    idKey: 'inventoryItemId' | 'variantId',
  ): ReturnType<typeof write> =>
    write((call) => {
      const { input } = call
      const [cause, outcome] = [readCause(call), outcomeFor(state, call)]
      const restricted = optionalBoolean(input.restrictInventory, 'restrictInventory')
      const entries = readEach(
        input[`${verb}Data`],
        `${verb}Data`,
        { min: 1, max: 300 },
        (entry, path) => ({
          locationId: readLocation(entry.locationId, `${path}.locationId`),
          id: requireString(entry[idKey], `${path}.${idKey}`),
          by: readStep(entry, path, `${verb}By`),
          isPreorder: optionalBoolean(entry.preorderRequest, `${path}.preorderRequest`),
        }),
      )
      const find = idKey === 'variantId' ? variantWithId : itemWithId
      return runBulk(
        entries,
        ({ id }) => (idKey === 'variantId' ? {} : { id }),
        ({ id, locationId, by, isPreorder }) => {
          const item = find(state, id, locationId)
          return outcome(
            saveItem(
              state,
              item,
              cause,
              steppedStock(item.variant, by, { restricted, isPreorder }),
            ),
          )
        },
      )
    })

  const byFilter = (
    plan: (call: Call) => (stock: Stock) => Partial<Stock>,
  ): ReturnType<typeof write> =>
    write((call) => {
      requireObject(call.input.filter, 'filter')
      const [cause, next] = [readCause(call), plan(call)]
      const rows = allMatches({ table: state.inventory(), schema }, call.input)
      return state.jobs.start(
        rows.map(({ variant }) => variant.record?.id ?? ''),
        (id) => {
          const item = itemWithId(state, id)
          saveItem(state, item, cause, next(item.variant))
        },
      )
    })

  function planUpdate({ input }: Call): (stock: Stock) => Stock {
    const level = readLevel(requireObject(input.inventoryItem, 'inventoryItem'), 'inventoryItem')
    return (stock) => updatedStock(stock, level, state.context.clock.now())
  }

  function planStep({ input }: Call): (stock: Stock) => Partial<Stock> {
    if (input.trackQuantity) throw notModelled('trackQuantity in an adjustment by filter')
    const adjustment = requireObject(input.adjustment, 'adjustment')
    const by = readStep(
      adjustment,
      'adjustment',
      oneOf(adjustment, 'adjustment', ['incrementBy', 'decrementBy']),
    )
    return (stock) => steppedStock(stock, by)
  }

  return new Hono()
    .post('/increment', step('increment', 'inventoryItemId'))
    .post('/decrement', step('decrement', 'inventoryItemId'))
    .post('/increment-by-variant-and-location', step('increment', 'variantId'))
    .post('/decrement-by-variant-and-location', step('decrement', 'variantId'))
    .post('/update-by-filter', byFilter(planUpdate))
    .post('/adjust-by-filter', byFilter(planStep))
    .post(
      '/delete-by-filter',
      byFilter(() => () => NO_STOCK),
    )
}

import type { Context } from '../kernel/context'
import { Table } from '../query/table'
import type { DiscountRule } from './discount-rules/model'
import { createJobs, type Jobs } from './jobs'
import { createLag, type Lag } from './lag'
import { Library } from './library'
import type { Entity } from './model'
import { type Money, moneyIn } from './prices'
import { seed } from './seed'
import type { Tables } from './seed/tables'
import { followVariants, inventoryRowsOf, type VariantRow } from './variant-rows'

export interface AddedMedia {
  /** Set for one that a Catalog V3 product was given by its URL. */
  sourceUrl?: string
  /** The sandbox has the file only if it was uploaded. */
  upload?: { bytes: ArrayBuffer; type: string }
  hasFailed?: boolean
}

/** What the catalog's routes and views share. */
export interface CatalogState extends Tables {
  context: Context
  money: Money
  variants(): Table<VariantRow>
  /** A row for each Catalog V3 inventory item. */
  inventory(): Table<VariantRow>
  discountRules: Table<DiscountRule>
  jobs: Jobs
  lag: Lag
  library: Library
  /** The pictures that merchants have added, by id. */
  addedMedia: Map<string, AddedMedia>
  /** The identity of a row that is about to be stored. */
  newEntity(): Entity
}

export function createState(context: Context): CatalogState {
  const tables = seed(context)
  let lastNumericId = Math.max(...Object.values(tables).map(({ size }) => size))
  const lag = createLag(context, tables)
  return {
    ...tables,
    context,
    money: moneyIn(context.settings.currency),
    variants: followVariants(tables.products, context.clock),
    inventory: followVariants(tables.products, context.clock, { rowsOf: inventoryRowsOf }),
    discountRules: new Table(),
    jobs: createJobs(context.clock, lag),
    lag,
    library: new Library(),
    addedMedia: new Map(),
    newEntity(): Entity {
      const now = context.clock.now()
      const id = crypto.randomUUID()
      return { id, numericId: ++lastNumericId, revision: 1, createdAt: now, updatedAt: now }
    },
  }
}

import type { Context } from '../kernel/context'
import { Table } from '../query/table'
import type { DiscountRule } from './discount-rules/model'
import { createJobs, type Jobs } from './jobs'
import type { Entity } from './model'
import { type Money, moneyIn } from './prices'
import { seed } from './seed'
import type { Tables } from './seed/tables'
import { followVariants, type VariantRow } from './variant-rows'

/** What the catalog's routes and views share. */
export interface CatalogState extends Tables {
  context: Context
  money: Money
  variants(): Table<VariantRow>
  discountRules: Table<DiscountRule>
  jobs: Jobs
  /** Ids of pictures that merchants have added. The sandbox has no file for them. */
  addedMediaIds: Set<string>
  /** The identity of a row that is about to be stored. */
  newEntity(): Entity
}

export function createState(context: Context): CatalogState {
  const tables = seed(context)
  let lastNumericId = Math.max(...Object.values(tables).map(({ size }) => size))
  return {
    ...tables,
    context,
    money: moneyIn(context.settings.currency),
    variants: followVariants(tables.products, context.clock),
    discountRules: new Table(),
    jobs: createJobs(context.clock),
    addedMediaIds: new Set(),
    newEntity(): Entity {
      const now = context.clock.now()
      const id = crypto.randomUUID()
      return { id, numericId: ++lastNumericId, revision: 1, createdAt: now, updatedAt: now }
    },
  }
}

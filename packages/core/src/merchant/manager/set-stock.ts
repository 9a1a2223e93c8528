import { groupBy } from './batches'
import { checkAll } from './check-all'
import { flag, optional, record, text, whole } from './checks'
import { invalidInput, ownError } from './failures'
import { type Round, runInRounds } from './rounds'
import { MAX_QUANTITY, type Stock } from './state'
import type { StockSlot, Store } from './store'
import type { CatalogRunOptions, StockCount, StockResult } from './types'

const count = record({
  sku: text(40),
  quantity: optional(whole(0, MAX_QUANTITY)),
  inStock: optional(flag),
})

function checkCount(entry: unknown): Stock {
  const { quantity, inStock } = count(entry, [])
  const stock = quantity ?? inStock
  if (stock === undefined || (quantity !== undefined && inStock !== undefined)) {
    throw invalidInput('Give either quantity or inStock')
  }
  return stock
}

export async function setStock(
  openStore: () => Promise<Store>,
  input: Iterable<StockCount> | AsyncIterable<StockCount>,
  options: CatalogRunOptions,
): Promise<StockResult> {
  const { keys, clean: counts, failures } = await checkAll(input, 'sku', checkCount)
  const store = await openStore()
  const result: StockResult = { updated: [], unchanged: [], failed: [], changes: [], warnings: [] }
  const changes = new Map<string, StockResult['changes'][number]>()

  async function attempt(open: string[], round: Round): Promise<void> {
    const slots = groupBy(await store.findStock(open.filter((sku) => counts.has(sku))), ({ sku }) =>
      sku.trim(),
    )
    const updates: { slot: StockSlot; stock: Stock }[] = []
    for (const sku of open) {
      const stock = counts.get(sku)
      if (stock === undefined) continue
      const [slot, ...others] = slots.get(sku) ?? []
      if (!slot) round.fail(sku, ownError('SKU_NOT_FOUND', 'No variant has this SKU'))
      else if (others.length)
        round.fail(sku, ownError('SKU_NOT_UNIQUE', `${others.length + 1} variants have this SKU`))
      else if (slot.stock !== stock) {
        updates.push({ slot: { ...slot, sku }, stock })
        if (!changes.has(sku)) changes.set(sku, { sku, from: slot.stock, to: stock })
      }
    }
    round.done(open.filter((sku) => !changes.has(sku)))
    const { warnings, write } = store.planStock(updates)
    if (!result.warnings.length) result.warnings = warnings
    if (!options.dryRun) await write(round)
  }

  for (const [sku, failure] of await runInRounds(keys, attempt, options)) failures.set(sku, failure)
  for (const sku of keys) {
    const failure = failures.get(sku)
    const change = changes.get(sku)
    if (failure) result.failed.push({ sku, code: failure.code, message: failure.message })
    else if (change) {
      result.updated.push(sku)
      result.changes.push(change)
    } else result.unchanged.push(sku)
  }
  return result
}

import { awaitAvailability } from './apply/await-availability'
import { converge, type Task } from './apply/converge'
import { createProgress } from './apply/progress'
import { createRound } from './apply/round'
import { chunks, groupBy } from './batches'
import { checkAll } from './drafts/check-all'
import { flag, optional, record, text, whole } from './drafts/checks'
import { changedSince, type Failure, invalidInput } from './failures'
import type { ProductWarning, StockFailure, StockPlan } from './plan-types'
import type { OpenRun } from './run'
import { MAX_QUANTITY, type Stock } from './state'
import type { StockWrite, VariantIds } from './store'
import type { CatalogRunOptions, Many, StockCount, StockResult } from './types'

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

const idsOf = ({ productId, variantId }: VariantIds): [string, string] => [productId, variantId]

function toStockFailure(sku: string, { code, message }: Failure): StockFailure {
  return { sku, code, message }
}

export async function planStock(open: OpenRun, input: Many<StockCount>): Promise<StockPlan> {
  const { keys, clean: counts, failures } = await checkAll(input, 'sku', checkCount)
  const { store } = await open()
  const slots = groupBy(await store.findSkus([...counts.keys()]), ({ sku }) => sku.trim())
  const asked: StockWrite[] = []
  for (const [sku, stock] of counts) {
    const [slot, ...others] = slots.get(sku) ?? []
    if (!slot) failures.set(sku, { code: 'SKU_NOT_FOUND', message: 'No variant has this SKU' })
    else if (!others.length) asked.push({ sku, slot, stock })
    else
      failures.set(sku, {
        code: 'SKU_NOT_UNIQUE',
        message: `${others.length + 1} variants have this SKU`,
      })
  }
  const warnings = new Map<string, ProductWarning>()
  const writes = store.fitStockWrites(asked, ({ sku }, message) => {
    const handle = slots.get(sku)?.[0]?.handle ?? sku
    warnings.set(handle, { handle, field: 'stock', message })
  })
  const differs = ({ slot, stock }: StockWrite): boolean => slot.stock !== stock
  return {
    kind: 'setStock',
    version: store.version,
    changes: writes
      .filter(differs)
      .map(({ sku, slot: { productId, variantId, stock: from }, stock: to }) => ({
        sku,
        from,
        to,
        productId,
        variantId,
      })),
    unchanged: writes.filter((write) => !differs(write)).map(({ sku }) => sku),
    failed: keys.flatMap((sku) => {
      const failure = failures.get(sku)
      return failure ? [toStockFailure(sku, failure)] : []
    }),
    warnings: [...warnings.values()],
  }
}

/** @param followsOrders - Units sold since the plan come off a count. Otherwise they are a conflict. */
export async function applyStock(
  open: OpenRun,
  plan: StockPlan,
  options: CatalogRunOptions,
  followsOrders: boolean,
): Promise<StockResult> {
  const { changes, unchanged, failed, warnings } = plan
  const bySku = new Map(changes.map((change) => [change.sku, change]))
  const changeOf = (sku: string): StockPlan['changes'][number] =>
    bySku.get(sku) as StockPlan['changes'][number]
  const progress = createProgress(changes.length + unchanged.length + failed.length, options)
  progress([...unchanged, ...failed.map(({ sku }) => sku), ...(options.dryRun ? bySku.keys() : [])])

  async function write(): Promise<Map<string, Failure>> {
    const { store, counts, signal } = await open()
    const round = createRound(counts, progress, signal)
    const isRepeatable = store.version === 'v3'
    const task: Task<StockWrite> = {
      batches(skus, isFirstPass) {
        if (isRepeatable) return chunks(skus, 1000)
        // V1 writes a product's counts together, and without a revision: so just after reading them.
        const products = [...groupBy(skus, (sku) => changeOf(sku).productId).values()]
        return chunks(products, isFirstPass ? 4 : 100).map((batch) => batch.flat())
      },
      async check(skus) {
        const slots = new Map(
          (await store.readStock(skus.map(changeOf))).map((slot) => [idsOf(slot).join(), slot]),
        )
        return (sku) => {
          const change = changeOf(sku)
          const slot = slots.get(idsOf(change).join())
          if (!slot) throw changedSince('The variant has been deleted')
          const stock = counts.resolve(idsOf(change), change, slot, followsOrders)
          return stock === slot.stock
            ? 'done'
            : { write: { sku, slot, stock }, isRepeatable, place: { field: 'stock' } }
        }
      },
      write: (writes) => store.writeStock(writes, round),
    }
    const failures = await converge([...bySku.keys()], task, round, progress)
    await awaitAvailability(store, round)
    return failures
  }

  const failures = options.dryRun || !changes.length ? new Map<string, Failure>() : await write()
  const written = changes.filter(({ sku }) => !failures.has(sku))
  return {
    updated: written.map(({ sku }) => sku),
    unchanged,
    failed: [...failed, ...[...failures].map(([sku, failure]) => toStockFailure(sku, failure))],
    changes: written.map(({ sku, from, to }) => ({ sku, from, to })),
    warnings,
  }
}

import {
  type BulkOptions,
  type BulkOutcome,
  type BulkResult,
  isBulkError,
} from '@handcart/core/stores'
import { count, note, print, progressBar } from '../output'
import { findCollectionId, type MerchantClient, requireWritable, type Store } from '../store'

export type PriceChange = { percent: number } | { amount: number } | { set: number }

export interface RepriceRequest {
  slug: string
  change: PriceChange
  only?: string[]
  dryRun?: boolean
}

/** Products by id, with only what the report needs. */
type Selection = Map<string, { name?: string; price: number }>

async function select(store: Store, { slug, only }: RepriceRequest): Promise<Selection> {
  const collectionId = await findCollectionId(store, slug)
  const query = store.client.products.queryProducts().hasSome('collectionIds', [collectionId])
  const wanted = only && new Set(only)
  const selection: Selection = new Map()
  for await (const { id, name, priceData } of query) {
    if (!wanted || wanted.has(id)) selection.set(id, { name, price: priceData?.price ?? 0 })
  }
  const stray = only?.find((id) => !selection.has(id))
  if (stray) throw new Error(`"${slug}" has no product with the id ${stray}. Nothing was changed`)
  return selection
}

function newPrice(price: number, change: PriceChange): number {
  if ('set' in change) return change.set
  if ('amount' in change) return price + change.amount
  // In cents, so that half a cent is not lost to binary fractions before it is rounded.
  return Math.round((Math.round(price * 100) * (100 + change.percent)) / 100) / 100
}

function preview(selection: Selection, change: PriceChange): void {
  let negative = 0
  for (const [id, { name, price }] of selection) {
    const next = newPrice(price, change)
    if (next < 0) negative++
    print(id, name, price.toFixed(2), next.toFixed(2))
  }
  note(`Dry run: would reprice ${count(selection.size - negative, 'product')}.`)
  if (negative) throw new Error(`${count(negative, 'price')} would fall below zero`)
}

function send(
  { products }: MerchantClient,
  ids: string[],
  change: PriceChange,
  options: BulkOptions,
): Promise<BulkResult> {
  if ('set' in change)
    return products.bulkUpdateProductsProperty(ids, { price: change.set }, options)
  const price = 'amount' in change ? change : { percentage: { rate: change.percent } }
  return products.bulkAdjustProductProperty({ price }, ids, options)
}

/** A call that succeeds can still hold failures, and some come without the product's id. */
function toOutcome(selection: Selection, { results, bulkActionMetadata }: BulkResult): BulkOutcome {
  const ids = [...selection.keys()]
  if (bulkActionMetadata.totalSuccesses === ids.length) {
    return { changed: ids, unchanged: [], unknown: [] }
  }
  const verdicts = new Map(results.map(({ itemMetadata }) => [itemMetadata.id, itemMetadata]))
  const outcome: BulkOutcome = { changed: [], unchanged: [], unknown: [] }
  for (const id of ids) {
    const verdict = verdicts.get(id)
    outcome[verdict ? (verdict.success ? 'changed' : 'unchanged') : 'unknown'].push(id)
    if (verdict?.error) {
      note(`${selection.get(id)?.name}: ${verdict.error.description ?? verdict.error.code}`)
    }
  }
  return outcome
}

function summarise(selection: Selection, { changed, unchanged, unknown }: BulkOutcome): void {
  const made = `${changed.length} of ${count(selection.size, 'product')}`
  note(`Repriced ${made}: ${unchanged.length} unchanged, ${unknown.length} unknown.`)
  if (unchanged.length) note(`To try the unchanged ones again, add: --only ${unchanged.join(',')}`)
  if (unknown.length) note('These got no clear answer. Compare each with its price before the run:')
  for (const id of unknown) {
    const product = selection.get(id)
    print(id, product?.name, product?.price.toFixed(2))
  }
}

export async function reprice(store: Store, request: RepriceRequest): Promise<void> {
  requireWritable(store)
  const selection = await select(store, request)
  if (request.dryRun) return preview(selection, request.change)

  const bar = progressBar('Repricing')
  const result = await send(store.client, [...selection.keys()], request.change, {
    onProgress: bar.update,
  })
    .finally(bar.end)
    .catch((error: unknown) => {
      if (!isBulkError(error) || !error.outcome.price) throw error
      summarise(selection, error.outcome.price)
      throw error.cause
    })
  const outcome = toOutcome(selection, result)
  summarise(selection, outcome)
  const failed = selection.size - outcome.changed.length
  if (failed) throw new Error(`${count(failed, 'product')} failed`)
}

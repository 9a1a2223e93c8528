import type { ProductDraft, VariantValues } from '@handcart/core/merchant'
import { findCollectionId, type Member, membersOf } from '../catalog'
import { count, note, print } from '../output'
import type { Store } from '../store'
import { write } from '../write'

export type PriceChange = { percent: number } | { amount: number } | { set: number }

export interface RepriceRequest {
  slug: string
  change: PriceChange
  only?: string[]
  dryRun?: boolean
}

interface Repriced {
  id: string
  draft: ProductDraft
  /** Of the cheapest variant, before any markdown. */
  from: number
  to: number
  isNegative: boolean
}

const regularPrice = ({ price, compareAtPrice }: VariantValues): number =>
  Number(compareAtPrice ?? price)

function newPrice(price: number, change: PriceChange): number {
  if ('set' in change) return change.set
  if ('amount' in change) return price + change.amount
  // In cents, so that half a cent is not lost to binary fractions before it is rounded.
  return Math.round((Math.round(price * 100) * (100 + change.percent)) / 100) / 100
}

/** Changes each variant's regular price. A markdown stays the amount or percentage that it was. */
function repriced({ id, draft, percentOff }: Member, change: PriceChange): Repriced {
  const before = draft.variants ?? [{ ...draft, choices: {} }]
  const variants = before.map((variant) => {
    const regular = newPrice(regularPrice(variant), change)
    // During a sale, the store's percentage is the sale's, which a draft's prices leave out.
    const isMarkdown =
      percentOff &&
      newPrice(regularPrice(variant), { percent: -percentOff }) === Number(variant.price)
    const price = isMarkdown
      ? newPrice(regular, { percent: -percentOff })
      : regular - regularPrice(variant) + Number(variant.price)
    return { choices: variant.choices, price: price.toFixed(2), compareAtPrice: regular.toFixed(2) }
  })
  const from = Math.min(...before.map(regularPrice))
  const isNegative = variants.some(({ price }) => Number(price) < 0)
  return {
    id,
    draft: { handle: draft.handle, name: draft.name, variants },
    from,
    to: newPrice(from, change),
    isNegative,
  }
}

/** Asks the store which products still have their old prices. */
async function summarise({ manager }: Store, products: Repriced[]): Promise<void> {
  const { changes, failed, updated } = await manager.sync(
    products.map(({ draft }) => draft),
    { dryRun: true },
  )
  const old = new Set([...changes, ...failed].map(({ handle }) => handle))
  // A draft of nothing but a handle completes a product that the stop left half written.
  const halfDone = updated.filter((handle) => !old.has(handle))
  if (halfDone.length) await manager.sync(halfDone.map((handle) => ({ handle })))
  report(
    products.length,
    products.filter(({ draft }) => old.has(draft.handle)),
  )
}

function report(total: number, unchanged: Repriced[], unknown: Repriced[] = []): void {
  const changed = total - unchanged.length - unknown.length
  note(
    `Repriced ${changed} of ${count(total, 'product')}: ${unchanged.length} unchanged, ${unknown.length} unknown.`,
  )
  if (unchanged.length)
    note(`To try the unchanged ones again, add: --only ${unchanged.map(({ id }) => id).join(',')}`)
  if (unknown.length)
    note('The store could not be read. Compare each with its price before the run:')
  for (const { id, draft, from } of unknown) print(id, draft.name, from.toFixed(2))
}

export async function reprice(
  store: Store,
  { slug, change, only, dryRun }: RepriceRequest,
): Promise<void> {
  const members = await membersOf(store, await findCollectionId(store, slug))
  const ids = new Set(members.map(({ id }) => id))
  const stray = only?.find((id) => !ids.has(id))
  if (stray) throw new Error(`"${slug}" has no product with the id ${stray}. Nothing was changed`)
  const wanted = new Set(only ?? ids)
  const products = members
    .filter(({ id }) => wanted.has(id))
    .map((member) => repriced(member, change))

  if (dryRun) {
    for (const { id, draft, from, to } of products)
      print(id, draft.name, from.toFixed(2), to.toFixed(2))
    const negative = products.filter(({ isNegative }) => isNegative).length
    note(`Dry run: would reprice ${count(products.length - negative, 'product')}.`)
    if (negative) throw new Error(`${count(negative, 'price')} would fall below zero`)
    return
  }
  try {
    await write(
      store,
      'Repricing',
      products.map(({ draft }) => draft),
    )
    report(products.length, [])
  } catch (error) {
    await summarise(store, products).catch(() => report(products.length, [], products))
    throw error
  }
}

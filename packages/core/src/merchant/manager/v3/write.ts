import type { AnyClient } from '../../../client/types'
import type { ProductV3 } from '../../../stores/types/product-v3'
import { productsV3Admin } from '../../products-v3-admin'
import type { Identified } from '../../types/bulk'
import type {
  BulkProductsWithInventoryResponse,
  ProductV3Input,
  ProductWriteOptions,
} from '../../types/products'
import { type Round, staleRead } from '../apply/round'
import { inParallel } from '../batches'
import { byChoices, choicesKey, hasValues, isSame, toPreorderInfo } from '../state'
import { idOf, touches, type Write } from '../store'
import { rewritesVariants, toProductInput } from './inputs'
import { type Answers, readWhole } from './read'
import { getOrCreateShared } from './shared-entities'
import { type ItemWrite, writeItems } from './stock'
import { choicesOf, type V3Wire } from './to-stored'

type V3Write = Write<V3Wire>

interface Entry {
  write: V3Write
  input: ProductV3Input
}

/** The answer then has the variants, which saves reading them again. */
const WITH_VARIANTS: ProductWriteOptions = { returnEntity: true, fields: ['MERCHANT_DATA'] }

/** What one bulk call may hold, over all of its products. */
const REQUEST_TOTALS: [limit: number, count: (input: ProductV3Input) => number | undefined][] = [
  [100, () => 1],
  [1000, ({ variantsInfo }) => variantsInfo?.variants.length],
  [100, ({ options }) => options?.length],
  [100, ({ modifiers }) => modifiers?.length],
  [100, ({ infoSections }) => infoSections?.length],
]

function splitByTotals(entries: Entry[]): Entry[][] {
  const batches: Entry[][] = []
  let room: number[] = []
  for (const entry of entries) {
    const needs = REQUEST_TOTALS.map(([, count]) => count(entry.input) ?? 0)
    if (needs.some((need, index) => need > (room[index] ?? 0))) {
      batches.push([])
      room = REQUEST_TOTALS.map(([limit]) => limit)
    }
    batches.at(-1)?.push(entry)
    room = room.map((left, index) => left - (needs[index] ?? 0))
  }
  return batches
}

/** The stock writes for variants that the store has already. New ones bring their stock along. */
function changedItems({ handle, stored, wanted }: V3Write): ItemWrite[] {
  const before = new Map(stored?.state.variants.map((variant) => [variant.id, variant]))
  return wanted.variants.flatMap(({ id, stock, preorder }) => {
    const own = before.get(id)
    const keepsPreorder = isSame(preorder, own?.preorder)
    if (!stored || !id || (stock === own?.stock && keepsPreorder)) return []
    const preorderInfo = keepsPreorder
      ? undefined
      : toPreorderInfo(preorder, typeof stock === 'number' ? own?.preorder : undefined)
    return [
      {
        key: handle,
        productId: stored.id,
        variantId: id,
        item: stored.wire.items.get(id),
        stock,
        preorderInfo,
      },
    ]
  })
}

/** Wix may create a variant without the stock that came with it, and report no error. */
function missingItems(
  { handle, stored, wanted }: V3Write,
  product: ProductV3,
  stocked: Set<string | undefined>,
): ItemWrite[] {
  const known = new Set(stored?.state.variants.map(({ id }) => id))
  const unstocked = product.variantsInfo?.variants?.filter(
    ({ id }) => !known.has(id) && !stocked.has(id),
  )
  const variants = byChoices(unstocked?.length ? wanted.variants : [])
  return (unstocked ?? []).flatMap((made) => {
    const variant = variants.get(choicesKey(choicesOf(made, product)))
    return variant
      ? [
          {
            key: handle,
            productId: product.id,
            variantId: made.id,
            stock: variant.stock,
            preorderInfo: variant.preorder,
          },
        ]
      : []
  })
}

/** @param created - Gets the id of each new product, by handle. */
export function createWriter(
  client: AnyClient,
  answers: Answers,
  created: Map<string, string>,
): Record<
  'writeProducts' | 'writeMainCategories',
  (writes: V3Write[], round: Round) => Promise<void>
> {
  const products = client.use(productsV3Admin)

  function revisionOf(write: V3Write): string {
    const revisions = [write.stored?.wire.product.revision, answers.get(idOf(write))?.revision]
    return String(Math.max(...revisions.map((revision) => Number(revision ?? 0))))
  }

  async function update(entries: Entry[]): Promise<BulkProductsWithInventoryResponse> {
    const identified = entries.map(({ write, input }): { product: Identified<ProductV3Input> } => ({
      product: { ...input, id: idOf(write), revision: revisionOf(write) },
    }))
    return entries.some(({ input }) => input.variantsInfo?.variants.some(({ id }) => !id))
      ? products.bulkUpdateProductsWithInventory(identified, WITH_VARIANTS)
      : { productResults: await products.bulkUpdateProducts(identified, WITH_VARIANTS) }
  }

  function create(entries: Entry[]): Promise<BulkProductsWithInventoryResponse> {
    return products.bulkCreateProductsWithInventory(
      entries.map(({ input }) => input),
      WITH_VARIANTS,
    )
  }

  async function save(entries: Entry[], request: typeof update, round: Round): Promise<void> {
    for (const batch of splitByTotals(entries)) {
      const stocked = new Set<string | undefined>()
      const saved = await round.sendBulk(
        batch,
        ({ write }) => write.handle,
        async (some) => {
          const { productResults, inventoryResults } = await request(some)
          for (const { item } of inventoryResults?.results ?? []) stocked.add(item?.variantId)
          return productResults
        },
      )
      const missing = saved.flatMap(([{ write, input }, { item, itemMetadata }]) => {
        const revision = item?.revision ?? String(Number(revisionOf(write)) + 1)
        if (!idOf(write)) {
          write.createdId = item?.id ?? itemMetadata?.id
          created.set(write.handle, idOf(write))
        }
        answers.set(idOf(write), { revision, variantsInfo: item?.variantsInfo })
        return item && input.variantsInfo ? missingItems(write, item, stocked) : []
      })
      await writeItems(client, missing, round, 'ITEM_ALREADY_EXISTS')
      round.done(batch.map(({ write }) => write.handle))
    }
  }

  async function readForRewrite({ handle, stored }: V3Write, round: Round): Promise<void> {
    if (!stored || stored.wire.product.variantsInfo) return
    await round.send([handle], async () => {
      const product = await readWhole(client, stored.id)
      if (product.revision !== stored.wire.product.revision) throw staleRead()
      stored.wire.product = product
    })
  }

  return {
    async writeProducts(writes, round) {
      const shared = await getOrCreateShared(client, writes, round)
      const toEntries = (some: V3Write[]): Entry[] =>
        round
          .going(some)
          .map((write) => ({ write, input: toProductInput(write, shared) }))
          .filter(({ input }) => hasValues(input))
      const updates = round.going(writes).filter(({ stored }) => stored)
      await inParallel(updates.filter(rewritesVariants), (write) => readForRewrite(write, round))
      await save(toEntries(updates), update, round)
      await writeItems(client, round.going(updates).flatMap(changedItems), round)
      round.done(updates.map(({ handle }) => handle))
      await save(toEntries(writes.filter(({ stored }) => !stored)), create, round)
    },
    // A main category must be one of the product's own, so it is set last. Wix picks a product's only one itself.
    async writeMainCategories(writes, round) {
      const entries = writes
        .filter((write) => write.wanted.mainCategory && touches(write, 'mainCategory'))
        .filter(({ stored, wanted }) => stored || wanted.categories.length > 1)
        .map((write) => ({ write, input: { mainCategoryId: write.wanted.mainCategory?.id } }))
      await save(entries, update, round)
    },
  }
}

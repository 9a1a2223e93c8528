import type { AnyClient } from '../../../client/types'
import { HandcartError } from '../../../errors/error'
import { productsV3Admin } from '../../products-v3-admin'
import type { BulkResponse, Identified } from '../../types/bulk'
import type { BulkProductsWithInventoryResponse, ProductV3Input } from '../../types/products'
import { chunks, collect, inParallel } from '../batches'
import type { Round } from '../rounds'
import { hasValues, isSame, toPreorderInfo } from '../state'
import { idOf, type Plan, touches } from '../store'
import { rewritesVariants, toProductInput } from './inputs'
import { readWhole } from './read'
import { getOrCreateShared } from './shared-entities'
import { toLevel, writeStock } from './stock'
import type { V3Wire } from './to-stored'

type V3Plan = Plan<V3Wire>

interface Entry {
  plan: V3Plan
  input: ProductV3Input
}

const handleOf = ({ plan }: Entry): string => plan.handle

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

function identified({ plan, input }: Entry): { product: Identified<ProductV3Input> } {
  return {
    product: { ...input, id: idOf(plan), revision: plan.stored?.wire.product.revision ?? '' },
  }
}

/** The stock writes for variants that the store has already. New ones bring their stock along. */
function stockWrites({ handle, stored, wanted }: V3Plan): Parameters<typeof writeStock>[1] {
  const before = new Map(stored?.state.variants.map((variant) => [variant.id, variant]))
  return wanted.variants.flatMap(({ id, stock, preorder }) => {
    const own = before.get(id)
    const keepsPreorder = isSame(preorder, own?.preorder)
    if (!stored || !id || (stock === own?.stock && keepsPreorder)) return []
    const item = stored.wire.items.get(id)
    const preorderInfo = keepsPreorder
      ? undefined
      : toPreorderInfo(preorder, typeof stock === 'number' ? own?.preorder : undefined)
    return [
      {
        key: handle,
        productId: stored.id,
        variantId: id,
        item,
        level: { ...toLevel(stock), preorderInfo },
      },
    ]
  })
}

export async function writeProducts(
  client: AnyClient,
  plans: V3Plan[],
  round: Round,
): Promise<void> {
  const products = client.use(productsV3Admin)
  const going = (some: V3Plan[]): V3Plan[] => some.filter(({ handle }) => !round.hasFailed(handle))
  const shared = await getOrCreateShared(client, plans, round)
  const toEntries = (some: V3Plan[]): Entry[] =>
    going(some)
      .map((plan) => ({ plan, input: toProductInput(plan, shared) }))
      .filter(({ input }) => hasValues(input))

  /** The answer does not say whose stock failed, so the next round looks at each product. */
  function productResults(
    batch: Entry[],
    answer: BulkProductsWithInventoryResponse,
  ): BulkResponse<{ id: string }> | undefined {
    const { error, bulkActionMetadata } = answer.inventoryResults ?? {}
    if (error || bulkActionMetadata?.totalFailures) {
      throw new HandcartError(
        'system',
        `The stock of some of ${batch.length} products was not written`,
        { code: error?.code },
      )
    }
    return answer.productResults
  }

  async function readForRewrite({ handle, stored }: V3Plan): Promise<void> {
    if (!stored || stored.wire.product.variantsInfo) return
    await round.send([handle], async () => {
      const product = await readWhole(client, stored.id)
      if (product.revision !== stored.wire.product.revision) {
        throw new HandcartError('application', 'The product was edited meanwhile', {
          code: 'INVALID_REVISION',
        })
      }
      stored.wire.product = product
    })
  }

  // Updates go first, as they may give up a SKU or a slug that a new product takes.
  for (const some of chunks(
    going(plans).filter(({ stored }) => stored),
    500,
  )) {
    await inParallel(some.filter(rewritesVariants), readForRewrite)
    for (const batch of splitByTotals(toEntries(some))) {
      await round.sendBulk(batch, handleOf, async (entries) =>
        entries.some(({ plan }) => plan.wanted.variants.some(({ id }) => !id))
          ? productResults(
              entries,
              await products.bulkUpdateProductsWithInventory(entries.map(identified)),
            )
          : products.bulkUpdateProducts(entries.map(identified)),
      )
    }
    await writeStock(client, going(some).flatMap(stockWrites), round)
    round.done(some.map(({ handle }) => handle))
  }

  for (const batch of splitByTotals(toEntries(plans.filter(({ stored }) => !stored)))) {
    const created = await round.sendBulk(batch, handleOf, async (entries) =>
      productResults(
        entries,
        await products.bulkCreateProductsWithInventory(entries.map(({ input }) => input)),
      ),
    )
    for (const [{ plan }, { itemMetadata }] of created) plan.createdId = itemMetadata?.id
    round.done(batch.map(handleOf))
  }
}

/** A main category must be one of the product's own, so it is set last, at the revision of then. */
export async function writeMainCategories(
  client: AnyClient,
  plans: V3Plan[],
  round: Round,
): Promise<void> {
  const products = client.use(productsV3Admin)
  for (const some of chunks(
    plans.filter((plan) => plan.wanted.mainCategory && touches(plan, 'mainCategory')),
    100,
  )) {
    const latest = new Map(
      (await collect(products.queryProducts().in('id', some.map(idOf)))).map((product) => [
        product.id,
        product,
      ]),
    )
    const entries = some.flatMap((plan) => {
      const { revision = '', mainCategoryId: held } = latest.get(idOf(plan)) ?? {}
      const mainCategoryId = plan.wanted.mainCategory?.id
      return held === mainCategoryId
        ? []
        : [{ handle: plan.handle, product: { id: idOf(plan), revision, mainCategoryId } }]
    })
    await round.sendBulk(
      entries,
      ({ handle }) => handle,
      (batch) => products.bulkUpdateProducts(batch.map(({ product }) => ({ product }))),
    )
  }
}

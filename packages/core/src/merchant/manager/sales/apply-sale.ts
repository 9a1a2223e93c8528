import { isNear } from '../amounts'
import type { History } from '../apply/converge'
import { type Remainder, writeProducts } from '../apply/products'
import { createProgress } from '../apply/progress'
import { changedSince, conflict, type Failure } from '../failures'
import type { SalePlan } from '../plan-types'
import type { OpenRun } from '../run'
import { byChoices, choicesKey, isSame } from '../state'
import type { Stored } from '../store'
import type { CatalogRunOptions, EndSaleResult, Sale } from '../types'

import type { PlannedSale } from './plan-sale'
import { isNeeded, type SaleProduct, toWrite } from './repricing'

/** On V1 it is Wix that works the prices out, so the note alone does not prove them. */
function confirmPrices({ changes }: SaleProduct, { state, digits }: Stored): void {
  const variants = byChoices(state.variants)
  for (const { field, variant, to } of changes) {
    const price = variants.get(choicesKey(variant ?? {}))?.price
    if (field === 'price' && price !== undefined && !isNear(price, Number(to), digits)) {
      throw changedSince(`The price should be ${to} by now, and is ${price}`, {
        field,
        ...(variant && { variant }),
      })
    }
  }
}

/**
 * Resolves to the plan as it was carried out.
 * @param planned - Given where nobody has approved the plan, so that it follows prices that change.
 */
async function reprice(
  open: OpenRun,
  plan: SalePlan,
  options: CatalogRunOptions,
  planned?: PlannedSale<SalePlan['kind']>,
): Promise<Pick<SalePlan, 'products' | 'failed'> & { done: SaleProduct[] }> {
  const products = plan.products.map((product) => ({ ...product }))
  const due = products.filter(({ action }) => action === 'update' && !options.dryRun)
  const progress = createProgress(products.length + plan.failed.length, options)
  const writing = new Set(due)
  progress(
    [...plan.failed, ...products.filter((product) => !writing.has(product))].map(
      ({ handle }) => handle,
    ),
  )
  let failures = new Map<string, Failure>()
  if (due.length) {
    const run = planned?.run ?? (await open())
    const directory = await run.categories()
    const compare = (
      product: SaleProduct,
      stored: Stored | undefined,
      history: History,
    ): Remainder | 'done' => {
      if (!stored && plan.kind === 'endSale') return 'done'
      if (!stored) throw changedSince('The product has been deleted')
      const write = toWrite(run.store, directory, plan, stored, product.markdowns)
      // The prices decide: a store that drops the note still has the sale, and its record ends it.
      const hasPrices =
        history.wasSent && product.changes.length > 0 && !write.changes.length && !stored.note.sale
      if (hasPrices || !isNeeded(write)) {
        if (history.wasSent) confirmPrices(product, stored)
        return 'done'
      }
      const unplanned = write.changes.find(
        (change) => !product.changes.some((each) => isSame(each, change)),
      )
      if (unplanned && !planned) {
        const { field, variant, from } = unplanned
        const expected = product.changes.find(
          (each) => each.field === field && isSame(each.variant, variant),
        )
        throw conflict(field, expected?.from, from, { field, ...(variant && { variant }) })
      }
      if (unplanned) product.changes = write.changes
      if (plan.kind === 'startSale') product.markdowns = write.sale?.markdowns ?? {}
      return { write, missing: [write.changes[0] ?? { field: 'price' }] }
    }
    failures = await writeProducts(
      run,
      { products: due, withStock: false, seen: planned?.seen, compare },
      progress,
    )
  }
  return {
    products,
    done: products.filter(({ handle }) => !failures.has(handle)),
    failed: [...plan.failed, ...[...failures].map(([handle, failure]) => ({ handle, ...failure }))],
  }
}

export async function applyStart(
  open: OpenRun,
  plan: SalePlan,
  options: CatalogRunOptions,
  planned?: PlannedSale<'startSale'>,
): Promise<Sale> {
  const { products, done, failed } = await reprice(open, plan, options, planned)
  return {
    ...plan.sale,
    // A write without an answer may have arrived, so those products are listed too.
    products: products.map(({ handle, id, markdowns }) => ({ handle, id, markdowns })),
    failed,
    changes: done.flatMap(({ changes }) => changes),
  }
}

export async function applyEnd(
  open: OpenRun,
  plan: SalePlan,
  options: CatalogRunOptions,
  planned?: PlannedSale<'endSale'>,
): Promise<EndSaleResult> {
  const { done, failed } = await reprice(open, plan, options, planned)
  const handlesOf = (hasChanges: boolean): string[] =>
    done.filter(({ changes }) => changes.length > 0 === hasChanges).map(({ handle }) => handle)
  return {
    updated: handlesOf(true),
    unchanged: handlesOf(false),
    failed,
    changes: done.flatMap(({ changes }) => changes),
  }
}

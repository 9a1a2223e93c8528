import { applySync } from './apply/apply-sync'
import { createProgress } from './apply/progress'
import { groupBy } from './batches'
import type { ProductDraft } from './draft-types'
import { checkAll } from './drafts/check-all'
import { type CleanDraft, checkDraft } from './drafts/check-draft'
import type { Failure } from './failures'
import { replacedCounts } from './plan/losses'
import { planProducts } from './plan/plan-products'
import type { PlannedProduct, ProductChange, ProductWarning, SyncPlan } from './plan-types'
import type { OpenRun, Run } from './run'
import { choicesKey } from './state'
import type { Stored } from './store'
import type { Many, SyncOptions, SyncResult } from './types'

/** How often `sync` plans a product again that someone else keeps changing. */
const MAX_REPLANS = 2

const LISTS = { create: 'created', update: 'updated', none: 'unchanged' } as const

interface Planned {
  run: Run
  plan: SyncPlan
  seen: Map<string, Stored>
  drafts: Map<string, CleanDraft>
  handles: string[]
}

export async function planSync(
  open: OpenRun,
  input: Many<ProductDraft>,
  { keepStock = true }: SyncOptions,
): Promise<Planned> {
  const { keys: handles, clean: drafts, failures } = await checkAll(input, 'handle', checkDraft)
  const run = await open()
  const { plan, seen } = await planProducts(run, [...drafts.values()], keepStock, handles)
  for (const { handle, ...failure } of plan.failed) failures.set(handle, failure)
  plan.failed = listFailures(handles, failures)
  return { run, plan, seen, drafts, handles }
}

function listFailures(handles: string[], failures: Map<string, Failure>): SyncResult['failed'] {
  return handles.flatMap((handle) => {
    const failure = failures.get(handle)
    return failure ? [{ handle, ...failure }] : []
  })
}

/** Makes changes of these counts, in place of any that the plan has for the same variants. */
function withCounts(plan: SyncPlan, counts: ProductChange[]): SyncPlan {
  const keyOf = ({ handle, variant = {} }: ProductChange): string => handle + choicesKey(variant)
  const keys = new Set(counts.map(keyOf))
  const isOther = (change: ProductChange): boolean =>
    change.field !== 'stock' || !keys.has(keyOf(change))
  const byHandle = groupBy(counts, ({ handle }) => handle)
  return {
    ...plan,
    products: plan.products.map((product) => {
      const own = byHandle.get(product.handle)
      return own
        ? { ...product, action: 'update', changes: [...product.changes.filter(isOther), ...own] }
        : product
    }),
    losses: [...plan.losses, ...replacedCounts(counts)],
    keptStock: plan.keptStock.filter(isOther),
  }
}

/** The products that may not be written, because nobody has agreed to what they would lose. */
function refuseLosses({ losses }: SyncPlan, { allowDataLoss }: SyncOptions): Map<string, Failure> {
  const refused = allowDataLoss ? [] : losses.filter(({ kind }) => kind !== 'count')
  return new Map(
    [...groupBy(refused, ({ handle }) => handle)].map(([handle, own]) => [
      handle,
      {
        code: 'WOULD_LOSE_DATA',
        message: `${own.map(({ message }) => message).join('. ')}. Pass allowDataLoss: true to go ahead`,
      },
    ]),
  )
}

function toWrite({ products }: SyncPlan, failures: Map<string, Failure>): PlannedProduct[] {
  return products.filter(({ handle, action }) => action !== 'none' && !failures.has(handle))
}

function keptStockWarning(kept: ProductChange[]): ProductWarning[] {
  const what = kept.length === 1 ? '1 count differs' : `${kept.length} counts differ`
  const message = `${what} from the store's stock, which stays as it is. Pass keepStock: false to replace it`
  return kept
    .slice(0, 1)
    .map(({ handle }) => ({ handle, field: 'stock', code: 'STOCK_KEPT', message }))
}

function toResult(plan: SyncPlan, failures: Map<string, Failure>, handles: string[]): SyncResult {
  const products = plan.products.filter(({ handle }) => !failures.has(handle))
  const done = new Set(products.map(({ handle }) => handle))
  const ofDone = <Item extends { handle: string }>(items: Item[]): Item[] =>
    items.filter(({ handle }) => done.has(handle))
  const keptStock = ofDone(plan.keptStock)
  const result: SyncResult = {
    created: [],
    updated: [],
    unchanged: [],
    failed: listFailures(handles, failures),
    changes: products.flatMap(({ changes }) => changes),
    losses: ofDone(plan.losses),
    keptStock,
    warnings: [...ofDone(plan.warnings), ...keptStockWarning(keptStock)],
  }
  for (const { handle, action } of products) result[LISTS[action]].push(handle)
  return result
}

/** @param planned - Given by `sync`, whose plan nobody has approved, and which may make it again. */
export async function applyPlan(
  open: OpenRun,
  given: SyncPlan,
  options: SyncOptions,
  planned?: Planned,
): Promise<SyncResult> {
  let plan = options.keepStock === false ? withCounts(given, given.keptStock) : given
  const handles = planned?.handles ?? [...plan.failed, ...plan.products].map(({ handle }) => handle)
  const failures = new Map<string, Failure>(
    plan.failed.map(({ handle, ...failure }) => [handle, failure]),
  )
  const progress = createProgress(handles.length, options)

  async function write(part: SyncPlan, run?: Run, seen?: Map<string, Stored>): Promise<void> {
    for (const [handle, failure] of refuseLosses(part, options)) failures.set(handle, failure)
    const products = options.dryRun ? [] : toWrite(part, failures)
    const writing = new Set(products.map(({ handle }) => handle))
    progress(handles.filter((handle) => !writing.has(handle)))
    if (!products.length) return
    const applied = await applySync(run ?? (await open()), part, products, {
      followsOrders: !!planned,
      seen,
      progress,
    })
    for (const [handle, failure] of applied.failures) failures.set(handle, failure)
    plan = { ...plan, warnings: [...plan.warnings, ...applied.warnings] }
  }

  await write(plan, planned?.run, planned?.seen)
  for (let count = 0; planned && count < MAX_REPLANS; count++) {
    // A count that someone else has set is theirs: planning again would only overwrite it.
    const again = [...failures].filter(
      ([, { code, field }]) => code === 'CONFLICT' && field !== 'stock',
    )
    if (!again.length) break
    const run = { ...(await open()), counts: planned.run.counts }
    const drafts = again.flatMap(([handle]) => planned.drafts.get(handle) ?? [])
    const next = await planProducts(run, drafts, true, handles)
    const part = withCounts(next.plan, countsToCarry(plan, next.plan, next.seen))
    for (const [handle] of again) failures.delete(handle)
    for (const { handle, ...failure } of part.failed) failures.set(handle, failure)
    plan = withReplanned(plan, part)
    await write(part, run, next.seen)
  }
  return toResult(plan, failures, handles)
}

/** A second plan would put back what has sold since the first, so counts keep their first `from`. */
function countsToCarry(
  first: SyncPlan,
  second: SyncPlan,
  seen: Map<string, Stored>,
): ProductChange[] {
  const handles = new Set(second.products.map(({ handle }) => handle))
  return first.products
    .filter(({ handle }) => handles.has(handle) && seen.has(handle))
    .flatMap(({ changes }) => changes)
    .filter(({ field, from }) => field === 'stock' && from !== undefined)
}

/** What the run as a whole does: the second plan, and what the first had and the second no longer needs. */
function withReplanned(first: SyncPlan, second: SyncPlan): SyncPlan {
  const again = new Map(second.products.map((product) => [product.handle, product]))
  const others = <Item extends { handle: string }>(items: Item[]): Item[] =>
    items.filter(({ handle }) => !again.has(handle))
  const keyOf = ({ field, variant }: ProductChange): string =>
    field + (variant ? choicesKey(variant) : '')
  return {
    ...first,
    products: first.products.map((product) => {
      const changes = [...product.changes, ...(again.get(product.handle)?.changes ?? [])]
      return again.has(product.handle)
        ? {
            ...product,
            changes: [...new Map(changes.map((change) => [keyOf(change), change])).values()],
          }
        : product
    }),
    losses: [...others(first.losses), ...second.losses],
    keptStock: [...others(first.keptStock), ...second.keptStock],
    warnings: [...others(first.warnings), ...second.warnings],
  }
}

export async function sync(
  open: OpenRun,
  input: Many<ProductDraft>,
  options: SyncOptions,
): Promise<SyncResult> {
  const planned = await planSync(open, input, options)
  return applyPlan(open, planned.plan, options, planned)
}

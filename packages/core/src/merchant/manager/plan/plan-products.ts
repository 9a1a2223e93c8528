import { isHandcartError } from '../../../errors/error'
import { currencyDigits } from '../../../money/currency'
import { toText } from '../amounts'
import { collect, groupBy, inParallel } from '../batches'
import type { CategoryDirectory } from '../categories'
import { listChanges } from '../describe'
import type { Feature } from '../draft-types'
import type { CleanDraft } from '../drafts/check-draft'
import { type Failure, invalidInput, invalidValue, toFailure } from '../failures'
import { deepestOf, salesIn } from '../note'
import type {
  PlannedProduct,
  ProductChange,
  ProductLoss,
  ProductWarning,
  SyncPlan,
} from '../plan-types'
import type { Run } from '../run'
import { byChoices, choicesKey, type ProductState } from '../state'
import { type Store, type Stored, type Warn, withoutSale } from '../store'
import { fitNumbers } from './fit-numbers'
import { listKeptStock, withOwedStock, withStoredStock } from './keep-stock'
import { endedSale, removedVariants, replacedCounts } from './losses'
import { merge } from './merge'
import { withUnsold } from './merge-variants'
import { warnOfCategories, warnOfFeatures, warnOfLinks } from './warnings'

interface Context {
  store: Store
  directory: CategoryDirectory
  currency?: string
  keepStock: boolean
}

interface Entry {
  planned: PlannedProduct
  losses: ProductLoss[]
  keptStock: ProductChange[]
}

function checkCurrency({ currency: given }: CleanDraft, currency?: string): void {
  if (!given || given === currency) return
  throw invalidValue(
    ['currency'],
    currency
      ? `is ${given}, and the store sells in ${currency}. Convert the prices first`
      : `is ${given}, and the store's is unknown. Add any product to it, or let the key read the site's properties`,
  )
}

/** A file that the dashboard exported during the sale holds the sale's prices, which must not outlive it. */
function withoutSalePrices(
  wanted: ProductState,
  regular: ProductState,
  stored: Stored,
  warn: Warn,
): ProductState {
  const [shown, under] = [byChoices(stored.state.variants), byChoices(regular.variants)]
  const variants = wanted.variants.map((variant) => {
    const key = choicesKey(variant.former ?? variant.choices)
    const [onSale, { price, compareAtPrice } = variant] = [shown.get(key), under.get(key)]
    if (
      variant.price === price ||
      variant.price !== onSale?.price ||
      variant.compareAtPrice !== onSale.compareAtPrice
    )
      return variant
    warn('price', "This is the running sale's price, so the regular price stays as it is")
    return { ...variant, price, compareAtPrice }
  })
  return { ...wanted, variants }
}

/** Adds what shoppers will pay to each new price. Gives a loss if the sale cannot go on. */
function showSale(
  store: Store,
  stored: Stored,
  wanted: ProductState,
  changes: ProductChange[],
): ProductLoss[] {
  const sales = salesIn(stored.note.sale)
  if (!sales.length || !changes.length) return []
  const repriced = changes.filter(({ field }) => field === 'price')
  const keys = new Set(repriced.map(({ variant = {} }) => choicesKey(variant)))
  const variants = wanted.variants.map((each) =>
    keys.has(choicesKey(each.choices)) ? { ...each, isOffSale: undefined } : each,
  )
  const laid = store.laySales({ ...wanted, variants }, sales, stored, stored.note.sale)
  if (!laid) return [endedSale(wanted.handle, deepestOf(sales))]
  const onSale = byChoices(laid.wanted.variants)
  for (const change of repriced) {
    const price = onSale.get(choicesKey(change.variant ?? {}))?.price ?? 0
    if (price < Number(change.to)) change.salePrice = toText(price, stored.digits)
  }
  return []
}

function planProduct(
  draft: CleanDraft,
  stored: Stored | undefined,
  context: Context,
  warn: Warn,
): Entry {
  const { store, directory, currency, keepStock } = context
  checkCurrency(draft, currency)
  const digits = currencyDigits(currency)
  const regular = stored && withoutSale(store, stored)
  const base = stored && regular && { ...stored, state: regular }

  const merged = merge(withOwedStock(draft, regular), regular, {
    directory,
    version: store.version,
    digits,
    warn,
  })
  const priced =
    stored?.note.sale && regular ? withoutSalePrices(merged, regular, stored, warn) : merged
  const counted = keepStock ? withStoredStock(priced, regular) : priced
  const whole = store.version === 'v1' ? withUnsold(draft, counted) : counted
  const wanted = store.fit(fitNumbers(whole, base, currency ? digits : undefined, warn), base, warn)
  const changes = listChanges(regular, wanted, digits, directory)

  warnOfCategories(draft, wanted, directory, store.version, warn)
  if (stored && draft.images) warnOfLinks(stored, wanted, warn)
  const action = stored ? (changes.length || stored.isUnfinished ? 'update' : 'none') : 'create'
  return {
    planned: {
      handle: draft.handle,
      ...(stored && { id: stored.id }),
      action,
      changes,
      ...(stored?.isUnfinished && { isUnfinished: true }),
    },
    losses: [
      ...removedVariants(changes),
      ...replacedCounts(changes),
      ...(stored ? showSale(store, stored, wanted, changes) : []),
    ],
    keptStock: keepStock && stored ? listKeptStock(store, priced, wanted, regular) : [],
  }
}

/** Reads the store and compares. It also gives what it read, by handle. */
export async function planProducts(
  run: Run,
  drafts: CleanDraft[],
  keepStock: boolean,
  allHandles: string[],
): Promise<{ plan: SyncPlan; seen: Map<string, Stored> }> {
  const { store } = run
  const handles = drafts.map(({ handle }) => handle)
  const directory = await run.categories()
  directory.expect(drafts.flatMap(({ categories = [] }) => categories))
  const products = await collect(store.read(directory, { handles, withStock: true }))
  const seen = new Map(products.map((stored) => [stored.state.handle, stored]))
  const byId = groupBy(products, ({ id }) => id)
  const currency = products[0]?.currency ?? (drafts.length ? await run.currency() : undefined)
  await store.prepareFit(allHandles, currencyDigits(currency))
  const features = new Map<string, Feature[]>()
  await inParallel(drafts, async ({ handle, notCopied }) => {
    const stored = seen.get(handle)
    if (stored && notCopied?.length) features.set(handle, await store.readFeatures(stored))
  })

  const plan: SyncPlan = {
    kind: 'sync',
    version: store.version,
    ...(currency && { currency }),
    products: [],
    losses: [],
    keptStock: [],
    failed: [],
    warnings: [],
  }
  for (const draft of drafts) {
    const { handle } = draft
    const stored = seen.get(handle)
    const warnings = new Map<string, ProductWarning>()
    const warn: Warn = (field, message) => warnings.set(field + message, { handle, field, message })
    try {
      // On V1, `product_<id>` is a second handle of every product.
      const twin = stored && byId.get(stored.id)?.find((other) => other !== stored)
      if (twin)
        throw invalidInput(`The handle "${twin.state.handle}" names the same product`, ['handle'])
      const { planned, losses, keptStock } = planProduct(
        draft,
        stored,
        { store, directory, currency, keepStock },
        warn,
      )
      warnOfFeatures(draft, features.get(handle) ?? [], warn)
      plan.products.push(planned)
      plan.losses.push(...losses)
      plan.keptStock.push(...keptStock)
      plan.warnings.push(...warnings.values())
    } catch (error) {
      if (!isHandcartError(error)) throw error
      const failure: Failure = toFailure(error)
      plan.failed.push({ handle, ...failure })
    }
  }
  return { plan, seen }
}

import type { AnyClient } from '../../client/types'
import { HandcartError, usageError } from '../../errors/error'
import { catalogVersioning } from '../../stores/catalog-versioning'
import { refuseUnknown } from '../../values/arguments'
import type { ProductDraft } from './draft-types'
import { flag, list, optional, text } from './drafts/checks'
import { exportDrafts } from './export'
import type { ManagerPlan } from './plan-types'
import { createRun, type OpenRun } from './run'
import { applyEnd, applyStart } from './sales/apply-sale'
import { planEnd, planStart } from './sales/plan-sale'
import { applyStock, planStock } from './set-stock'
import { readSiteCurrency } from './site-currency'
import { applyPlan, planSync, sync } from './sync'
import type { CatalogManager, Many, Sale, SaleTerms, StockCount, SyncOptions } from './types'
import { openV1Store } from './v1/store'
import { openV3Store } from './v3/store'

const RUN_OPTIONS = { dryRun: true, onProgress: true, signal: true } as const
const SYNC_OPTIONS = { ...RUN_OPTIONS, keepStock: true, allowDataLoss: true } as const
const SALE_TERMS = { percent: true, categories: true, handles: true } as const
const JOBS = ['setStock', 'startSale', 'endSale']
const handleList = optional(list(text(Infinity), Infinity))

interface Job {
  setStock?: Many<StockCount>
  startSale?: SaleTerms
  endSale?: Sale
}

/** Text such as "false", as from an environment variable, must not pass for a yes. */
function checkOptions(options: SyncOptions, known: Partial<Record<keyof SyncOptions, true>>): void {
  refuseUnknown(options, known as typeof SYNC_OPTIONS)
  for (const name of ['dryRun', 'keepStock', 'allowDataLoss'] as const)
    optional(flag)(options[name], [name])
}

/**
 * Manages the catalog of a store on either version.
 *
 * @example
 * const manager = createCatalogManager(createClient({ auth: apiKeyStrategy({ apiKey, siteId }) }))
 * await manager.sync([{ handle: 'mug', name: 'Mug', price: '12.50', stock: 40 }])
 * @param client - One with an API key or an app's credentials. It needs no modules.
 */
export function createCatalogManager(client: AnyClient): CatalogManager {
  if (typeof client?.withOptions !== 'function')
    throw usageError('createCatalogManager takes a client')
  if (client.currency || client.language) {
    throw usageError(
      'The manager compares prices and names as the store has them: use a client without currency or language',
    )
  }
  let version: 'v1' | 'v3' | undefined

  const clientFor = (signal?: AbortSignal): AnyClient =>
    client.withOptions({ signal, waitOutRateLimits: true, fetchOptions: { cache: 'no-store' } })

  async function getVersion(signal?: AbortSignal): Promise<'v1' | 'v3'> {
    if (version) return version
    const { catalogVersion: code } = await clientFor(signal)
      .use(catalogVersioning)
      .getCatalogVersion()
    if (code !== 'V1_CATALOG' && code !== 'V3_CATALOG') {
      throw new HandcartError('application', 'This site has no store: add Wix Stores to it', {
        code,
      })
    }
    version = code === 'V1_CATALOG' ? 'v1' : 'v3'
    return version
  }

  const opener =
    ({ signal }: { signal?: AbortSignal }, plan?: ManagerPlan): OpenRun =>
    async () => {
      const own = await getVersion(signal)
      if (plan && plan.version !== own) throw usageError('This plan was made for another store')
      const caller = clientFor(signal)
      const store = own === 'v1' ? openV1Store(caller) : openV3Store(caller)
      return createRun(store, () => readSiteCurrency(caller), signal)
    }

  async function plan(
    given: Many<ProductDraft> | Job,
    options: SyncOptions = {},
  ): Promise<ManagerPlan> {
    const [name = '', ...others] = Object.keys(given ?? {})
    const isJob = JOBS.includes(name)
    checkOptions(options, isJob ? { signal: true } : { signal: true, keepStock: true })
    const open = opener(options)
    if (!isJob) return (await planSync(open, given as Many<ProductDraft>, options)).plan
    if (others.length)
      throw usageError(`A plan is for one job, so "${others[0]}" cannot go beside "${name}"`)
    const job = given as Required<Job>
    if (name === 'setStock') return planStock(open, job.setStock)
    if (name === 'endSale') return (await planEnd(open, job.endSale)).plan
    const terms = { ...job.startSale }
    refuseUnknown(terms, SALE_TERMS)
    return (await planStart(open, terms)).plan
  }

  async function apply(plan: ManagerPlan, options: SyncOptions = {}): Promise<unknown> {
    const entries = plan?.kind === 'setStock' ? plan.changes : plan?.products
    if (!Array.isArray(entries) || !['sync', ...JOBS].includes(plan.kind))
      throw usageError('apply takes what plan resolved to')
    checkOptions(options, plan.kind === 'sync' ? SYNC_OPTIONS : RUN_OPTIONS)
    const open = opener(options, plan)
    if (plan.kind === 'sync') return applyPlan(open, plan, options)
    if (plan.kind === 'setStock') return applyStock(open, plan, options, false)
    return plan.kind === 'startSale'
      ? applyStart(open, plan, options)
      : applyEnd(open, plan, options)
  }

  return {
    getVersion: () => getVersion(),
    getCurrency: async () => (await opener({})()).currency(),
    plan: plan as CatalogManager['plan'],
    apply: apply as CatalogManager['apply'],
    async sync(drafts, options = {}) {
      checkOptions(options, SYNC_OPTIONS)
      return sync(opener(options), drafts, options)
    },
    async *export(options = {}) {
      refuseUnknown(options, { signal: true, handles: true, notCopied: true })
      const handles = handleList(options.handles, ['handles'])
      yield* exportDrafts(
        await opener(options)(),
        handles && [...new Set(handles)],
        options.notCopied ?? true,
      )
    },
    async setStock(counts, options = {}) {
      checkOptions(options, RUN_OPTIONS)
      const open = opener(options)
      return applyStock(open, await planStock(open, counts), options, true)
    },
    async startSale(given) {
      const { percent, categories, handles, ...options } = { ...given }
      refuseUnknown({ ...given }, { ...RUN_OPTIONS, ...SALE_TERMS })
      checkOptions(options, RUN_OPTIONS)
      const planned = await planStart(opener(options), { percent, categories, handles })
      return applyStart(opener(options), planned.plan, options, planned)
    },
    async endSale(sale, options = {}) {
      checkOptions(options, RUN_OPTIONS)
      const planned = await planEnd(opener(options), sale)
      return applyEnd(opener(options), planned.plan, options, planned)
    },
  }
}

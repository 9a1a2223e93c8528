import type { ProductLoss, SyncOptions, SyncPlan, SyncResult } from '@handcart/core/merchant'
import { openCatalogFile } from '../catalog-file/open'
import { describeChange, describeProduct } from '../change-lines'
import type { FileFlags } from '../csv/table'
import { type Extra, type Report, type ReviewFlags, reviewAndApply, shortened } from '../review'
import type { StoreFlags } from '../store'
import { count, type Terminal } from '../terminal'

type Consent = Pick<SyncOptions, 'keepStock' | 'allowDataLoss'>

function byHandle<Item extends { handle: string }>(items: Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items)
    if (!groups.get(item.handle)?.push(item)) groups.set(item.handle, [item])
  return groups
}

function needsConsent({ kind }: ProductLoss): boolean {
  return kind !== 'count'
}

/** The manager's messages name its options, where the command has flags. */
function inCommandWords(result: SyncResult, { losses }: SyncPlan): SyncResult {
  const lost = byHandle(losses.filter(needsConsent))
  const lossesOf = (handle: string): string =>
    (lost.get(handle) ?? []).map(({ message }) => `${message}. `).join('')
  const differ = `${count(result.keptStock.length, 'count')} in the file ${result.keptStock.length === 1 ? 'differs' : 'differ'}`
  return {
    ...result,
    failed: result.failed.map((failure) =>
      failure.code === 'WOULD_LOSE_DATA'
        ? { ...failure, message: `${lossesOf(failure.handle)}--allow-data-loss lets it go ahead.` }
        : failure,
    ),
    warnings: result.warnings.map((warning) =>
      warning.code === 'STOCK_KEPT'
        ? {
            ...warning,
            message: `${differ} from the store's stock, which stays as it is. --no-keep-stock replaces it.`,
          }
        : warning,
    ),
  }
}

function report(result: SyncResult, plan: SyncPlan, rows: Map<string, number>): Report {
  const { created, updated, unchanged, failed, changes, losses, warnings } = result
  const about = ({ handle, message }: { handle: string; message: string }): string =>
    `${handle} (row ${rows.get(handle)}): ${message}`
  const changesOf = byHandle(changes)
  const planned = new Map(plan.products.map((product) => [product.handle, product]))
  const describe = (handle: string, action: 'create' | 'update'): string[] =>
    describeProduct({
      ...planned.get(handle),
      handle,
      action,
      changes: changesOf.get(handle) ?? [],
    })
  const summary = warnings.filter(({ code }) => code === 'STOCK_KEPT')
  return {
    changes: [
      ...created.flatMap((handle) => describe(handle, 'create')),
      ...updated.flatMap((handle) => describe(handle, 'update')),
    ],
    warnings: [
      ...summary.map(({ message }) => message),
      ...losses.filter(needsConsent).map(about),
      ...warnings.filter((warning) => !summary.includes(warning)).map(about),
    ],
    failures: failed.map(about),
    counts: {
      created: created.length,
      updated: updated.length,
      unchanged: unchanged.length,
      failed: failed.length,
    },
    writes: created.length + updated.length,
  }
}

/** The questions that no flag has answered. A yes is recorded in `consent`. */
function extrasOf({ products, losses, keptStock }: SyncPlan, consent: Consent): Extra[] {
  const extras: Extra[] = []
  const lost = byHandle(losses.filter(needsConsent))
  if (lost.size && !consent.allowDataLoss) {
    extras.push({
      lines: products
        .filter(({ handle }) => lost.has(handle))
        .flatMap((product) => [
          ...describeProduct(product),
          ...(lost.get(product.handle) ?? []).map(
            ({ handle, message }) => `! ${handle}: ${message}.`,
          ),
        ]),
      question: `Write ${count(lost.size, 'product')} and lose this data?`,
      accept: () => Object.assign(consent, { allowDataLoss: true }),
    })
  }
  if (keptStock.length && consent.keepStock === undefined) {
    extras.push({
      lines: [
        "The file's counts differ from the store's, as they do once something has sold:",
        ...shortened(keptStock.map(describeChange)),
      ],
      question: `Replace ${count(keptStock.length, 'count')} with the file's?`,
      accept: () => Object.assign(consent, { keepStock: false }),
    })
  }
  return extras
}

export async function importCatalog(
  path: string,
  flags: StoreFlags & FileFlags & ReviewFlags & Consent,
  terminal: Terminal,
): Promise<number> {
  const { manager, drafts, rows, notes, refuse, withPictures } = await openCatalogFile(
    path,
    flags,
    terminal,
  )
  const consent: Consent = { keepStock: flags.keepStock, allowDataLoss: flags.allowDataLoss }
  const plan = await manager.plan(drafts, { keepStock: flags.keepStock, signal: terminal.signal })
  refuse(plan.failed)
  return reviewAndApply(
    {
      noun: 'product',
      notes,
      extras: extrasOf(plan, consent),
      async apply(options) {
        const ready = options.dryRun ? plan : await withPictures(plan, options.onProgress)
        return inCommandWords(await manager.apply(ready, { ...options, ...consent }), plan)
      },
      report: (result) => report(result, plan, rows),
    },
    flags,
    terminal,
  )
}

import type { ProductChange, SyncResult } from '@handcart/core/merchant'
import { openCatalogFile } from '../catalog-file/open'
import type { FileFlags } from '../csv/table'
import { type Report, type ReviewFlags, reviewAndRun } from '../review'
import type { StoreFlags } from '../store'
import type { Terminal } from '../terminal'

const MAX_VALUE_LENGTH = 60
const MAIN_FIELDS = ['name', 'categories', 'images', 'price', 'compareAtPrice', 'sku', 'stock']

function show(value: unknown): string {
  const text = value === undefined || value === null ? 'none' : JSON.stringify(value)
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text
}

function labelOf({ handle, variant = {} }: ProductChange): string {
  const choices = Object.values(variant).join(' / ')
  return `${handle}${choices && ` (${choices})`}`
}

function describeChange(change: ProductChange): string {
  return `~ ${labelOf(change)}: ${change.field} ${show(change.from)} → ${show(change.to)}`
}

/** A line for each new product, and one for each of its variants. */
function describeNew(changes: ProductChange[]): string[] {
  const lines = new Map<string, string[]>()
  for (const change of changes) {
    const { field, to } = change
    const isHidden = field === 'visible' && !to
    if (!MAIN_FIELDS.includes(field) && !isHidden) continue
    const label = labelOf(change)
    lines.set(label, [...(lines.get(label) ?? []), `${field} ${show(to)}`])
  }
  return [...lines].map(([label, fields]) => `+ ${label}: ${fields.join(', ')}`)
}

function report(result: SyncResult, rows: Map<string, number>): Report {
  const { created, updated, unchanged, failed, changes, warnings } = result
  const isNew = new Set(created)
  const about = ({ handle, message }: { handle: string; message: string }): string =>
    `${handle} (row ${rows.get(handle)}): ${message}`
  return {
    changes: [
      ...describeNew(changes.filter(({ handle }) => isNew.has(handle))),
      ...changes.filter(({ handle }) => !isNew.has(handle)).map(describeChange),
    ],
    warnings: warnings.map(about),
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

export async function importCatalog(
  path: string,
  flags: StoreFlags & FileFlags & ReviewFlags & { keepStock?: boolean },
  terminal: Terminal,
): Promise<number> {
  const { manager, drafts, rows, notes, refuse, withPictures } = await openCatalogFile(
    path,
    flags,
    terminal,
  )
  return reviewAndRun(
    {
      noun: 'product',
      notes,
      async run(options) {
        const given = options.dryRun ? drafts : await withPictures(drafts, options.onProgress)
        return manager.sync(given, { ...options, keepStock: flags.keepStock })
      },
      check: ({ failed }) => refuse(failed),
      report: (result) => report(result, rows),
    },
    flags,
    terminal,
  )
}

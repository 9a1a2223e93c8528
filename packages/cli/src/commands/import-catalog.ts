import type { ProductChange, SyncResult } from '@handcart/core/merchant'
import { readCatalogFile } from '../catalog-file/read'
import type { FileFlags } from '../csv/table'
import { type Report, type ReviewFlags, reviewAndRun } from '../review'
import { openStore, type StoreFlags } from '../store'
import type { Terminal } from '../terminal'

const MAX_VALUE_LENGTH = 60

function show(value: unknown): string {
  const text = value === undefined || value === null ? 'none' : JSON.stringify(value)
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text
}

function describeChange({ handle, variant = {}, field, from, to }: ProductChange): string {
  const choices = Object.values(variant).join(' / ')
  return `~ ${handle}${choices && ` (${choices})`}: ${field} ${show(from)} → ${show(to)}`
}

function report(result: SyncResult, rows: Map<string, number>): Report {
  const { created, updated, unchanged, failed, changes, warnings } = result
  const isNew = new Set(created)
  const about = ({ handle, message }: { handle: string; message: string }): string =>
    `${handle} (row ${rows.get(handle)}): ${message}`
  return {
    changes: [
      ...created.map((handle) => `+ ${handle}`),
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
  flags: StoreFlags & FileFlags & ReviewFlags,
  terminal: Terminal,
): Promise<number> {
  const manager = openStore(flags, terminal)
  const { drafts, rows, notes } = await readCatalogFile(path, flags, (handles) =>
    manager.export({ handles, signal: terminal.signal }),
  )
  return reviewAndRun(
    {
      noun: 'product',
      notes,
      run: (options) => manager.sync(drafts, options),
      report: (result) => report(result, rows),
    },
    flags,
    terminal,
  )
}

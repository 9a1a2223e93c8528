import type { StockResult } from '@handcart/core/merchant'
import type { FileFlags } from '../csv/table'
import { type Report, type ReviewFlags, reviewAndApply } from '../review'
import { readStockFile } from '../stock-file'
import { openStore, type StoreFlags } from '../store'
import type { Terminal } from '../terminal'

function show(stock: number | boolean): string {
  if (typeof stock === 'number') return String(stock)
  return stock ? 'in stock' : 'out of stock'
}

function report(result: StockResult, rows: Map<string, number>): Report {
  const { updated, unchanged, failed, changes, warnings } = result
  return {
    changes: changes.map(({ sku, from, to }) => `~ ${sku}: ${show(from)} → ${show(to)}`),
    warnings: warnings.map(({ handle, message }) => `${handle}: ${message}`),
    failures: failed.map(({ sku, message }) => `${sku} (row ${rows.get(sku)}): ${message}`),
    counts: { updated: updated.length, unchanged: unchanged.length, failed: failed.length },
    writes: updated.length,
  }
}

export async function setStock(
  path: string,
  flags: StoreFlags & FileFlags & ReviewFlags,
  terminal: Terminal,
): Promise<number> {
  const manager = await openStore(flags, terminal)
  const { counts, rows, notes } = await readStockFile(path, flags)
  const plan = await manager.plan({ setStock: counts }, { signal: terminal.signal })
  return reviewAndApply(
    {
      noun: 'SKU',
      notes,
      extras: [],
      apply: (options) => manager.apply(plan, options),
      report: (result) => report(result, rows),
    },
    flags,
    terminal,
  )
}

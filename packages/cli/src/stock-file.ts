import type { StockCount } from '@handcart/core/merchant'
import { type FileFlags, readTable } from './csv/table'

const SHAPE = {
  required: [['sku'], ['quantity', 'qty', 'stock', 'inventory', 'count']],
  numeric: ['quantity'],
}

export interface StockFile {
  counts: StockCount[]
  /** The row of each SKU. */
  rows: Map<string, number>
  notes: string[]
}

export async function readStockFile(path: string, flags: FileFlags): Promise<StockFile> {
  const table = await readTable(path, flags, SHAPE)
  const stocks = new Map<string, number | boolean>()
  const rows = new Map<string, number>()
  for (const row of table.rows) {
    const sku = row.required('sku') && row.code('sku')
    // A blank could mean none left, or not counted yet.
    const stock = row.required('quantity') === undefined ? undefined : row.stock('quantity')
    if (!sku || stock === undefined) continue
    if (!stocks.has(sku)) {
      stocks.set(sku, stock)
      rows.set(sku, row.number)
    } else if (stocks.get(sku) !== stock) {
      row.refuse('sku', `Row ${rows.get(sku)} gives "${sku}" another quantity.`)
    }
  }
  const counts = [...stocks].map(([sku, stock]) =>
    typeof stock === 'number' ? { sku, quantity: stock } : { sku, inStock: stock },
  )
  return { counts, rows, notes: table.finish() }
}

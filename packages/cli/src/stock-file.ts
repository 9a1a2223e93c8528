import type { StockCount } from '@handcart/core/merchant'
import { namesFor, SKU, STOCK } from './catalog-file/column-names'
import type { Header } from './csv/records'
import { type FileFlags, readTable } from './csv/table'

const HEADER: Header = {
  description: 'the columns sku and quantity',
  matches: (names) => [SKU, STOCK].every((column) => namesFor(column, names).length),
}

export interface StockFile {
  counts: StockCount[]
  /** The row of each SKU. */
  rows: Map<string, number>
  notes: string[]
}

export async function readStockFile(path: string, flags: FileFlags): Promise<StockFile> {
  const table = await readTable(path, flags, HEADER)
  table.understand('sku', 'SKU', namesFor(SKU, table.names))
  table.understand('quantity', 'stock', namesFor(STOCK, table.names))
  table.expectNumbers(['quantity'])
  const stocks = new Map<string, number | boolean>()
  const rows = new Map<string, number>()
  for (const row of table.rows) {
    if (row.isTotal() && row === table.rows.at(-1)) {
      table.skip(row, 'a total')
      continue
    }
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
  table.throwProblems()
  return { counts, rows, notes: table.notes() }
}

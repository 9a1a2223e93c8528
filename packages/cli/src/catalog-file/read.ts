import type { ProductDraft } from '@handcart/core/merchant'
import type { Row } from '../csv/row'
import { type FileFlags, readTable, type Table } from '../csv/table'
import { acceptAliases } from './aliases'
import type { ProductRows } from './layout'
import { readV1Product } from './read-v1'
import { readV3Product } from './read-v3'
import { refuseCell } from './refusals'
import { tellsEveryVariant } from './v1-kept-variants'
import { V1_COLUMNS } from './write-v1'
import { V3_COLUMNS } from './write-v3'

const SHAPE = {
  required: [['handle', 'handleId'], ['fieldType']],
  numeric: [
    'price',
    'strikethroughPrice',
    'surcharge',
    'discountValue',
    'cost',
    'weight',
    'baseUnit',
    'totalUnits',
  ],
}

export interface CatalogFile {
  drafts: ProductDraft[]
  /** The row of each handle's product. */
  rows: Map<string, number>
  /** What the file holds that no draft does. */
  notes: string[]
  /** If any drafts were refused, throws the reasons as problems of their cells. */
  refuse(failures: { handle: string; message: string }[]): void
}

/** The layout that explains more of the columns. With shared ones only, V3's plain prices apply. */
function hasV1Layout(table: Table): boolean {
  const known = (columns: string[]): number =>
    columns.filter((name) => name !== 'handle' && table.has(name)).length
  return known(V1_COLUMNS) > known(V3_COLUMNS)
}

/** Rows may come in any order, as after sorting in a spreadsheet. */
function groupByHandle(rows: Row[]): ProductRows[] {
  const products = new Map<string, ProductRows>()
  const parts: [handle: string, list: 'variants' | 'media', row: Row][] = []
  for (const row of rows) {
    const handle = row.required('handle')
    const kind = row.required('fieldType') && row.word('fieldType', ['PRODUCT', 'VARIANT', 'MEDIA'])
    if (!handle || !kind) continue
    const earlier = products.get(handle)
    if (kind !== 'PRODUCT') parts.push([handle, kind === 'MEDIA' ? 'media' : 'variants', row])
    else if (earlier)
      row.refuse('handle', `Row ${earlier.product.number} is already the product "${handle}".`)
    else products.set(handle, { handle, product: row, variants: [], media: [] })
  }
  for (const [handle, list, row] of parts) {
    const product = products.get(handle)
    if (product) product[list].push(row)
    else row.refuse('handle', `No product row has the handle "${handle}".`)
  }
  return [...products.values()]
}

/**
 * Reads a file in either of the dashboard's layouts. A blank cell leaves the store's value.
 * @param readStored - Gives the store's products for handles whose V1 rows may leave variants out.
 */
export async function readCatalogFile(
  path: string,
  flags: FileFlags,
  readStored?: (handles: string[]) => AsyncIterable<ProductDraft>,
): Promise<CatalogFile> {
  const table = await readTable(path, flags, SHAPE)
  const isV1 = hasV1Layout(table)
  acceptAliases(table, isV1)
  const products = groupByHandle(table.rows)
  const readProduct = isV1 ? readV1Product : readV3Product
  const drafts = new Map(products.map((each) => [each.handle, readProduct(each)]))
  const rows = new Map(products.map(({ handle, product }) => [handle, product.number]))
  // The file's own problems come before any request.
  let notes = table.finish()
  if (readStored && isV1) {
    const partial = new Map(
      products
        .filter((each) => !tellsEveryVariant(drafts.get(each.handle)?.options, each))
        .map((each) => [each.handle, each]),
    )
    for await (const stored of partial.size ? readStored([...partial.keys()]) : []) {
      const own = partial.get(stored.handle)
      if (own) drafts.set(own.handle, readV1Product(own, stored))
    }
    notes = table.finish()
  }
  function refuse(failures: { handle: string; message: string }[]): void {
    if (!failures.length) return
    const messages = new Map(failures.map(({ handle, message }) => [handle, message]))
    for (const each of products) {
      const [draft, message] = [drafts.get(each.handle), messages.get(each.handle)]
      if (draft && message) refuseCell(each, draft, message)
    }
    table.finish()
  }
  return { drafts: [...drafts.values()], rows, notes, refuse }
}

import { currencyDigits } from '@handcart/core/merchant'
import { lookUpBy } from '../csv/names'
import type { Row } from '../csv/row'
import type { Table } from '../csv/table'
import { acceptDashboardNames } from './column-names'
import type { ProductRows } from './layout'
import { blankPlaceholders } from './placeholders'
import { readV1Product } from './read-v1'
import { readV3Product } from './read-v3'
import type { Destination, FileProduct, Reading } from './reading'
import { tellsEveryVariant } from './v1-kept-variants'
import { V1_COLUMNS } from './write-v1'
import { V3_COLUMNS } from './write-v3'

const NUMBERS =
  'price strikethroughPrice surcharge discountValue cost weight baseUnit totalUnits'.split(' ')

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
    const earlier = products.get(handle.normalize())
    if (kind !== 'PRODUCT') parts.push([handle, kind === 'MEDIA' ? 'media' : 'variants', row])
    else if (earlier)
      row.refuse('handle', `Row ${earlier.product.number} is already the product "${handle}".`)
    else products.set(handle.normalize(), { handle, product: row, variants: [], media: [] })
  }
  const withHandle = lookUpBy(products.values(), ({ handle }) => handle.normalize())
  for (const [handle, list, row] of parts) {
    const [product, another] = withHandle(handle.normalize())
    if (product && !another) product[list].push(row)
    else row.refuse('handle', `No product row has the handle "${handle}".`)
  }
  return [...products.values()]
}

async function readV1Products(
  table: Table,
  groups: ProductRows[],
  store: Destination,
): Promise<FileProduct[]> {
  const hasDiscounts = table.rows.some((row) => /[1-9]/.test(row.peek('discountValue')))
  const digits = currencyDigits(hasDiscounts ? await store.getCurrency() : undefined)
  const products = groups.map((rows) => ({ rows, draft: readV1Product(rows, digits) }))
  // The file's own problems come before the catalog is read.
  table.throwProblems()
  const partial = new Map(
    products
      .filter(({ draft, rows }) => !tellsEveryVariant(draft.options, rows))
      .map((product) => [product.rows.handle, product]),
  )
  for await (const stored of partial.size ? store.export([...partial.keys()]) : []) {
    const product = partial.get(stored.handle)
    if (product) product.draft = readV1Product(product.rows, digits, stored)
  }
  return products
}

/** Reads either of the dashboard's layouts, which have a row for each product and each variant. */
export async function readDashboardFile(table: Table, store: Destination): Promise<Reading> {
  const isV1 = hasV1Layout(table)
  acceptDashboardNames(table, isV1)
  blankPlaceholders(table)
  table.expectNumbers(NUMBERS)
  const groups = groupByHandle(table.rows)
  const products = isV1
    ? await readV1Products(table, groups, store)
    : groups.map((rows) => ({ rows, draft: readV3Product(rows) }))
  return { products, notes: [] }
}

import type { ProductDraft } from '@handcart/core/merchant'
import { fold, lookUpBy } from '../../csv/names'
import type { Row } from '../../csv/row'
import type { Table } from '../../csv/table'
import { InputError } from '../../input-error'
import { blankPlaceholders } from '../placeholders'
import type { Destination, FileProduct, Reading } from '../reading'
import { understandColumns } from './columns'
import { createHandleMaker } from './handles'
import {
  createMatcher,
  type Match,
  type RowKeys,
  readStoredProducts,
  type StoredProduct,
} from './match'
import { readProduct, readVariant } from './values'

const NUMBERS = ['price', 'salePrice', 'strikethroughPrice', 'cost', 'weight']

function readKeys(row: Row): RowKeys {
  return { row, handle: row.text('handle'), sku: row.code('sku'), name: row.text('name') }
}

/** Why a row that the store has no product for does not make one. */
function reasonToSkip({ row, handle, sku, name }: RowKeys): string | undefined {
  if (row.isTotal()) return 'a total'
  if (row.isHeading()) return 'a single cell, as in a heading'
  if (sku && !handle && !name) return 'no product has the SKU, and a new one needs a name'
  return undefined
}

/** One value for all of a product's variants would wipe out what tells them apart. */
function refuseFlattening(row: Row, { handle, variants }: StoredProduct): void {
  const pricesDiffer = new Set(variants.map(({ price }) => price)).size > 1
  const columns = ['sku', 'barcode', 'inventory', ...(pricesDiffer ? ['price'] : [])]
  const column = columns.find((each) => !row.isBlank(each))
  if (variants.length > 1 && column) {
    row.refuse(column, `${handle} has variants. Give each a row with its SKU, or leave this blank.`)
  }
}

/** The same for two rows that are about one thing. */
function identityOf({ handle, sku, name = '' }: RowKeys, { product, choices }: Match): string {
  if (product) return JSON.stringify([product.handle, choices])
  if (handle) return JSON.stringify([handle.normalize(), undefined])
  return sku ? `SKU ${fold(sku)}` : `name ${fold(name)}`
}

/** Reads a sheet with a row for each product, or for each SKU. */
export async function readPlainSheet(table: Table, store: Destination): Promise<Reading> {
  const { pictures, note } = understandColumns(table)
  table.throwProblems()
  blankPlaceholders(table, ['salePrice', 'currency', ...pictures])
  table.expectNumbers(NUMBERS)
  const rows = table.rows.map(readKeys)
  const stored = await readStoredProducts(store)
  const matchOf = createMatcher(stored, rows)
  const rowsNamed = lookUpBy(rows, ({ name }) => name && fold(name))
  const makeHandle = createHandleMaker([...stored, ...rows].flatMap(({ handle }) => handle ?? []))

  const products = new Map<string, FileProduct>()
  const firstRows = new Map<string, Row>()

  function add({ row, handle: given, name = '' }: RowKeys, { product, choices, sku }: Match): void {
    const handle = product?.handle ?? given ?? makeHandle(name)
    const entry = products.get(handle) ?? {
      draft: { handle } as ProductDraft,
      rows: { handle, product: row, variants: [], media: [] },
    }
    products.set(handle, entry)
    const { variants } = entry.draft
    // A supplier may spell a SKU in another letter case, and other systems know the store's.
    const ownSku = sku ? { sku } : {}
    if (choices) {
      const variant = { ...readVariant(row, choices, pictures), ...ownSku }
      entry.draft.variants = [...(variants ?? []), variant]
      entry.rows.variants.push(row)
    } else {
      if (product) refuseFlattening(row, product)
      entry.draft = { ...readProduct(row, handle, pictures), ...ownSku, variants }
      entry.rows.product = row
    }
  }

  for (const keys of rows) {
    const { row, name = '' } = keys
    const match = matchOf(keys)
    if (!match) continue
    const reason = match.product ? undefined : reasonToSkip(keys)
    const keyColumn = ['handle', 'sku', 'name'].find((column) => !row.isBlank(column))
    const first = firstRows.get(identityOf(keys, match))
    // The next import could not tell the two apart.
    const namesake = keyColumn === 'name' && rowsNamed(name).find((other) => other.sku)
    if (reason) table.skip(row, reason)
    else if (!keyColumn) row.refuse(table.has('sku') ? 'sku' : 'name', 'The row names no product.')
    else if (first?.equals(row)) table.skip(row, 'a repeat of an earlier row')
    else if (first)
      row.refuse(keyColumn, `Row ${first.number} is already about "${row.peek(keyColumn)}".`)
    else if (namesake)
      row.refuse('name', `Row ${namesake.row.number} has this name too. Give both a SKU.`)
    else {
      firstRows.set(identityOf(keys, match), row)
      add(keys, match)
    }
  }

  if (!products.size) {
    table.throwProblems()
    throw new InputError(`No row is about a product. ${table.notes().join(' ')}`)
  }
  return { products: [...products.values()], notes: [note] }
}

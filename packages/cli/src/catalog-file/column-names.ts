import { columnKey, hasColumn } from '../csv/names'
import type { Header } from '../csv/records'
import type { Table } from '../csv/table'

/** A column of a plain sheet, and what merchants and suppliers call it. */
export interface PlainColumn {
  /** Its name in the V3 layout, where that has it. */
  column: string
  /** As in "Qty is the stock". */
  meaning: string
  names: string[]
  /** Names that count only in a header with none of the others. */
  vagueNames: string[]
  isMoney?: boolean
}

function plain(column: string, meaning: string, names: string, vague?: string): PlainColumn {
  return {
    column,
    meaning,
    names: [column, ...names.split(', ')],
    vagueNames: vague?.split(', ') ?? [],
  }
}

const money = (...words: Parameters<typeof plain>): PlainColumn => ({
  ...plain(...words),
  isMoney: true,
})

const HANDLE = plain('handle', 'handle', 'handleId')
const NAME = plain(
  'name',
  'name',
  'product name, item name, product title',
  'title, product, item, article',
)
export const SKU = plain(
  'sku',
  'SKU',
  'product SKU, item SKU, variant SKU, SKU code, SKU number',
  'product code, item code, stock code, item no, item number, article no, article number, part no, part number, code, reference, ref',
)
export const STOCK = plain(
  'inventory',
  'stock',
  'stock, quantity, qty, stock quantity, stock qty, stock level, quantity in stock, qty in stock, on hand, qty on hand, quantity on hand',
  'count, in stock, availability',
)
const CATEGORIES = plain(
  'categorySlugs',
  'category',
  'category, categories, collection, collections, product category',
)
export const PICTURES = plain(
  'media',
  'picture',
  'productImageUrl, image, images, image URL, image URLs, image link, image src, image file, product image, picture, pictures, photo, photos',
)

export const PLAIN_COLUMNS = [
  HANDLE,
  NAME,
  SKU,
  money('price', 'price', 'regular price, retail price, selling price, unit price, variant price'),
  money('salePrice', 'reduced price', 'discounted price, special price, offer price'),
  money(
    'strikethroughPrice',
    'price before a markdown',
    'compare at price, variant compare at price, was price, old price, original price',
  ),
  money('cost', 'cost', 'cost price, unit cost, cost per item, purchase price, wholesale price'),
  plain('currency', 'currency', 'currency code'),
  STOCK,
  plain('plainDescription', 'description', 'description, product description, item description'),
  CATEGORIES,
  PICTURES,
  plain('brand', 'brand', 'brand name', 'manufacturer'),
  plain('ribbon', 'ribbon', 'badge'),
  plain('barcode', 'barcode', 'EAN, EAN13, UPC, GTIN', 'ISBN'),
  plain('weight', 'weight', 'product weight'),
  plain('visible', 'visibility', 'published'),
]

/** Splits the currency off a name such as `Price (EUR)`, `Price €` or `price_usd`. */
export function splitCurrency(name: string): [name: string, sign?: string] {
  const [, bare, sign] =
    /^(.+?)(?:[\s_,]+in)?[\s_,([]*([A-Z]{0,3}\p{Sc}|(?<![a-z])[a-z]{3})[)\]]?$/iu.exec(name) ?? []
  const isCurrency = sign && (/\p{Sc}/u.test(sign) || CURRENCIES.has(sign.toUpperCase()))
  return bare && isCurrency ? [bare, sign] : [name]
}

const CURRENCIES = new Set(Intl.supportedValuesOf('currency'))
const MAX_NAME_LENGTH = 100

/** The names in a header that can mean the column. Pictures may be numbered: Image 1, Image 2. */
export function namesFor(wanted: PlainColumn, header: string[]): string[] {
  const keyOf = (name: string): string => {
    const key = columnKey(wanted.isMoney ? splitCurrency(name)[0] : name)
    return wanted === PICTURES ? key.replace(/\d+$/, '') : key
  }
  const among = (names: string[]): string[] =>
    header.filter(
      (own) => own.length <= MAX_NAME_LENGTH && names.map(columnKey).includes(keyOf(own)),
    )
  const found = among(wanted.names)
  return found.length ? found : among(wanted.vagueNames)
}

export function isDashboardHeader(header: string[]): boolean {
  return hasColumn(header, HANDLE.names) && hasColumn(header, ['fieldType'])
}

/** It names the product, and something about it. */
function isPlainHeader(header: string[]): boolean {
  const known = PLAIN_COLUMNS.filter((column) => namesFor(column, header).length)
  return known.length > 1 && [HANDLE, NAME, SKU].some((key) => known.includes(key))
}

export const CATALOG_HEADER: Header = {
  description: 'a column for the name or the SKU, and one more such as the price,',
  matches: (names) => isDashboardHeader(names) || isPlainHeader(names),
}

/** A column's name in the V3 layout, its name in the V1 layout, and the names that people guess. */
const DASHBOARD_NAMES: [v3: string, v1: string, ...guesses: string[]][] = [
  ['plainDescription', 'description'],
  ['categorySlugs', 'collection', ...CATEGORIES.names],
  ['media', 'productImageUrl', ...PICTURES.names],
  ['inventory', 'inventory', ...STOCK.names],
]

export function acceptDashboardNames(table: Table, isV1: boolean): void {
  if (table.has('handle') && table.has('handleId')) {
    table.refuse('handleId', 'The header already has a column for handle.')
  }
  table.alias('handle', HANDLE.names)
  for (const names of DASHBOARD_NAMES) table.alias(names[isV1 ? 1 : 0], names)
}

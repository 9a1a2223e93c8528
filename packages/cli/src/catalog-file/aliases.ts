import type { Table } from '../csv/table'

/** A column's name in the V3 layout, its name in the V1 layout, and the names that people guess. */
const NAMES: [v3: string, v1: string, ...guesses: string[]][] = [
  ['plainDescription', 'description'],
  ['categorySlugs', 'collection', 'category', 'categories', 'collections'],
  ['media', 'productImageUrl', 'image', 'images', 'imageUrl', 'picture', 'pictures'],
  ['inventory', 'inventory', 'stock', 'quantity', 'qty'],
]

export function acceptAliases(table: Table, isV1: boolean): void {
  for (const names of NAMES) table.alias(names[isV1 ? 1 : 0], names)
}

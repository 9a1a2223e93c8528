import { columnKey } from '../../csv/names'
import type { Table } from '../../csv/table'
import { namesFor, PICTURES, PLAIN_COLUMNS, splitCurrency } from '../column-names'

export interface PlainColumns {
  /** The columns that hold pictures, in order. */
  pictures: string[]
  /** Says how each column was understood. */
  note: string
}

function refuseAmbiguousPrices(table: Table, nameOf: Map<string, string>): void {
  const [sale, struck] = [nameOf.get('salePrice'), nameOf.get('strikethroughPrice')]
  if (sale && !nameOf.has('price')) {
    table.refuse(
      sale,
      'It can be what a product always costs, or a markdown. Rename it to price, or add a column price with the regular one.',
    )
  } else if (sale && struck) {
    table.refuse(sale, `${struck} gives markdowns too. Remove one of the two.`)
  }
}

/** Lets the sheet's columns be read by the V3 layout's names. */
export function understandColumns(table: Table): PlainColumns {
  const nameOf = new Map<string, string>()
  const meanings = new Map<string, string>()
  for (const wanted of PLAIN_COLUMNS) {
    const { column, meaning } = wanted
    const names = namesFor(wanted, table.names)
    const [name] = names
    if (!name) continue
    // In a list without names, suppliers put their own name for the item there.
    if (
      column === 'plainDescription' &&
      !nameOf.has('name') &&
      columnKey(name) !== columnKey(column)
    ) {
      const reason =
        'it can be the name or the description, so rename it to name or plainDescription'
      for (const row of table.rows) row.skip(name, reason)
      continue
    }
    for (const each of names) meanings.set(each, meaning)
    if (wanted === PICTURES) continue
    nameOf.set(column, name)
    table.understand(column, meaning, names)
    const [, sign] = wanted.isMoney ? splitCurrency(name) : []
    if (sign) table.expectCurrency(name, sign)
  }
  refuseAmbiguousPrices(table, nameOf)
  for (const name of table.names.filter((each) => /^weight\s*[([]/i.test(each))) {
    const reason = "rename it to weight if its unit is the store's"
    for (const row of table.rows) row.skip(name, reason)
  }
  if (table.has('fieldType')) {
    table.refuse('fieldType', 'A file with this column also needs the column handle.')
  }

  const understood = table.names.flatMap((name) =>
    meanings.has(name) ? `"${name}" is the ${meanings.get(name)}` : [],
  )
  return {
    pictures: namesFor(PICTURES, table.names),
    note: `The file is read as a plain sheet: ${understood.join(', ')}.`,
  }
}

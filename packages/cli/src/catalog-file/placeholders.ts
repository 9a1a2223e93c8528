import type { Table } from '../csv/table'
import { V1_COLUMNS } from './write-v1'
import { V3_COLUMNS } from './write-v3'

/** What people and spreadsheets write for "no value". */
const PLACEHOLDER = /^(#?n\/a|n\.a\.|not applicable|null|[-–—]+)$/i
/** These too, where no real value looks like them. A brand or a category may be called NA. */
const WORD_PLACEHOLDER = /^(na|nan|none)$/i

/** A product or a choice may be called anything. */
const NAMES =
  /^(handle|fieldType|name|productOption|modifier(Name|Desc)|additionalInfo|customTextField)/
const TEXTS =
  /description$|^(categorySlugs|primaryCategorySlug|collection|brand|ribbon|mediaAltText|preOrderMessage)$/i

/** Empties the optional cells that say they have no value, each with a note. */
export function blankPlaceholders(table: Table, otherColumns: string[] = []): void {
  const columns = [...V1_COLUMNS, ...V3_COLUMNS, ...otherColumns]
  for (const column of new Set(columns.filter((each) => table.has(each) && !NAMES.test(each)))) {
    const isText = TEXTS.test(column)
    for (const row of table.rows) {
      const cell = row.peek(column)
      if (PLACEHOLDER.test(cell) || (!isText && WORD_PLACEHOLDER.test(cell))) {
        row.blank(column, `"${cell}" is read as a blank`)
      }
    }
  }
}

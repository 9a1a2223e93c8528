import { type CsvError, parse } from 'csv-parse/sync'
import { InputError, type Problem } from '../input-error'
import { count } from '../terminal'
import { type DecimalMark, marksIn } from './numbers'
import { notText, readText } from './read-text'
import { columnKey, Row, type Sheet } from './row'

export const MAX_ROWS = 200_000
const MAX_TITLE_ROWS = 20
const SEPARATORS = [',', ';', '\t', '|']

export interface FileFlags {
  encoding?: string
  decimal?: 'point' | 'comma'
}

/** What a kind of file looks like. */
export interface TableShape {
  /** Each entry is a column that the header must have, with the other names that it may go by. */
  required: string[][]
  /** The columns that hold numbers, which show the file's decimal mark. */
  numeric: string[]
}

export interface Table {
  rows: Row[]
  has(column: string): boolean
  /** If the header lacks `column`, reads the one of `names` that it has in its place. */
  alias(column: string, names: string[]): void
  /**
   * Call it once the rows are read. It throws their problems, or gives a note for each column that
   * holds values which nothing read.
   */
  finish(): string[]
}

const PARSING = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ['\r\n', '\n', '\r'],
}

function findHeader(
  text: string,
  path: string,
  { required }: TableShape,
): { start: number; row: number; delimiter: string } {
  let row = 0
  for (const { 0: line, index: start } of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    if (++row > MAX_TITLE_ROWS) break
    const delimiter = SEPARATORS.find((separator) => {
      const names = line.slice(0, 10_000).split(separator).map(columnKey)
      return required.every((aliases) => aliases.some((name) => names.includes(columnKey(name))))
    })
    if (delimiter) return { start, row, delimiter }
  }
  const columns = required.map(([name]) => name).join(' and ')
  throw new InputError(
    `${path} has no header with the columns ${columns} in its first ${MAX_TITLE_ROWS} rows.`,
  )
}

function parseRecords(text: string, delimiter: string, firstRow: number): string[][] {
  try {
    // One more than the header and the limit, to tell a file that is over it.
    return parse(text, { ...PARSING, delimiter, ltrim: delimiter !== '\t', to: MAX_ROWS + 2 })
  } catch (error) {
    const { code, records, message } = error as CsvError
    const cause =
      code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'A quotation mark opens a cell and is never closed.'
        : message
    throw new InputError('The file is not valid CSV.', [
      { row: firstRow + Number(records), message: cause },
    ])
  }
}

/** Reads a CSV file as people save it: with any usual separator, titles above it and empty rows. */
export async function readTable(path: string, flags: FileFlags, shape: TableShape): Promise<Table> {
  const text = await readText(path, flags.encoding)
  if (!text.trim()) throw new InputError(`${path} is empty.`)
  if (text.includes('\0')) throw notText(path, flags.encoding)
  const { start, row: headerRow, delimiter } = findHeader(text, path, shape)
  const [header = [], ...records] = parseRecords(text.slice(start), delimiter, headerRow)
  if (records.length > MAX_ROWS) {
    throw new InputError(
      `${path} has more than ${count(MAX_ROWS, 'row')}. Split it between products.`,
    )
  }

  const problems: Problem[] = []
  const names = header.map((name) => name.trim())
  const columns = new Map<string, number>()
  for (const [index, name] of names.entries()) {
    const key = columnKey(name)
    const column =
      shape.required.find((aliases) => aliases.map(columnKey).includes(key))?.[0] ?? name
    if (key && columns.has(columnKey(column))) {
      problems.push({
        row: headerRow,
        column: name,
        message: `The header already has a column for ${column}.`,
      })
    }
    columns.set(columnKey(column), index)
  }

  const numbers = shape.numeric.flatMap((name) => {
    const index = columns.get(columnKey(name))
    return index === undefined ? [] : records.map((cells) => cells[index]?.trim() ?? '')
  })
  const marks = flags.decimal ? [flags.decimal === 'comma' ? ',' : '.'] : [...marksIn(numbers)]
  const sheet: Sheet = {
    names,
    columns,
    problems,
    marks: marks as DecimalMark[],
    isCommaSeparated: delimiter === ',',
  }

  const rows = records.flatMap((cells, index) => {
    const isHeaderAgain = cells.every((cell, at) => cell.trim() === names[at])
    return isHeaderAgain || cells.every((cell) => !cell.trim())
      ? []
      : new Row(sheet, headerRow + 1 + index, cells)
  })
  if (!rows.length) throw new InputError(`${path} has a header and no rows.`)
  return {
    rows,
    has: (column) => columns.has(columnKey(column)),
    alias(column, aliases) {
      if (columns.has(columnKey(column))) return
      const [first, ...others] = aliases.flatMap((name) => columns.get(columnKey(name)) ?? [])
      if (first === undefined) return
      columns.set(columnKey(column), first)
      for (const index of others) {
        const message = `${names[first]} and ${names[index]} can both mean ${column}. Rename the right one to ${column}.`
        problems.push({ row: headerRow, column: names[index], message })
      }
    },
    finish() {
      if (!problems.length) return describeUnread(rows)
      problems.sort((a, b) => a.row - b.row)
      throw new InputError(
        `${path} has ${count(problems.length, 'problem')}. Nothing was written.`,
        problems,
      )
    },
  }
}

function describeUnread(rows: Row[]): string[] {
  const groups = new Map<string, { column: string; reason?: string; numbers: number[] }>()
  for (const row of rows) {
    for (const unread of row.unread()) {
      const key = JSON.stringify(unread)
      const group = groups.get(key) ?? { ...unread, numbers: [] }
      group.numbers.push(row.number)
      groups.set(key, group)
    }
  }
  return [...groups.values()].map(({ column, reason, numbers: [first, ...others] }) => {
    const more = others.length ? ` and ${count(others.length, 'other row')}` : ''
    return `Column ${column} is not carried over, in row ${first}${more}${reason ? `: ${reason}` : ''}.`
  })
}

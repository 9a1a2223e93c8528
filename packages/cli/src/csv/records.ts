import { CsvError, parse } from 'csv-parse/sync'
import { InputError } from '../input-error'
import { count } from '../terminal'

export const MAX_ROWS = 200_000
const MAX_TITLE_ROWS = 20
const SEPARATORS = [',', ';', '\t', '|']

/** How to know a kind of file's header. */
export interface Header {
  /** Such as "the columns sku and quantity". */
  description: string
  matches(names: string[]): boolean
}

/** A row's filled cells, by their place. Spreadsheets pad a row with up to 16,383 blank ones. */
export interface FilledRow {
  number: number
  cells: Map<number, string>
  /** How many cells it has, with the blank ones. */
  width: number
}

function findHeader(
  text: string,
  path: string,
  header: Header,
): { start: number; firstRow: number; delimiter: string } {
  let firstRow = 0
  for (const { 0: line, index: start } of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    if (++firstRow > MAX_TITLE_ROWS) break
    const cellsOf = (separator: string): string[] =>
      line
        .slice(0, 10_000)
        .split(separator)
        .map((cell) => cell.replaceAll('"', '').trim())
    const delimiter = SEPARATORS.find((separator) => header.matches(cellsOf(separator)))
    if (delimiter) return { start, firstRow, delimiter }
  }
  throw new InputError(
    `${path} has no header with ${header.description} in its first ${MAX_TITLE_ROWS} rows.`,
  )
}

function filledCells(record: string[]): FilledRow['cells'] {
  const cells = new Map<number, string>()
  record.forEach((cell, place) => {
    const text = cell.trim()
    if (text) cells.set(place, text)
  })
  return cells
}

/** The header and the rows below it that hold anything. */
export function readRecords(
  text: string,
  path: string,
  header: Header,
): { records: FilledRow[]; delimiter: string } {
  const { start, firstRow, delimiter } = findHeader(text, path, header)
  const records: FilledRow[] = []
  function keep(record: string[], rowsSoFar: number): null {
    const cells = filledCells(record)
    if (cells.size) records.push({ number: firstRow + rowsSoFar - 1, cells, width: record.length })
    if (records.length <= MAX_ROWS + 1) return null
    throw new InputError(
      `${path} has more than ${count(MAX_ROWS, 'row')}. Split it between products.`,
    )
  }
  try {
    parse(text.slice(start), {
      delimiter,
      ltrim: delimiter !== '\t',
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record: (record, soFar) => keep(record, soFar.records + soFar.empty_lines),
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const message =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'A quotation mark opens a cell and is never closed.'
        : error.message
    const row = firstRow + Number(error.records) + Number(error.empty_lines)
    throw new InputError('The file is not valid CSV.', [{ row, message }])
  }
  return { records, delimiter }
}

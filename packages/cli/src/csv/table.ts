import { InputError, type Problem } from '../input-error'
import { count } from '../terminal'
import { signsOf } from './currency-signs'
import { columnKey } from './names'
import { marksIn } from './numbers'
import { notText, readText } from './read-text'
import { type FilledRow, type Header, readRecords } from './records'
import { Row, type Sheet } from './row'

const MAX_ROWS_NAMED = 30

export interface FileFlags {
  encoding?: string
  decimal?: 'point' | 'comma'
}

/** A CSV file's rows below its header. It gathers their problems, so that one run reports all. */
export class Table {
  readonly rows: Row[]
  private readonly sheet: Sheet
  private readonly headerRow: number
  private readonly skipped = new Map<string, number[]>()

  constructor(
    private readonly path: string,
    private readonly flags: FileFlags,
    [header, ...records]: FilledRow[],
    delimiter: string,
  ) {
    const names = header?.cells ?? new Map<number, string>()
    this.headerRow = header?.number ?? 1
    this.sheet = {
      names,
      width: header?.width ?? 0,
      columns: new Map(),
      problems: [],
      signs: new Map(),
      marks: [],
      isCommaSeparated: delimiter === ',',
    }
    for (const [place, name] of names) {
      if (this.has(name)) this.refuse(name, `The header already has a column for ${name}.`)
      else if (columnKey(name)) this.sheet.columns.set(columnKey(name), place)
    }
    this.rows = records
      .filter(({ cells }) => ![...cells].every(([place, cell]) => cell === names.get(place)))
      .map(({ number, cells }) => new Row(this.sheet, number, cells))
    if (!this.rows.length) throw new InputError(`${path} has a header and no rows.`)
  }

  /** The header, as the file spells it. */
  get names(): string[] {
    return [...this.sheet.names.values()]
  }

  has(column: string): boolean {
    return this.sheet.columns.has(columnKey(column))
  }

  /** Notes a problem of the header. */
  refuse(column: string, message: string): void {
    this.sheet.problems.push({ row: this.headerRow, column, message })
  }

  /** If the header lacks `column`, reads the one of `names` that it has in its place. */
  alias(column: string, names: string[]): void {
    if (this.has(column)) return
    const keys = names.map(columnKey)
    const [first, ...others] = [...this.sheet.names].filter(([, name]) =>
      keys.includes(columnKey(name)),
    )
    if (!first) return
    this.sheet.columns.set(columnKey(column), first[0])
    for (const [, name] of others) {
      this.refuse(
        name,
        `${first[1]} and ${name} can both mean ${column}. Rename the right one to ${column}.`,
      )
    }
  }

  /** Reads the header's one column among `names` as `column`. Two of them are ambiguous. */
  understand(column: string, meaning: string, [name = '', ...others]: string[]): void {
    this.alias(column, [name])
    for (const other of others) {
      this.refuse(other, `${name} and ${other} can both be the ${meaning}. Rename or remove one.`)
    }
  }

  /** Names the columns that hold numbers, which show the file's decimal mark. */
  expectNumbers(columns: string[]): void {
    const { decimal } = this.flags
    const cells = columns
      .filter((column) => this.has(column))
      .flatMap((column) => this.rows.map((row) => row.peek(column)))
    this.sheet.marks = decimal ? [decimal === 'comma' ? ',' : '.'] : [...marksIn(cells)]
  }

  /** Notes that a column's name gives its currency. */
  expectCurrency(column: string, sign: string): void {
    this.sheet.signs.set(sign, { row: this.headerRow, column })
  }

  /** Refuses the amounts read so far that are in another currency. Each sign is named once. */
  async checkCurrency(getCurrency: () => Promise<string | undefined>): Promise<void> {
    const { signs, problems } = this.sheet
    if (!signs.size) return
    const currency = await getCurrency()
    const isOwn = currency ? signsOf(currency) : () => false
    for (const [sign, place] of signs) {
      const message = currency
        ? `"${sign}" is not the store's currency, ${currency}. Give every amount in ${currency}.`
        : `The store does not tell its currency, so "${sign}" cannot be checked. Remove it, or let the API key read site properties.`
      if (!isOwn(sign)) problems.push({ ...place, message })
    }
  }

  /** Leaves a whole row out, with a note. */
  skip(row: Row, reason: string): void {
    const numbers = this.skipped.get(reason) ?? []
    numbers.push(row.number)
    this.skipped.set(reason, numbers)
    row.ignore()
  }

  /** Throws the problems that were noted, if any. */
  throwProblems(): void {
    const problems: Problem[] = this.sheet.problems.toSorted((a, b) => a.row - b.row)
    if (!problems.length) return
    throw new InputError(
      `${this.path} has ${count(problems.length, 'problem')}. Nothing was written.`,
      problems,
    )
  }

  /** Notes on the skipped rows, and on each column that holds values which nothing has read. */
  notes(): string[] {
    const groups = new Map<string, { column: string; reason?: string; numbers: number[] }>()
    for (const row of this.rows) {
      for (const unread of row.unread()) {
        const key = JSON.stringify(unread)
        const group = groups.get(key) ?? { ...unread, numbers: [] }
        group.numbers.push(row.number)
        groups.set(key, group)
      }
    }
    const unread = [...groups.values()].map(
      ({ column, reason, numbers }) =>
        `Column ${column} is not carried over, in ${describeRows(numbers)}${reason ? `: ${reason}` : ''}.`,
    )
    const skipped = [...this.skipped].map(([reason, numbers]) => {
      const rest = numbers.length - MAX_ROWS_NAMED
      const rows = `${numbers.slice(0, MAX_ROWS_NAMED).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`
      return `Skipped ${numbers.length > 1 ? 'rows' : 'row'} ${rows}: ${reason}.`
    })
    return [...skipped, ...unread]
  }
}

/** Such as "row 2 and 3 other rows". */
export function describeRows([first, ...others]: number[]): string {
  return `row ${first}${others.length ? ` and ${count(others.length, 'other row')}` : ''}`
}

/** Reads a CSV file as people save it: with any usual separator, titles above it and empty rows. */
export async function readTable(path: string, flags: FileFlags, header: Header): Promise<Table> {
  const text = await readText(path, flags.encoding)
  if (!text.trim()) throw new InputError(`${path} is empty.`)
  if (text.includes('\0')) throw notText(path, flags.encoding)
  const { records, delimiter } = readRecords(text, path, header)
  return new Table(path, flags, records, delimiter)
}

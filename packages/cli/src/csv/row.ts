import type { Problem } from '../input-error'
import { looksMangled, unguardFormula } from './formulas'
import { columnKey, simplify } from './names'
import { type DecimalMark, readNumber, type Sign, signsIn } from './numbers'

/** What the rows of one file share. */
export interface Sheet {
  /** The header's names by their place, as the file spells them. */
  names: Map<number, string>
  /** How many cells the header has, with the blank ones. */
  width: number
  /** Each column's place, by its `columnKey`. */
  columns: Map<string, number>
  problems: Problem[]
  /** Where each currency sign was first seen. */
  signs: Map<string, Omit<Problem, 'message'>>
  /** The decimal marks that the file is known to use. */
  marks: DecimalMark[]
  isCommaSeparated: boolean
}

/** What a spreadsheet shows for a formula that it cannot work out. */
const FORMULA_ERROR = /^#(REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!)$/

const TOTAL = /^(grand |sub-?)?totals?:?$/i

const FLAGS = {
  true: true,
  yes: true,
  y: true,
  1: true,
  false: false,
  no: false,
  n: false,
  0: false,
}
const STOCK_WORDS = new Map([
  ['instock', true],
  ['available', true],
  ['yes', true],
  ['outofstock', false],
  ['soldout', false],
  ['no', false],
])

const EXPECTED_SIGNS = {
  currency: 'an amount of money',
  percent: 'a percentage',
  none: 'a number without a unit',
}

const isNotNegative = (reading: string): boolean => !reading.startsWith('-')
const isWhole = (reading: string): boolean => !reading.includes('.')

/**
 * One row's cells, by column name. A blank cell gives `undefined`. So does a bad one, after noting
 * its problem, so that one run can report all of a file's problems.
 */
export class Row {
  private readonly read = new Set<number>()
  private reasons?: Map<number, string>

  constructor(
    private readonly sheet: Sheet,
    readonly number: number,
    private readonly cells: Map<number, string>,
  ) {
    if ([...cells.keys()].some((place) => place >= sheet.width)) {
      const message =
        'It has more cells than the header. Put quotation marks around a cell that holds the separator.'
      sheet.problems.push({ row: number, message })
    }
  }

  /** Notes a problem. */
  refuse(column: string, message: string): undefined {
    this.sheet.problems.push({ row: this.number, column: this.nameOf(column), message })
  }

  header(): string[] {
    return [...this.sheet.names.values()]
  }

  /** A heading between rows has a single cell. */
  isHeading(): boolean {
    return this.cells.size <= 1
  }

  /** It holds the word "Total", and otherwise only numbers. */
  isTotal(): boolean {
    const [first = '', ...others] = this.cells.values()
    const isNumber = (cell: string): boolean => !!(readNumber(cell, '.') ?? readNumber(cell, ','))
    return TOTAL.test(first) && others.every(isNumber)
  }

  equals({ cells }: Row): boolean {
    return JSON.stringify([...cells]) === JSON.stringify([...this.cells])
  }

  has(column: string): boolean {
    return this.placeOf(column) >= 0
  }

  /** The cell as it stands. It does not count as read. */
  peek(column: string): string {
    return this.cells.get(this.placeOf(column)) ?? ''
  }

  isBlank(column: string): boolean {
    return !this.peek(column)
  }

  /** Has the cell reported as not carried over, with the reason. */
  skip(column: string, reason: string): undefined {
    if (this.isBlank(column)) return
    this.reasons ??= new Map()
    this.reasons.set(this.placeOf(column), reason)
  }

  /** Skips the cell, and has it read as a blank one. */
  blank(column: string, reason: string): void {
    this.skip(column, reason)
    this.cells.delete(this.placeOf(column))
  }

  /** Empties a row that is reported as a whole. */
  ignore(): void {
    this.cells.clear()
    this.reasons?.clear()
  }

  /** The columns whose values were skipped, or which nothing has asked for. */
  unread(): { column: string; reason?: string }[] {
    const unasked = [...this.cells.keys()].filter((place) => !this.read.has(place))
    return [...new Set([...unasked, ...(this.reasons?.keys() ?? [])])]
      .sort((a, b) => a - b)
      .map((place) => ({
        column: this.sheet.names.get(place) ?? `${place + 1} (it has no name)`,
        reason: this.reasons?.get(place),
      }))
  }

  text(column: string): string | undefined {
    const cell = this.peek(column)
    if (!cell) return undefined
    const isFirstRead = !this.read.has(this.placeOf(column))
    this.read.add(this.placeOf(column))
    if (!FORMULA_ERROR.test(cell)) return unguardFormula(cell)
    return isFirstRead ? this.refuse(column, `${cell} is a spreadsheet's error.`) : undefined
  }

  required(column: string): string | undefined {
    return this.isBlank(column) ? this.refuse(column, 'It is blank.') : this.text(column)
  }

  /** A SKU or barcode. Spreadsheets round or format long ones as if they were numbers. */
  code(column: string): string | undefined {
    const text = this.text(column)
    if (!looksMangled(this.peek(column))) return text
    return this.refuse(
      column,
      `A spreadsheet has turned this code into ${text}. Format the column as text, and enter it again.`,
    )
  }

  list(column: string): string[] | undefined {
    return this.text(column)
      ?.split(';')
      .map((item) => item.trim())
      .filter(Boolean)
  }

  /** One of a few words, in any case and spacing. */
  word<Word extends string>(column: string, words: readonly Word[]): Word | undefined {
    const text = this.text(column)
    if (text === undefined) return undefined
    const word = words.find((each) => columnKey(each) === simplify(text))
    return word ?? this.refuse(column, `"${text}" is none of ${words.join(', ')}.`)
  }

  flag(column: string): boolean | undefined {
    const text = this.text(column)
    if (text === undefined) return undefined
    const flag = Object.entries(FLAGS).find(([word]) => word === text.toLowerCase())
    return flag ? flag[1] : this.refuse(column, `"${text}" is neither TRUE nor FALSE.`)
  }

  /** An amount of money that may be below zero, as plain decimal text. */
  signed(column: string): string | undefined {
    return this.decimal(column, 'a number', () => true, 'currency')
  }

  /** An amount of money or a percentage, from zero up, as plain decimal text. */
  amount(column: string, sign: Sign = 'currency'): string | undefined {
    return this.decimal(column, 'a number from 0 up', isNotNegative, sign)
  }

  measure(column: string): number | undefined {
    const amount = this.decimal(column, 'a number from 0 up', isNotNegative)
    return amount === undefined ? undefined : Number(amount)
  }

  whole(column: string, expected = 'a whole number'): number | undefined {
    const reading = this.decimal(column, expected, isWhole)
    return reading === undefined ? undefined : Number(reading)
  }

  /** A count, or whether an item that is not counted is in stock. */
  stock(column: string): number | boolean | undefined {
    return (
      STOCK_WORDS.get(simplify(this.text(column) ?? '')) ??
      this.whole(column, 'a whole number, IN_STOCK or OUT_OF_STOCK')
    )
  }

  /** A cell that names the currency of the row's amounts. */
  currency(column: string): void {
    const sign = this.text(column)
    if (sign) this.noteSign(column, sign)
  }

  private noteSign(column: string, sign: string): void {
    const { signs } = this.sheet
    if (!signs.has(sign)) signs.set(sign, { row: this.number, column: this.nameOf(column) })
  }

  private nameOf(column: string): string {
    return this.sheet.names.get(this.placeOf(column)) ?? column
  }

  private placeOf(column: string): number {
    return this.sheet.columns.get(columnKey(column)) ?? -1
  }

  private decimal(
    column: string,
    expected: string,
    fits: (reading: string) => boolean,
    sign?: Sign,
  ): string | undefined {
    const text = this.text(column)
    if (text === undefined) return undefined
    const [withPoint, withComma] = [readNumber(text, '.'), readNumber(text, ',')]
    const readings = [...new Set([withPoint, withComma])].filter((each) => each !== undefined)
    for (const written of readings.length ? signsIn(text) : []) {
      if (sign !== (written === '%' ? 'percent' : 'currency')) {
        return this.refuse(column, `"${text}" should be ${EXPECTED_SIGNS[sign ?? 'none']}.`)
      }
      if (sign === 'currency') this.noteSign(column, written)
    }
    // The dashboard never writes a count as 1.000, so its habits do not settle one.
    const isCount = fits === isWhole && readings.every(isWhole)
    const mark = readings.length > 1 ? this.markFor(text, !isCount) : undefined
    const fitting = (mark ? [mark === '.' ? withPoint : withComma] : readings).filter(
      (each) => each && fits(each),
    )
    if (fitting.length === 1) return fitting[0]
    return this.refuse(
      column,
      fitting.length
        ? `"${text}" can mean ${withPoint} or ${withComma}. Pass --decimal point or --decimal comma.`
        : `"${text}" is not ${expected}.`,
    )
  }

  /** The mark of a number such as 1.250, which has two readings, if the file settles it. */
  private markFor(text: string, mayBeDashboards: boolean): DecimalMark | undefined {
    const { marks, isCommaSeparated } = this.sheet
    if (marks.length) return marks.length === 1 ? marks[0] : undefined
    // The dashboard's own files have commas between cells and points in numbers.
    return mayBeDashboards && isCommaSeparated && text.includes('.') ? '.' : undefined
  }
}

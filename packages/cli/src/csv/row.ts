import type { Problem } from '../input-error'
import { looksMangled, unguardFormula } from './formulas'
import { type DecimalMark, readNumber, type Sign, signOf } from './numbers'

/** What the rows of one file share. */
export interface Sheet {
  /** The header, as the file spells it. */
  names: string[]
  /** Each column's place, by its `columnKey`. */
  columns: Map<string, number>
  problems: Problem[]
  /** The decimal marks that the file is known to use. */
  marks: DecimalMark[]
  isCommaSeparated: boolean
}

const keys = new Map<string, string>()

/** One spelling for `fieldType`, `Field Type` and `FIELD_TYPE`. */
export function columnKey(name: string): string {
  const key = keys.get(name) ?? simplify(name)
  keys.set(name, key)
  return key
}

function simplify(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
}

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
  ['outofstock', false],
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
  private readonly read: boolean[] = []
  private readonly reasons: string[] = []

  constructor(
    private readonly sheet: Sheet,
    readonly number: number,
    private readonly cells: string[],
  ) {
    if (cells.slice(sheet.names.length).some((cell) => cell.trim())) {
      const message =
        'It has more cells than the header. Put quotation marks around a cell that holds the separator.'
      sheet.problems.push({ row: number, message })
    }
  }

  /** Notes a problem. */
  refuse(column: string, message: string): undefined {
    const name = this.sheet.names[this.placeOf(column)] ?? column
    this.sheet.problems.push({ row: this.number, column: name, message })
  }

  has(column: string): boolean {
    return this.placeOf(column) >= 0
  }

  /** The cell as it stands. It does not count as read. */
  peek(column: string): string {
    return this.cells[this.placeOf(column)]?.trim() ?? ''
  }

  isBlank(column: string): boolean {
    return !this.peek(column)
  }

  /** Has the cell reported as not carried over, with the reason. */
  skip(column: string, reason: string): undefined {
    if (this.has(column)) this.reasons[this.placeOf(column)] = reason
  }

  /** The columns whose values were skipped, or which nothing has asked for. */
  unread(): { column: string; reason?: string }[] {
    return this.sheet.names.flatMap((name, index) => {
      const reason = this.reasons[index]
      const isUnread = this.cells[index]?.trim() && (reason || !this.read[index])
      return isUnread ? { column: name || `${index + 1} (it has no name)`, reason } : []
    })
  }

  text(column: string): string | undefined {
    const index = this.placeOf(column)
    const cell = this.cells[index]?.trim()
    if (!cell) return undefined
    this.read[index] = true
    return unguardFormula(cell)
  }

  required(column: string): string | undefined {
    return this.text(column) ?? this.refuse(column, 'It is blank.')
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
    if (readings.length && ![undefined, sign].includes(signOf(text))) {
      return this.refuse(column, `"${text}" should be ${EXPECTED_SIGNS[sign ?? 'none']}.`)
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

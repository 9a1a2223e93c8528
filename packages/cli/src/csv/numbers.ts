export type DecimalMark = '.' | ','

/** A currency sign or code, or a percent sign, on either side of a number. */
const UNIT = String.raw`(\p{L}{0,3}\p{Sc}|\p{L}{1,4}\.?|%)?`
const NUMBER = new RegExp(
  String.raw`^([-−+]?)${UNIT}\s*([-−]?)([\d.,][\d.,'’\s]*?)\s*${UNIT}$`,
  'u',
)

/** A spreadsheet's scientific format, such as 1.899E+01. */
const SCIENTIFIC = /^-?\d([.,]\d+)?E[-+]0?\d$/i

/** The whole part may be in groups, as in 1,234,567 or the Indian 12,34,567. */
const FORMS: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[,'’\s]\d{2,3})*[,'’\s]\d{3})(?:\.(\d+))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,(\d+))?$/,
}

/** Which kind of sign stands beside a number, if any. */
export type Sign = 'currency' | 'percent'

/** The signs beside a number, as `$` and `CAD` in `$5 CAD`. */
export function signsIn(cell: string): string[] {
  const [, , first, , , last] = NUMBER.exec(cell.normalize('NFKC')) ?? []
  return [first, last].filter((sign) => sign !== undefined)
}

/** What the text means with `mark` as its decimal mark, as plain decimal text, if anything. */
export function readNumber(cell: string, mark: DecimalMark): string | undefined {
  const text = cell.normalize('NFKC')
  if (SCIENTIFIC.test(text))
    return Number(text.replace(',', '.'))
      .toFixed(9)
      .replace(/\.?0+$/, '')
  const [, before = '', , after = '', digits] = (text.length < 40 && NUMBER.exec(text)) || []
  const parts = digits && FORMS[mark].exec(digits)
  if (!parts) return undefined
  const whole = parts[1]?.replace(/\D|^0+/g, '') || '0'
  const fraction = parts[2]?.replace(/0+$/, '')
  const magnitude = fraction ? `${whole}.${fraction}` : whole
  return /[-−]/.test(before + after) && magnitude !== '0' ? `-${magnitude}` : magnitude
}

/** The marks that numbers give away by having one reading only, as 9,50 does and 1,250 does not. */
export function marksIn(cells: Iterable<string>): Set<DecimalMark> {
  const marks = new Set<DecimalMark>()
  for (const cell of cells) {
    const [withPoint, withComma] = [readNumber(cell, '.'), readNumber(cell, ',')]
    if (withPoint && !withComma) marks.add('.')
    if (withComma && !withPoint) marks.add(',')
  }
  return marks
}

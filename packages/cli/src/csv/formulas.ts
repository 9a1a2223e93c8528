// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
// Apostrophes that the text has of its own are covered too, so that reading gives it back exactly.
const FORMULA = /^'*\s*[=+\-@]/
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/

/** What a spreadsheet makes of a long code: 4.00638E+12, 4,006,381,333,931 or 4006381333931.0. */
const AS_NUMBER =
  /^(\d([.,]\d+)?E\+\d+|\d{1,3}([,\u00a0\u202f]\d{3}){2,}|\d{1,3}(\.\d{3}){4,}|\d{8,}\.0+)$/i

export function looksMangled(cell: string): boolean {
  return AS_NUMBER.test(cell)
}

/** A store's own code that looks mangled is guarded too, so that an import takes it as it is. */
function needsGuard(cell: string): boolean {
  return FORMULA.test(cell) || looksMangled(cell.replace(/^'+/, ''))
}

export function guardFormula(cell: string): string {
  return needsGuard(cell) && !NEGATIVE_NUMBER.test(cell) ? `'${cell}` : cell
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell
}

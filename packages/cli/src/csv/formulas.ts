// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
// Apostrophes that the text has of its own are covered too, so that reading gives it back exactly.
const FORMULA = /^'*\s*[=+\-@]/
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/

export function guardFormula(cell: string): string {
  return FORMULA.test(cell) && !NEGATIVE_NUMBER.test(cell) ? `'${cell}` : cell
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell
}

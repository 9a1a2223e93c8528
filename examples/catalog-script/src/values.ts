/** A mistake in the arguments or settings, found before anything is sent. */
export class UsageError extends Error {}

const MAX_PRICE = 999_999_999.99

export function wholeNumber(flag: string, text: string, min: number, max: number): number {
  if (/^[+-]?\d+$/.test(text) && +text >= min && +text <= max) return +text
  throw new UsageError(`${flag} must be a whole number from ${min} to ${max}, not "${text}"`)
}

/** Stricter than `Number`, which reads "" as 0. "1,200" and "1.200" are ambiguous, so refused. */
export function money(flag: string, text: string, { signed = false } = {}): number {
  const min = signed ? -MAX_PRICE : 0
  if (/^[+-]?\d+(\.\d{1,2})?$/.test(text) && +text >= min && +text <= MAX_PRICE) return +text
  throw new UsageError(
    `${flag} must be a number like 12.50, from ${min} to ${MAX_PRICE} and with at most two decimals, not "${text}"`,
  )
}

/** Splits at the last "=", so that a name may hold one. */
export function namedValue(flag: string, text: string, example: string): [string, string] {
  const at = text.lastIndexOf('=')
  const name = text.slice(0, Math.max(at, 0)).trim()
  const value = text.slice(at + 1).trim()
  if (!name || !value) throw new UsageError(`${flag} must look like "${example}", not "${text}"`)
  return [name, value]
}

export function commaList(flag: string, text: string): string[] {
  const items = text.split(',').map((item) => item.trim())
  if (items.includes('')) throw new UsageError(`${flag} has an empty entry in "${text}"`)
  return items
}

export function refuseRepeats(what: string, names: string[]): void {
  const seen = new Set<string>()
  for (const name of names) {
    if (seen.has(name.toLowerCase())) throw new UsageError(`${what} "${name}" is given twice`)
    seen.add(name.toLowerCase())
  }
}

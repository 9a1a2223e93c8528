import { usageError } from '../errors/error'

/** A decimal as a whole number of `10 ** -scale` units. */
type Scaled = [units: bigint, scale: number]

function parse(amount: string): Scaled {
  const [, whole, fraction = ''] = /^(-?\d+)(?:\.(\d+))?$/.exec(amount) ?? []
  if (!whole) throw usageError(`"${amount}" is not a decimal amount`)
  return [BigInt(whole + fraction), fraction.length]
}

/** Adds up `amount × count` terms exactly. The result has the most decimals that a term has. */
export function sumAmounts(terms: [amount: string, count: number][]): string {
  const parsed = terms.map(([amount, count]) => [...parse(amount), count] as const)
  const scale = Math.max(0, ...parsed.map(([, own]) => own))
  let total = 0n
  for (const [units, own, count] of parsed) {
    total += units * 10n ** BigInt(scale - own) * BigInt(count)
  }
  const digits = String(total < 0 ? -total : total).padStart(scale + 1, '0')
  const unsigned = scale ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits
  return total < 0 ? `-${unsigned}` : unsigned
}

/** Compares two amounts exactly. */
export function isBelow(amount: string, other: string): boolean {
  return sumAmounts([
    [amount, 1],
    [other, -1],
  ]).startsWith('-')
}

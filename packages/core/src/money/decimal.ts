import { usageError } from '../errors/error'

/** A decimal as a whole number of `10 ** -scale` units. */
type Scaled = [units: bigint, scale: number]

function parse(amount: string): Scaled {
  const [, whole, fraction = ''] = /^(-?\d+)(?:\.(\d+))?$/.exec(amount) ?? []
  if (!whole) throw usageError(`"${amount}" is not a decimal amount`)
  return [BigInt(whole + fraction), fraction.length]
}

function write([units, scale]: Scaled): string {
  const digits = String(units < 0 ? -units : units).padStart(scale + 1, '0')
  const unsigned = scale ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits
  return units < 0 ? `-${unsigned}` : unsigned
}

/** Adds up `amount × count` terms exactly. The result has the most decimals that a term has. */
export function sumAmounts(terms: [amount: string, count: number][]): string {
  const parsed = terms.map(([amount, count]) => [...parse(amount), count] as const)
  const scale = Math.max(0, ...parsed.map(([, own]) => own))
  let total = 0n
  for (const [units, own, count] of parsed) {
    total += units * 10n ** BigInt(scale - own) * BigInt(count)
  }
  return write([total, scale])
}

/** Compares two amounts exactly. */
export function isBelow(amount: string, other: string): boolean {
  return sumAmounts([
    [amount, 1],
    [other, -1],
  ]).startsWith('-')
}

/**
 * Takes `percent` off an amount exactly, and rounds a half away from zero.
 *
 * @example
 * percentOff('1.235', '10', currencyDigits('KWD')) // '1.112'
 * @param digits - How many decimals the result has.
 */
export function percentOff(amount: string, percent: string, digits: number): string {
  const [units, scale] = parse(amount)
  const [rate, rateScale] = parse(percent)
  const hundred = 100n * 10n ** BigInt(rateScale)
  const exact = units * (hundred - rate) * 10n ** BigInt(digits)
  const divisor = hundred * 10n ** BigInt(scale)
  return write([(2n * exact + (exact < 0 ? -divisor : divisor)) / (2n * divisor), digits])
}

/** Rounds a half away from zero. The result has `digits` decimals. */
export function roundAmount(amount: string, digits: number): string {
  return percentOff(amount, '0', digits)
}

import { usageError } from '../errors/error'
import { sumAmounts } from '../money/decimal'
import { refuseUnknown } from '../values/arguments'
import type { FormatMoneyOptions, Money } from './types'

/** `Intl` would ignore a misspelt option. */
const OPTIONS = {
  locale: true,
  localeMatcher: true,
  style: true,
  currencyDisplay: true,
  currencySign: true,
  numberingSystem: true,
  notation: true,
  compactDisplay: true,
  signDisplay: true,
  useGrouping: true,
  minimumIntegerDigits: true,
  minimumFractionDigits: true,
  maximumFractionDigits: true,
  minimumSignificantDigits: true,
  maximumSignificantDigits: true,
  roundingMode: true,
  roundingIncrement: true,
  roundingPriority: true,
  trailingZeroDisplay: true,
} as const

/**
 * Writes money the way a locale does, with the currency's own number of decimals.
 *
 * @example
 * formatMoney({ amount: '1234.5', currency: 'EUR' }, 'de-DE') // '1.234,50 €'
 * @param options - A locale, such as `client.language`, or options.
 * @throws A `usage` error for a malformed amount, currency or locale.
 */
export function formatMoney(money: Money, options?: string | FormatMoneyOptions): string {
  const { locale, ...style } = typeof options === 'string' ? { locale: options } : { ...options }
  refuseUnknown<object>(style, OPTIONS)
  if (money?.amount === undefined) throw usageError('Money must be { amount, currency }')
  // Intl reads a decimal string exactly, but would print "NaN" for a malformed one.
  const amount = sumAmounts([[money.amount, 1]]) as `${number}`
  try {
    const { currency } = money
    return new Intl.NumberFormat(locale, { style: 'currency', ...style, currency }).format(amount)
  } catch (error) {
    throw usageError(`Money cannot be formatted: ${(error as Error).message}`)
  }
}

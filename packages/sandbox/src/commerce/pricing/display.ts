import type { Cart } from '../cart/model'
import type { Shop } from '../shop'
import { type Currency, createCurrency } from './money'

/** Writes an amount of the store's currency in the shopper's. */
export type Display = Pick<Currency, 'code' | 'decimal' | 'format'>

const currencies = new Map<string, Currency>()

/** Guess: each amount is converted and rounded by itself, so rows may miss their total by a cent. */
export function displayFor({ currency }: Shop, { locale }: Cart): Display {
  if (locale.currency === currency.code) return currency
  const shown = currencies.get(locale.currency) ?? createCurrency(locale.currency)
  currencies.set(shown.code, shown)
  const convert = (minor: bigint): bigint =>
    shown.fromNumber(Number(currency.decimal(minor)) * locale.rate)
  return {
    code: shown.code,
    decimal: (minor) => shown.decimal(convert(minor)),
    format: (minor) => shown.format(convert(minor)),
  }
}

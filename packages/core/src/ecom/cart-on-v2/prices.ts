import { sumAmounts } from '../../money/decimal'
import type { CartV2 } from '../types/cart-v2'
import type { ConvertedMoney, MultiCurrencyPrice } from '../types/common'

/** An amount, or an amount and how often it counts. A missing one counts as zero. */
export type Term = ConvertedMoney | undefined | [money: ConvertedMoney | undefined, count: number]

/** Adds up V2 amounts, and writes the sum with the display text that V1 had. */
export type PriceWriter = (...terms: Term[]) => MultiCurrencyPrice

export function isZero(money: ConvertedMoney | undefined): boolean {
  return !Number(money?.amount)
}

function totalling(
  field: keyof ConvertedMoney,
  currency: string | undefined,
  language: string,
): (terms: Term[]) => [amount: string, text: string] {
  const format = new Intl.NumberFormat(language, currency ? { style: 'currency', currency } : {})
  // V2 writes some zeros bare. Adding this one gives every amount the currency's decimals.
  const zero = (0).toFixed(format.resolvedOptions().minimumFractionDigits)
  return (terms) => {
    const parts = terms.map((term): [string, number] => {
      const [money, count] = Array.isArray(term) ? term : [term, 1]
      return [money?.[field] || money?.amount || '0', count]
    })
    const amount = sumAmounts([[zero, 1], ...parts])
    return [amount, format.format(amount as `${number}`)]
  }
}

/** The text follows the site's language and not the machine's, so server and browser agree. */
export function priceWriter({ businessInfo, customerInfo }: CartV2): PriceWriter {
  const language = businessInfo?.languageCode || 'en'
  const currency = businessInfo?.currencyCode
  const own = totalling('amount', currency, language)
  const converted = totalling('convertedAmount', customerInfo?.currencyCode || currency, language)
  return (...terms) => {
    const [amount, formattedAmount] = own(terms)
    const [convertedAmount, formattedConvertedAmount] = converted(terms)
    return { amount, convertedAmount, formattedAmount, formattedConvertedAmount }
  }
}

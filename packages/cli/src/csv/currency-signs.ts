/** What people write for a currency, beside the signs that `Intl` knows. */
const LOCAL_SIGNS: Record<string, string[]> = {
  CHF: ['Fr', 'SFr'],
  CNY: ['元', 'RMB'],
  EUR: ['Euro'],
  ILS: ['NIS'],
  INR: ['Rs'],
  JPY: ['円'],
  TRY: ['TL'],
}

const plain = (sign: string): string => sign.normalize('NFKC').toUpperCase().replace(/\.$/, '')

function symbolOf(currency: string, currencyDisplay: 'symbol' | 'narrowSymbol'): string {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay })
  return format.formatToParts(0).find(({ type }) => type === 'currency')?.value ?? currency
}

/** Tells whether a sign can stand for the currency, as `$`, `C$`, `CA$` and `cad` do for CAD. */
export function signsOf(currency: string): (sign: string) => boolean {
  const narrow = symbolOf(currency, 'narrowSymbol')
  const signs = [
    currency,
    symbolOf(currency, 'symbol'),
    ...[0, 1, 2, 3].map((letters) => currency.slice(0, letters) + narrow),
    ...(LOCAL_SIGNS[currency] ?? []),
  ].map(plain)
  return (sign) => signs.includes(plain(sign))
}

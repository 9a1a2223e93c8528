const digitsByCurrency = /* @__PURE__ */ new Map<string, number>()

/** How many decimals a currency has: 2 for `USD` and for an unknown one, 0 for `JPY`, 3 for `KWD`. */
export function currencyDigits(currency?: string): number {
  if (!currency) return 2
  let digits = digitsByCurrency.get(currency)
  if (digits === undefined) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency })
    digits = format.resolvedOptions().maximumFractionDigits ?? 2
    digitsByCurrency.set(currency, digits)
  }
  return digits
}

import type { Address } from '../cart/model'

/** Tax rates are whole parts of this. */
export const RATE_SCALE = 100_000n

const taxRates = new Map([
  ['US-NY', 8875n],
  ['US-CA', 7250n],
  ['GB', 20_000n],
  ['DE', 19_000n],
  ['JP', 10_000n],
])

/** The rate of the address's subdivision, else of its country, else zero. */
export function taxRateAt({ country = '', subdivision = '' }: Address = {}): bigint {
  const region = subdivision.startsWith(`${country}-`) ? subdivision : `${country}-${subdivision}`
  return taxRates.get(region) ?? taxRates.get(country) ?? 0n
}

/** As the wire has it: "0.08875". */
export function rateText(rate: bigint): string {
  return String(Number(rate) / Number(RATE_SCALE))
}

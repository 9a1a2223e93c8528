import type { OrderPrice } from '../../ecom/types/common'
import { currencyDigits } from '../../money/currency'
import { roundAmount, sumAmounts } from '../../money/decimal'
import type { Money } from '../types'

type OrderPrices = (OrderPrice | undefined)[]

/** Adds the first list and takes away the second. A missing price counts as 0. */
export type Sum = (added: OrderPrices, taken?: OrderPrices) => Money

/** Wix writes `25`, `25.0` and `25.00` in one order, so each sum gets the currency's decimals. */
export function sumIn(currency = ''): Sum {
  const digits = currencyDigits(currency)
  const terms = (prices: OrderPrices, count: number): [string, number][] =>
    prices.map((price) => [price?.amount || '0', count])
  return (added, taken = []) => ({
    amount: roundAmount(sumAmounts([...terms(added, 1), ...terms(taken, -1)]), digits),
    currency,
  })
}

export function isPositive({ amount }: Money): boolean {
  return Number(amount) > 0
}

import type { CartV2WithSummary } from '../../../ecom/types/cart-v2-summary'
import type { ConvertedMoney } from '../../../ecom/types/common'
import { sumAmounts } from '../../../money/decimal'
import type { Money } from '../../types'
import { moneyOf } from '../wire/to-cart'
import type { CartTotals } from './types'

type Price = ConvertedMoney | undefined

export function toTotals({ cart, summary }: CartV2WithSummary): CartTotals {
  const { priceSummary: prices, taxSummary, paymentSummary: payment } = summary ?? {}
  const money = moneyOf(cart)
  const { amount: sample = '0', currency = '' } = money(prices?.total ?? { amount: '0' }) ?? {}
  // Wix omits zero amounts or sends them without decimals, so `sample` supplies the decimals.
  function sum(added: Price[], taken: Price[] = []): Money {
    const terms = (list: Price[], count: number): [string, number][] =>
      list.map((price) => [money(price)?.amount ?? '0', count])
    return { amount: sumAmounts([[sample, 0], ...terms(added, 1), ...terms(taken, -1)]), currency }
  }
  const taxIncluded = !!(cart?.taxInfo?.pricesIncludeTax || taxSummary?.pricesIncludeTax)
  const giftCards = (payment?.giftCards ?? []).map(({ redeemAmount }) => redeemAmount)
  const payNow = payment?.payNow ?? payment?.totalAfterGiftCards
  const ships = cart?.lineItems?.some(({ attributes }) => attributes?.physicalProperties?.shippable)
  const discounts = (summary?.discounts ?? []).filter(({ total }) => Number(total?.amount))
  // Wix takes these off the subtotal and the delivery, and leaves them out of its `discount`.
  const takenOff = (part: string): Price[] =>
    discounts.filter(({ scope }) => scope === part).map(({ total }) => total)
  const [offLines, offDelivery] = [takenOff('LINE_ITEM'), takenOff('DELIVERY')]
  return {
    subtotal: sum([prices?.subtotal, ...offLines]),
    discounts: discounts.map(({ name, source, total }) => ({
      name: source?.couponCode || name?.translated || name?.original || '',
      amount: sum([total]),
    })),
    discount: sum([prices?.discount, ...offLines, ...offDelivery]),
    delivery: sum([prices?.delivery, ...offDelivery]),
    additionalFees: sum([prices?.additionalFees]),
    // Tax that the prices include is 0 in the price summary.
    tax: sum(taxIncluded ? (taxSummary?.taxes ?? []).map(({ amount }) => amount) : [prices?.tax]),
    total: sum([prices?.total]),
    taxIncluded,
    deliveryPriced: !!summary?.deliverySummary?.method || !ships,
    giftCard: sum(giftCards),
    due: money(payNow) ? sum([payNow]) : sum([prices?.total], giftCards),
    problems: (summary?.violations ?? []).map(({ code, description, severity }) => ({
      code,
      description,
      severity: severity === 'WARNING' ? 'warning' : 'error',
    })),
  }
}

import type { CartTotalsEstimate } from '../../../ecom/types/cart'
import type { CartV2PriceSummary, CartV2WithSummary } from '../../../ecom/types/cart-v2-summary'
import type { ConvertedMoney } from '../../../ecom/types/common'
import type { PhysicalProperties } from '../../../ecom/types/line-item'
import { sumAmounts } from '../../../money/decimal'
import type { Money } from '../../types'
import type { CartProblem, CartTotals } from '../types'
import type { ToMoney } from '../wire-lines'

type Price = ConvertedMoney | undefined
type Violation = { code?: string; description?: string; severity?: string }

/** The totals that Cart V1 and V2 both report, under different names. Lists are summed. */
interface WireTotals extends Omit<CartV2PriceSummary, 'tax' | 'total'> {
  tax: Price[]
  total: Price[]
  giftCard: Price[]
  payNow: Price
  taxIncluded?: boolean
  deliveryPriced: boolean
  violations: Violation[]
}

function toProblem({ code, description, severity }: Violation): CartProblem {
  return { code, description, severity: severity === 'WARNING' ? 'warning' : 'error' }
}

function toTotals(wire: WireTotals, money: ToMoney): Required<CartTotals> {
  const { amount: sample = '0', currency = '' } = money(wire.total[0] ?? { amount: '0' }) ?? {}
  // Wix omits zero amounts or sends them without decimals, so `sample` supplies the decimals.
  function sum(added: Price[], taken: Price[] = []): Money {
    const terms = (prices: Price[], count: number): [string, number][] =>
      prices.map((price) => [money(price)?.amount ?? '0', count])
    return { amount: sumAmounts([[sample, 0], ...terms(added, 1), ...terms(taken, -1)]), currency }
  }
  return {
    subtotal: sum([wire.subtotal]),
    discount: sum([wire.discount]),
    delivery: sum([wire.delivery]),
    additionalFees: sum([wire.additionalFees]),
    tax: sum(wire.tax),
    total: sum(wire.total),
    taxIncluded: !!wire.taxIncluded,
    deliveryPriced: wire.deliveryPriced,
    giftCard: sum(wire.giftCard),
    due: money(wire.payNow) ? sum([wire.payNow]) : sum(wire.total, wire.giftCard),
    problems: wire.violations.map(toProblem),
  }
}

function shipsNothing(lines: ({ physicalProperties?: PhysicalProperties } | undefined)[]): boolean {
  return !lines.some((line) => line?.physicalProperties?.shippable)
}

export function totalsOfV2(
  { cart, summary }: CartV2WithSummary,
  money: ToMoney,
): Required<CartTotals> {
  const { priceSummary: prices, taxSummary, paymentSummary: payment } = summary ?? {}
  const taxIncluded = cart?.taxInfo?.pricesIncludeTax || taxSummary?.pricesIncludeTax
  const lines = (cart?.lineItems ?? []).map(({ attributes }) => attributes)
  return toTotals(
    {
      ...prices,
      // Tax that the prices include is 0 in the price summary.
      tax: taxIncluded ? (taxSummary?.taxes ?? []).map(({ amount }) => amount) : [prices?.tax],
      total: [prices?.total],
      giftCard: (payment?.giftCards ?? []).map(({ redeemAmount }) => redeemAmount),
      payNow: payment?.payNow ?? payment?.totalAfterGiftCards,
      taxIncluded,
      deliveryPriced: !!summary?.deliverySummary?.method || shipsNothing(lines),
      violations: summary?.violations ?? [],
    },
    money,
  )
}

export function totalsOfV1(estimate: CartTotalsEstimate, money: ToMoney): Required<CartTotals> {
  const { cart, priceSummary: prices, taxSummary, giftCard, calculationErrors } = estimate
  const undeliverable = calculationErrors?.generalShippingCalculationError
  const description = undeliverable?.applicationError?.description
  return toTotals(
    {
      ...prices,
      delivery: prices?.shipping,
      tax: [(cart?.taxIncludedInPrices && taxSummary?.totalTax) || prices?.tax],
      // V1's total is after the gift card.
      total: [prices?.total, giftCard?.amount],
      giftCard: [giftCard?.amount],
      payNow: estimate.payNow?.total,
      taxIncluded: cart?.taxIncludedInPrices,
      deliveryPriced:
        !!estimate.shippingInfo?.selectedCarrierServiceOption ||
        shipsNothing(cart?.lineItems ?? []),
      violations: [
        ...(undeliverable ? [{ code: 'MISSING_DELIVERY_METHOD', description }] : []),
        ...(calculationErrors?.orderValidationErrors ?? []),
        ...(estimate.violations ?? []),
      ],
    },
    money,
  )
}

import type { OrderPrice } from '../../ecom/types/common'
import type { Order } from '../../ecom/types/order'
import type { Money } from '../types'
import { isPositive, type Sum } from './amounts'
import type { ReceiptLine, ReceiptStatus, ReceiptTotals } from './types'

type Payments = Pick<ReceiptTotals, 'total' | 'giftCard' | 'paid' | 'refunded' | 'due'>

const UNNAMED = 'Discount'

function discountsOf({ appliedDiscounts = [] }: Order, sum: Sum): ReceiptTotals['discounts'] {
  return appliedDiscounts
    .map(({ coupon, discountRule: rule, merchantDiscount: manual }) => ({
      name:
        coupon?.code ||
        rule?.name?.translated ||
        rule?.name?.original ||
        manual?.description ||
        UNNAMED,
      amount: sum([(coupon ?? rule ?? manual)?.amount]),
    }))
    .filter(({ amount }) => isPositive(amount))
}

function paymentsOf(order: Order, status: ReceiptStatus, sum: Sum): Payments {
  const { priceSummary: prices = {}, balanceSummary: balance = {}, paymentStatus = '' } = order
  const excess = (price?: OrderPrice, other?: OrderPrice): Money => {
    const difference = sum([price], [other])
    return isPositive(difference) ? difference : sum([])
  }
  const larger = (price?: OrderPrice, other?: OrderPrice): Money =>
    sum([price, excess(other, price)])

  // A shopper may not read an order's payments, so a gift card shows only as the gap between these.
  const { totalWithGiftCard: one, totalWithoutGiftCard: other } = prices
  const giftCard = sum(one && other ? [excess(one, other), excess(other, one)] : [])
  const total = larger(prices.total, larger(one, other))

  // Some orders have a balance and nothing else.
  const settled = paymentStatus.endsWith('REFUNDED')
    ? total
    : excess(total, balance.balance ?? total)
  const received =
    paymentStatus === 'PAID' ? larger(total, balance.paid) : (balance.paid ?? settled)
  const paid = excess(received, giftCard)
  const calledOff = ['canceled', 'declined', 'refunded'].includes(status)
  return {
    total,
    giftCard,
    paid,
    refunded: sum([balance.refunded ?? (status === 'refunded' ? received : undefined)]),
    due: calledOff ? sum([]) : excess(total, sum([giftCard, paid])),
  }
}

/**
 * The rows take the prices that the shopper saw, because Wix's summary is documented as before tax
 * even where prices include it. What Wix's total holds beyond them becomes a fee or a discount.
 */
export function totalsOf(
  order: Order,
  lines: ReceiptLine[],
  status: ReceiptStatus,
  sum: Sum,
): ReceiptTotals {
  const { priceSummary: prices, shippingInfo, additionalFees } = order
  const payments = paymentsOf(order, status, sum)
  const subtotal = sum(lines.map(({ total }) => total))
  const discounts = discountsOf(order, sum)
  const amounts = (): Money[] => discounts.map(({ amount }) => amount)
  const delivery = sum([shippingInfo?.cost?.price ?? prices?.shipping])
  const fees = additionalFees?.length
    ? additionalFees.map(({ price }) => price)
    : [prices?.totalAdditionalFees]
  const tax = sum([prices?.tax])
  const shownTax = isPositive(tax) ? tax : sum([order.taxInfo?.totalTax])

  const gap = sum([payments.total, ...amounts()], [subtotal, delivery, ...fees])
  // A gap of just the tax means that the prices are without it, whatever the order says.
  const taxIncluded =
    !!order.taxIncludedInPrices && !(isPositive(gap) && gap.amount === shownTax.amount)
  const unexplained = sum([gap], taxIncluded ? [] : [shownTax])
  const unnamed = sum([], [unexplained])
  if (isPositive(unnamed)) discounts.push({ name: UNNAMED, amount: unnamed })
  return {
    subtotal,
    discounts,
    discount: sum(amounts()),
    delivery,
    additionalFees: sum(isPositive(unexplained) ? [...fees, unexplained] : fees),
    tax: shownTax,
    taxIncluded,
    ...payments,
  }
}

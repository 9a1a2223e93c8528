import type { Fee, Line } from '../cart/model'
import type { DeliveryMethod } from './delivery-method'

/** What one automatic discount takes off a cart. Line prices already reflect it. */
export interface RuleTotals {
  id: string
  name: string
  total: bigint
  lines: { lineId: string; amount: bigint }[]
}

export interface LineTotals {
  line: Line
  /** Unit price times the confirmed quantity. */
  total: bigint
  /** The line's share of the coupon. */
  discount: bigint
  /** What the line costs after the coupon, without its tax. */
  taxable: bigint
  tax: bigint
}

export interface FeeTotals extends Fee {
  tax: bigint
  beforeTax: bigint
}

/**
 * In minor units. `total` is `subtotal − discount + delivery − deliveryDiscount + feeTotal`, plus
 * `tax` unless prices include it.
 */
export interface Totals {
  lines: LineTotals[]
  /** After the discount rules. */
  subtotal: bigint
  rules: RuleTotals[]
  ruleDiscount: bigint
  discount: bigint
  method?: DeliveryMethod
  delivery: bigint
  deliveryDiscount: bigint
  fees: FeeTotals[]
  feeTotal: bigint
  taxRate: bigint
  taxIncluded: boolean
  taxable: bigint
  tax: bigint
  total: bigint
  /** The part of the total that the gift card pays. */
  giftCard: bigint
}

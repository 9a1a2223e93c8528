import type { Address } from '../../../ecom/types/common'
import type { Money } from '../../types'

export interface CartEstimateOptions {
  /** Where the order would go, with at least a country. The cart keeps the address that it has. */
  address?: Address
}

/** A problem that Wix needs fixed before an order. The shopper can fix it at checkout. */
export interface CartProblem {
  /** Such as `MISSING_DELIVERY_METHOD` or `SUBTOTAL_BELOW_ORDER_MINIMUM`. */
  code?: string
  /** Wix's description of the problem. */
  description?: string
  severity: 'error' | 'warning'
}

export interface NamedDiscount {
  /** An automatic discount's name, or a coupon's code. */
  name: string
  amount: Money
}

/** An estimate. The final delivery cost and tax are set at checkout. */
export interface CartTotals {
  /** The lines, before any discount. */
  subtotal: Money
  /** The coupon and each automatic discount that takes something off, free shipping included. */
  discounts: NamedDiscount[]
  /** The sum of `discounts`. */
  discount: Money
  /** Before any discount. */
  delivery: Money
  additionalFees: Money
  tax: Money
  total: Money
  /** True when `tax` is part of the prices, and is not added to them. */
  taxIncluded: boolean
  /** False when `delivery` is 0 only because there is no address, or no delivery to it. */
  deliveryPriced: boolean
  /** What a gift card pays of `total`. */
  giftCard: Money
  /** What is left to pay at checkout. */
  due: Money
  problems: CartProblem[]
}

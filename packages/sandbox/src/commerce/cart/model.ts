import type { CatalogReference, Purchasable } from '../../catalog/store-types'
import type { Caller } from '../../kernel/context'
import type { Locale } from '../../kernel/locale'
import type { DeliveryMethod } from '../pricing/delivery-method'
import type { Coupon } from '../pricing/offers'

export const MAX_LINES = 300
export const MAX_QUANTITY = 100_000
/** Per remove, quantity update or V1 add. */
export const MAX_LINES_PER_CALL = 100

export interface Address {
  country?: string
  subdivision?: string
  city?: string
  postalCode?: string
  addressLine?: string
  addressLine2?: string
  streetAddress?: { name?: string; number?: string; apt?: string }
}

export interface Contact {
  firstName?: string
  lastName?: string
  phone?: string
  company?: string
}

/** What a line buys, as it stood when it was last evaluated. Prices are in minor units. */
export interface Item
  extends Pick<Purchasable, 'name' | 'weight' | 'sku' | 'physical'>,
    Partial<
      Omit<Purchasable, 'name' | 'physical' | 'price' | 'fullPrice' | 'image' | 'discountRules'>
    > {
  /** After the discount rules. */
  price: bigint
  /** With what each takes off one unit. */
  discountRules?: { id: string; name: string; amount: bigint }[]
  fullPrice: bigint
  image?: Partial<NonNullable<Purchasable['image']>>
}

export interface Line {
  id: string
  /** Absent on a custom line. */
  reference?: CatalogReference
  item: Item
  requested: number
  /** The stock that is left for this line; `Infinity` when it is not counted. */
  available: number
  /** Set when the catalog no longer sells the item. */
  removed?: boolean
}

/** A line that may not be in a cart yet, and then has no id. */
export type NewLine = Omit<Line, 'id'> & { id?: string }

/** A charge that the additional-fees plugin adds. */
export interface Fee {
  code?: string
  appId: string
  name: string
  price: bigint
  taxed: boolean
  lineItemIds: string[]
}

/** What the validations plugin holds against a cart or one line. An error blocks the order. */
export interface Objection {
  severity: 'WARNING' | 'ERROR'
  description: string
  lineId?: string
}

/** What the service plugins answered for a cart. */
export interface Quote {
  rates: DeliveryMethod[]
  fees: Fee[]
  objections: Objection[]
}

/** The one cart behind both cart APIs. A V1 checkout is a copy of it that has a `cartId`. */
export interface Cart {
  id: string
  owner: Caller
  lines: Line[]
  /** How many line ids the cart has given out. */
  linesNumbered: number
  /** Set on a cart that was made beside its owner's current one, as for "buy now". */
  separate?: boolean
  note?: string
  coupon?: Coupon
  /** `limit` caps what the card may pay. */
  giftCard?: { limit?: bigint }
  email?: string
  contact?: Contact
  address?: Address
  billingAddress?: Address
  deliveryCode?: string
  /** Asked for again whenever the cart is priced. */
  quote?: Quote
  /**
   * Guess: a cart has the language and currency of the latest call, or the store's own if that
   * names none.
   */
  locale: Locale
  channelType: string
  locationId?: string
  purchaseFlowId: string
  /** The V1 checkout that was made from this cart. */
  checkoutId?: string
  /** The cart that this V1 checkout was made from. */
  cartId?: string
  orderId?: string
  revision: number
  createdAt: number
  updatedAt: number
}

export type Stock = 'full' | 'partial' | 'none' | 'removed'

export function confirmedQuantity(line: NewLine): number {
  return Math.min(line.requested, line.available)
}

export function priceBeforeRules({ price, discountRules = [] }: Item): bigint {
  return discountRules.reduce((total, rule) => total + rule.amount, price)
}

export function lineTotal(line: Line): bigint {
  return line.item.price * BigInt(confirmedQuantity(line))
}

export function stockOf(line: Line): Stock {
  if (line.removed) return 'removed'
  if (line.available === 0) return 'none'
  return line.available < line.requested ? 'partial' : 'full'
}

/** The lines that cannot be bought as they stand. */
export function shortLines(cart: Cart): Line[] {
  return cart.lines.filter((line) => stockOf(line) !== 'full')
}

export function needsDelivery(cart: Cart): boolean {
  return cart.lines.some((line) => line.item.physical)
}

/** Guess: an ordered cart stops being the current one, so the next read answers 404. */
export function isCurrent({ orderId, separate }: Cart): boolean {
  return !orderId && !separate
}

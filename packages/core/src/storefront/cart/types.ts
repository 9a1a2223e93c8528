import type { SubscriptionFrequency } from '../../ecom/enums'
import type { Address } from '../../ecom/types/common'
import type { CatalogReference } from '../../ecom/types/line-item'
import type { HandcartError } from '../../errors/error'
import type { Image, Money } from '../types'

/** `partial` means that fewer are in stock than the line asks for. */
export type LineAvailability = 'available' | 'partial' | 'soldOut' | 'removed'

/** The subscription that a line is bought on. */
export interface CartLinePlan {
  name: string
  frequency?: SubscriptionFrequency
  /** How many units of `frequency` lie between two payments. */
  interval?: number
  /** The number of payments. Missing for a plan that renews until it is cancelled. */
  billingCycles?: number
}

export interface CartLine {
  /** Wix's id, which repeats between carts. A new line has a temporary one until confirmed. */
  id: string
  /**
   * Identifies the item in the line, and stays the same when Wix confirms it. Use it as a list key,
   * in edits, and in forms that are posted to a server.
   */
  key: string
  /** Missing on custom lines, which belong to no catalog. */
  productId?: string
  variantId?: string
  catalogReference?: CatalogReference
  /** The product's slug, for a link to its page. */
  slug?: string
  /** Empty until Wix confirms a line that was added without a `preview`. */
  name: string
  /** Choices and custom text, by name. */
  options: Record<string, string>
  image?: Image
  quantity: number
  /** Missing until Wix confirms a line that was added without a `preview`. */
  unitPrice?: Money
  /** The former price of one unit, where it is higher than `unitPrice`. */
  compareAtPrice?: Money
  /** On a `partial` line, the price of those that are in stock. */
  total?: Money
  /**
   * The line's part of `CartTotals.subtotal`, where an automatic discount makes `total` lower.
   * Missing while the line is `pending`.
   */
  totalBeforeDiscounts?: Money
  plan?: CartLinePlan
  /** True for a preorder. `stock` is then its limit. */
  preorder?: boolean
  availability: LineAvailability
  /** How many are in stock, where the store tracks it. Lines of one variant share them. */
  stock?: number
  /** The most that this line can hold: `stock`, less what other lines have taken. */
  availableQuantity?: number
  /** True until Wix confirms the edits to this line. */
  pending: boolean
}

/** Where an order goes, and how. */
export interface CartDelivery {
  address?: Address
  /** One of the store's shipping or pickup options. `appId` names its carrier. */
  method?: { code: string; appId?: string }
}

/** The cart that Wix last returned, with the pending edits applied to it. */
export interface CartState {
  /** `idle` before the first read, and `error` when no read has succeeded yet. */
  status: 'idle' | 'loading' | 'ready' | 'error'
  lines: CartLine[]
  /** The sum of the lines' quantities. */
  count: number
  /** The sum of the lines, before coupons, delivery and tax. Missing for an empty cart. */
  subtotal?: Money
  coupon?: { code: string }
  /** Its code is masked, as in `****-0001`. */
  giftCard?: { code: string }
  delivery?: CartDelivery
  note?: string
  /** True while an edit is unconfirmed, or while the store must read the cart again to be sure. */
  pending: boolean
  /** True while edits wait for the network or for Wix. The lines with `pending` are not saved yet. */
  unsaved: boolean
  /** True while `checkout` prepares its URL. */
  checkingOut: boolean
  /**
   * What to tell the shopper, oldest first: edits that were refused or given up, a checkout that
   * failed, and what a login left behind. They stay until the next edit, `refresh`, `checkout` or
   * `clearError`.
   */
  notices: HandcartError[]
  /** The last of the `notices`, or else why the last read failed. */
  error?: HandcartError
}

/** In `details.stock` of `INSUFFICIENT_INVENTORY`, and in `details.lines` of `LINE_UNAVAILABLE`. */
export interface CartStockProblem {
  /** The line's key. */
  key: string
  /** Empty for an item that was added without a `preview` and is not in the cart. */
  name: string
  /** The quantity asked for. These numbers count all the lines that share the stock. */
  requested: number
  /** How many are in stock. Missing if Wix does not report it. */
  available?: number
  /** How many units the edit did add. */
  arrived: number
  /** After a change of quantity, how many units the cart has. Missing after an add. */
  inCart?: number
  /** True when the limit is that of a preorder. */
  preorder: boolean
  /** True when the store no longer sells the item. */
  removed?: boolean
}

/** A change that Wix has confirmed, or a checkout whose URL is ready. */
export type CartEvent =
  | {
      type: 'add' | 'remove'
      line: CartLine
      /** How many units were added or removed. */
      quantity: number
    }
  | { type: 'checkout'; lines: CartLine[] }

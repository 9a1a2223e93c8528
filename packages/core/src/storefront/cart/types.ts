import type { Address } from '../../ecom/types/common'
import type { CatalogReference } from '../../ecom/types/line-item'
import type { HandcartError } from '../../http/error'
import type { RedirectPreferences } from '../../redirects/types'
import type { CartItem, Image, Money } from '../types'

/** `partial` means that fewer are in stock than the line asks for. */
export type LineAvailability = 'available' | 'partial' | 'soldOut' | 'removed'

export interface CartLine {
  /** A new line has a provisional id at first, which stays valid in edits. */
  id: string
  /** The same before and after the platform confirms a line: use it as a list key. */
  key: string
  /** Missing on custom lines, which belong to no catalog. */
  productId?: string
  variantId?: string
  catalogReference?: CatalogReference
  /** Empty while a line added without a `preview` awaits the platform. */
  name: string
  /** Choices and custom text, by name. */
  options: Record<string, string>
  image?: Image
  quantity: number
  /** Missing while a line added without a `preview` awaits the platform. */
  unitPrice?: Money
  total?: Money
  availability: LineAvailability
  /** How many are in stock, where the store tracks it. */
  availableQuantity?: number
  /** True while an edit to this line awaits the platform. */
  pending: boolean
}

/** The last answer from the platform, with the waiting edits laid over it. */
export interface CartState {
  /** `idle` before the first read, and `error` when no read has succeeded yet. */
  status: 'idle' | 'loading' | 'ready' | 'error'
  lines: CartLine[]
  /** The sum of the lines' quantities. */
  count: number
  /** The sum of the lines, before coupons, delivery and tax. Missing for an empty cart. */
  subtotal?: Money
  coupon?: { code: string }
  note?: string
  /** True while any edit awaits the platform. */
  pending: boolean
  /** True while `checkout` prepares its URL. */
  checkingOut: boolean
  /** The last failure. The next edit or successful read clears it. */
  error?: HandcartError
}

/** An estimate. Checkout has the last word on delivery and tax. */
export interface CartTotals {
  subtotal: Money
  discount: Money
  delivery: Money
  additionalFees: Money
  tax: Money
  total: Money
}

export interface CartEstimateOptions {
  /** Where the order would go. Delivery and tax need at least a country. */
  address?: Address
}

export interface CartCheckoutOptions {
  /** Where shoppers go when they leave checkout, paid or not. Defaults to the current page. */
  returnUrl?: string
  /** Where shoppers go after paying. It receives `?orderId=`. */
  thankYouUrl?: string
  /** The target of checkout's link back to the cart. */
  cartUrl?: string
  preferences?: RedirectPreferences
}

export interface CartStoreOptions {
  /** Defaults to `v2`. The platform removes Cart V1 on 2027-02-01. */
  api?: 'v1' | 'v2'
  /** A `getState()` from a server render, shown until the first read answers. */
  initialState?: CartState
}

/**
 * A shopper's cart. Edits show at once and go out in order. Each promise settles with its own
 * outcome, and a failed edit is undone alone and also shown as `state.error`.
 */
export interface CartStore {
  /** The same object until something changes. */
  getState(): CartState
  /**
   * Reports changes, and returns an unsubscribe. While anyone listens, the store reads the cart
   * at first, when the identity changes, and when the shopper returns to the tab.
   */
  subscribe(listener: () => void): () => void
  /** @throws `ITEM_NOT_ADDED` or `INSUFFICIENT_INVENTORY` when an item did not arrive whole. */
  add(items: CartItem | CartItem[]): Promise<void>
  /** A quantity of 0 removes the line. */
  setQuantity(lineId: string, quantity: number): Promise<void>
  remove(lineId: string): Promise<void>
  /** Replaces any other coupon, which stays if this one is refused. */
  applyCoupon(code: string): Promise<void>
  removeCoupon(): Promise<void>
  setNote(note: string): Promise<void>
  clear(): Promise<void>
  /** Reads the cart once the waiting edits are through. */
  refresh(): Promise<CartState>
  /** Totals once the waiting edits are through. Resolves to `null` for an empty cart. */
  estimate(options?: CartEstimateOptions): Promise<CartTotals | null>
  /**
   * Checks stock and gives the hosted checkout's URL. In a browser the URLs may be relative.
   * @throws `CART_EMPTY`, or `LINE_UNAVAILABLE` with the lines' names.
   */
  checkout(options?: CartCheckoutOptions): Promise<{ url: string }>
  /** Drops all listeners. Edits that were already made still go out. */
  dispose(): void
}

import type { Address } from '../../ecom/types/common'
import type { RedirectPreferences } from '../../redirects/types'
import type { CartItem } from '../types'
import type { CartDelivery, CartEvent, CartState, CartTotals } from './types'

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
  /**
   * How long an edit that meets an outage stays pending and is tried again. Defaults to 30,000
   * while the store has subscribers, and otherwise to 0, so that a server fails fast.
   */
  retryForMs?: number
  /** Hears of this store's confirmed adds and removals, and of its checkouts. For analytics. */
  onEvent?: (event: CartEvent) => void
}

/**
 * A shopper's cart. Edits show at once and go out in order. Each promise settles with its own
 * outcome, and a failed edit is undone alone and also shown as `state.error`.
 *
 * This is all that a stand-in needs. `createCartStore` gives a `FullCartStore`.
 */
export interface CartStore {
  /** The same object until something changes. */
  getState(): CartState
  /**
   * Reports changes, and returns an unsubscribe. While anyone listens, the store reads the cart
   * at first, when the identity changes, and when the shopper returns to the tab.
   */
  subscribe(listener: () => void): () => void
  /**
   * @throws `ITEM_NOT_ADDED` or `INSUFFICIENT_INVENTORY` when an item did not arrive whole, and
   * `OUTCOME_UNKNOWN` when it may have.
   */
  add(items: CartItem | CartItem[]): Promise<void>
  /** Takes a line's `key` or `id`. A quantity of 0 removes the line. */
  setQuantity(line: string, quantity: number): Promise<void>
  /** Takes a line's `key` or `id`. */
  remove(line: string): Promise<void>
  /** Replaces any other coupon, which stays if this one is refused. */
  applyCoupon(code: string): Promise<void>
  removeCoupon(): Promise<void>
  setNote(note: string): Promise<void>
  clear(): Promise<void>
  /** Reads the cart and checks its stock, once the waiting edits are through. */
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

/** What `createCartStore` gives. */
export interface FullCartStore extends CartStore {
  /** A listener with a parameter gets the state, at once and at each change, as Svelte expects. */
  subscribe(listener: (state: CartState) => void): () => void
  /** Takes a line's `key` or `id`, and a number or a form field's text. 0 removes the line. */
  setQuantity(line: string, quantity: number | string): Promise<void>
  estimate(options?: CartEstimateOptions): Promise<Required<CartTotals> | null>
  /** A cart holds one gift card. Needs Cart V2. */
  applyGiftCard(code: string): Promise<void>
  removeGiftCard(): Promise<void>
  /** Stores the parts that are given, for estimates and checkout. A method needs an address. */
  setDelivery(delivery: CartDelivery): Promise<void>
  clearError(): void
}

import type { RedirectPreferences } from '../../redirects/types'
import type { CartItem } from '../types'
import type { CartEstimateOptions, CartTotals } from './totals/types'
import type { CartDelivery, CartEvent, CartState } from './types'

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
  /** A `getState()` from a server render, shown until the first read completes. */
  initialState?: CartState
  /**
   * How long an edit is retried while Wix fails. Defaults to 30,000 in a browser and once the store
   * has had a subscriber, where time offline does not count. Elsewhere it is 0, so a server fails fast.
   */
  retryForMs?: number
  /** For analytics: called with this store's confirmed adds and removals, and its checkouts. */
  onEvent?: (event: CartEvent) => void
}

/**
 * A shopper's cart. Edits show in the state at once and are sent in order. Each edit has its own
 * promise. A failed edit is undone without affecting the others, and is added to `state.notices`.
 */
export interface CartStore {
  /** The same object until something changes. */
  getState(): CartState
  /**
   * Calls the listener with the state, at once and at each change, and returns an unsubscribe
   * function. While it has subscribers, the store rechecks the cart at the start, after a login or
   * logout, and when the shopper returns to the tab.
   */
  subscribe(listener: (state: CartState) => void): () => void
  /**
   * @throws `ITEM_NOT_ADDED` or `INSUFFICIENT_INVENTORY` when an item was not added in full, and
   * `OUTCOME_UNKNOWN` when the store cannot tell whether it was added.
   */
  add(items: CartItem | CartItem[]): Promise<void>
  /** Takes a line's `key` or `id`, and a number or a form field's text. 0 removes the line. */
  setQuantity(line: string, quantity: number | string): Promise<void>
  /** Takes a line's `key` or `id`. */
  remove(line: string): Promise<void>
  /** Replaces any other coupon, which stays if this one is refused. */
  applyCoupon(code: string): Promise<void>
  removeCoupon(): Promise<void>
  setNote(note: string): Promise<void>
  clear(): Promise<void>
  /** Waits for pending edits, then reads the cart and checks its prices and stock. */
  refresh(): Promise<CartState>
  /** Waits for pending edits, then estimates the totals. Resolves to `null` for an empty cart. */
  estimate(options?: CartEstimateOptions): Promise<CartTotals | null>
  /**
   * Checks stock and returns the hosted checkout's URL. In a browser, the URLs in the options may
   * be relative.
   * @throws `CART_EMPTY`, or `LINE_UNAVAILABLE` or `CART_CHANGED` with the lines' names.
   */
  checkout(options?: CartCheckoutOptions): Promise<{ url: string }>
  /** Removes all listeners. Edits that were already made are still sent. */
  dispose(): void
  /** A cart holds one gift card. */
  applyGiftCard(code: string): Promise<void>
  removeGiftCard(): Promise<void>
  /** Stores the parts that are given, for estimates and checkout. A method needs an address. */
  setDelivery(delivery: CartDelivery): Promise<void>
  /** Dismisses the state's `notices` and `error`. */
  clearError(): void
}

import { inBrowser } from '../../auth/environment'
import { sessionOf } from '../../auth/internals'
import type { AnyClient } from '../../client/types'
import { refuseUnknown, requireText } from '../../http/arguments'
import { usageError } from '../../http/error'
import type { Cart } from './api'
import { cartApiV1 } from './api-v1'
import { cartApiV2 } from './api-v2'
import { createCartEngine } from './cart-engine'
import { checkoutUrl } from './checkout'
import { type Edit, findLine } from './edits'
import { checkQuantity, toItems } from './items'
import type { CartState, CartStore, CartStoreOptions } from './types'

/** The shopper may have paid, or edited the cart elsewhere, before any of these. */
const RETURN_EVENTS = ['focus', 'pageshow', 'visibilitychange', 'online']

/**
 * Makes the store of a shopper's cart. It sends nothing until it is subscribed to or used.
 *
 * @example
 * ```ts
 * const cart = createCartStore(client)
 * await cart.add({ productId, quantity: 2 })
 * const { url } = await cart.checkout({ returnUrl: 'https://shop.example/' })
 * ```
 */
export function createCartStore(client: AnyClient, options: CartStoreOptions = {}): CartStore {
  const { api: version = 'v2', initialState } = options
  if (version !== 'v1' && version !== 'v2') throw usageError("api must be 'v1' or 'v2'")
  if (!client?.use) throw usageError('createCartStore takes a client from createClient')
  const apiOf = version === 'v1' ? cartApiV1 : cartApiV2
  const listeners = new Set<() => void>()
  let announced: CartState | undefined
  let stopWatching: (() => void) | undefined
  let waitingRead: Promise<CartState> | undefined

  const { confirmed, jobs, getState, report, enqueue } = createCartEngine(
    client,
    apiOf,
    initialState,
    announce,
  )
  const { api } = confirmed

  function announce(): void {
    if (announced === getState()) return
    announced = getState()
    for (const listener of [...listeners]) {
      try {
        listener()
      } catch (error) {
        // Thrown apart from the queue, which a broken listener must not stall.
        queueMicrotask(() => {
          throw error
        })
      }
    }
  }

  function edit(describe: () => Edit): Promise<void> {
    let outcome: Promise<void>
    try {
      confirmed.follow()
      outcome = enqueue({ edit: describe() })
    } catch (error) {
      report(error)
      outcome = Promise.reject(error)
    }
    // The state shows the failure, so a click handler need not catch it.
    outcome.catch(() => {})
    return outcome
  }

  function setQuantity(lineId: string, quantity: number): Promise<void> {
    return edit(() => {
      requireText(lineId, 'lineId')
      checkQuantity(quantity, 0)
      // Ids change when a guest's cart is carried over, and keys do not.
      const target = findLine(getState(), lineId)?.key ?? lineId
      return quantity ? { kind: 'quantity', target, quantity } : { kind: 'remove', target }
    })
  }

  async function load(read?: () => Promise<Cart>): Promise<Cart> {
    report(await confirmed.load(read))
    return confirmed.cart as Cart
  }

  function refresh(): Promise<CartState> {
    const last = jobs.at(-1)
    if (!waitingRead || last?.task !== load || last.started) {
      waitingRead = enqueue({ task: load, label: 'read' }).then(getState)
    }
    return waitingRead
  }

  function watch(): () => void {
    const readIfStale = (): void => {
      announce()
      if (confirmed.fresh) return
      enqueue({ task: async () => confirmed.fresh || load(), label: 'read' }).catch(() => {})
    }
    const onReturn = (): void => {
      if (document.visibilityState !== 'hidden') refresh().catch(() => {})
    }
    const events = inBrowser() ? RETURN_EVENTS : []
    const unsubscribe = sessionOf(client.auth)?.subscribe(() => {
      if (!sessionOf(client.auth)?.getSnapshot().error) readIfStale()
    })
    for (const event of events) window.addEventListener(event, onReturn)
    readIfStale()
    return () => {
      unsubscribe?.()
      for (const event of events) window.removeEventListener(event, onReturn)
    }
  }

  function dispose(): void {
    listeners.clear()
    stopWatching?.()
    stopWatching = undefined
  }

  return {
    getState,
    subscribe(listener) {
      const own = (): void => listener()
      stopWatching ??= watch()
      listeners.add(own)
      return () => {
        if (listeners.delete(own) && !listeners.size) dispose()
      }
    },
    add: (items) => edit(() => ({ kind: 'add', items: toItems(items) })),
    setQuantity,
    remove: (lineId) => setQuantity(lineId, 0),
    applyCoupon: (code) =>
      edit(() => {
        requireText(code, 'code')
        return { kind: 'coupon', code: code.trim() }
      }),
    removeCoupon: () => edit(() => ({ kind: 'coupon' })),
    setNote: (note) =>
      edit(() => {
        if (typeof note !== 'string') throw usageError('note must be a string')
        return { kind: 'note', note }
      }),
    clear: () => edit(() => ({ kind: 'clear' })),
    refresh,
    estimate: (where) =>
      enqueue({
        async task() {
          refuseUnknown(where, 'address')
          confirmed.follow()
          const cart = confirmed.fresh ? (confirmed.cart as Cart) : await load()
          return cart.lines.length ? api.estimate(cart, where?.address) : null
        },
      }),
    checkout(checkoutOptions) {
      const edits = jobs.filter((job) => job.edit)
      return enqueue({
        label: 'checkout',
        async task() {
          // The shopper chose to pay for the cart that they saw, and this is another.
          for (const { failure } of edits) if (failure) throw failure
          const cart = await load(api.recheck)
          if (!confirmed.fresh) throw getState().error
          return checkoutUrl(client, api, cart, checkoutOptions)
        },
      })
    },
    dispose,
  }
}

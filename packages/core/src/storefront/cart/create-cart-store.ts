import type { AnyClient } from '../../client/types'
import { usageError } from '../../errors/error'
import { cleanText, refuseUnknown, wholeNumber } from '../../values/arguments'
import { checkOut } from './checkout/checkout'
import { type Edit, findLine } from './edits/edits'
import { MAX_QUANTITY, toItems } from './edits/items'
import { toDelivery, toGiftCardCode } from './edits/settings'
import { openQueue } from './queue/open-queue'
import { createReader } from './reading/read-cart'
import { watchCart } from './reading/watch'
import { createEngine, notice } from './state/engine'
import type { CartStore, CartStoreOptions } from './store-types'
import { estimate } from './totals/estimate'
import type { CartState } from './types'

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
  const { retryForMs = 0 } = options
  if (!client?.use) throw usageError('createCartStore takes a client from createClient')
  if (!(retryForMs >= 0)) throw usageError('retryForMs must be 0 or more')
  refuseUnknown(options, { initialState: true, retryForMs: true, onEvent: true })

  const engine = createEngine(client, options)
  const { getState, dispatch, subscribers } = engine
  const readCart = createReader(engine)
  const enqueue = openQueue(engine, readCart)
  const clearError = (): void => dispatch({ type: 'errorCleared' })
  let stopWatching: (() => void) | undefined

  function edit(describe: () => Edit): Promise<void> {
    let outcome: Promise<void>
    try {
      engine.followSession()
      const { cart, trust, jobs } = engine.machine
      const isEnding = trust === 'doubted' || jobs.some((job) => job.edit?.kind === 'clear')
      const cartId = isEnding ? undefined : cart?.id
      outcome = enqueue({ edit: describe(), cartId })
    } catch (error) {
      dispatch(notice(error))
      outcome = Promise.reject(error)
    }
    // The state shows the failure, so a click handler need not catch it.
    outcome.catch(() => {})
    return outcome
  }

  /**
   * The id of the cart that the shopper sees, or undefined if that id may be about to change: the
   * cart is `doubted`, or a queued edit may create a new one.
   */
  function shownCartId(): string | undefined {
    const { cart, trust, jobs } = engine.machine
    const mayChange =
      trust === 'doubted' ||
      jobs.some((job) => job.edit && !/quantity|remove|clear/.test(job.edit.kind))
    return mayChange ? undefined : cart?.id
  }

  function setQuantity(line: string, given: number | string): Promise<void> {
    return edit(() => {
      const id = cleanText(line, 'lineId')
      const quantity = wholeNumber(given, 'quantity', 0, MAX_QUANTITY)
      // Prefer the line's key, because line ids repeat between carts and change at a login.
      const { key: target = id, name } = findLine(getState(), id) ?? {}
      return {
        kind: quantity ? 'quantity' : 'remove',
        target,
        quantity,
        name,
        cartId: shownCartId(),
      }
    })
  }

  async function refresh(): Promise<void> {
    // A server may have changed the session cookie, and no event reports that.
    if (engine.machine.session?.id) await engine.session?.getSession()
    await readCart('recheck')
  }

  function dispose(): void {
    subscribers.clear()
    stopWatching?.()
    stopWatching = undefined
    engine.onAction?.()
  }

  function subscribe(listener: (state: CartState) => void): () => void {
    engine.onPage = true
    stopWatching ??= watchCart(engine, enqueue, readCart)
    let heard = getState()
    function hear(): void {
      if (heard === getState()) return
      heard = getState()
      listener(heard)
    }
    subscribers.add(hear)
    engine.onAction?.()
    listener(heard)
    return () => {
      if (subscribers.delete(hear) && !subscribers.size) dispose()
    }
  }

  return {
    getState,
    subscribe,
    add: (items) => edit(() => ({ kind: 'add', items: toItems(items) })),
    setQuantity,
    remove: (line) => setQuantity(line, 0),
    applyCoupon: (code) => edit(() => ({ kind: 'coupon', code: cleanText(code, 'code') })),
    removeCoupon: () => edit(() => ({ kind: 'coupon' })),
    applyGiftCard: (code) => edit(() => ({ kind: 'giftCard', code: toGiftCardCode(code) })),
    removeGiftCard: () => edit(() => ({ kind: 'giftCard' })),
    setDelivery: (delivery) => edit(() => ({ kind: 'delivery', delivery: toDelivery(delivery) })),
    setNote: (note) =>
      edit(() => {
        if (typeof note !== 'string') throw usageError('note must be a string')
        return { kind: 'note', note }
      }),
    clear: () => edit(() => ({ kind: 'clear', cartId: shownCartId() })),
    clearError,
    refresh() {
      clearError()
      return enqueue({ task: refresh, label: 'read' }).then(getState)
    },
    estimate: (where) => enqueue({ task: () => estimate(engine, readCart, where) }),
    checkout(checkoutOptions) {
      clearError()
      const edits = engine.machine.jobs.filter((job) => job.edit)
      const { status, pending, lines } = getState()
      const shown = status === 'ready' && !pending ? lines : undefined
      return enqueue({
        label: 'checkout',
        async task() {
          // If an earlier edit fails, so does checkout: the cart is not the one the shopper saw.
          await Promise.all(edits.map((job) => job.done))
          return checkOut(engine, readCart, shown, checkoutOptions)
        },
      })
    },
    dispose,
  }
}

import type { AnyClient } from '../../client/types'
import { cleanText, refuseUnknown, warnUnknown, wholeNumber } from '../../http/arguments'
import { type HandcartError, usageError } from '../../http/error'
import { checkOut } from './checkout'
import { type Edit, findLine } from './edits'
import { createEngine } from './engine'
import { MAX_QUANTITY, toItems } from './items'
import { createQueue } from './queue'
import { createReader } from './read-cart'
import type { CartEstimateOptions, CartStoreOptions, FullCartStore } from './store-types'
import type { CartDelivery, CartState, CartTotals } from './types'
import { readWithStock, tellTabs, type Watcher, watchCart } from './watch'

const DEFAULT_RETRY_MS = 30_000

/** What a listener throws is thrown again apart from the queue, which it must not stall. */
function callApart(listener: () => void): void {
  try {
    listener()
  } catch (error) {
    queueMicrotask(() => {
      throw error
    })
  }
}

function checkDelivery(delivery: CartDelivery): CartDelivery {
  refuseUnknown(delivery, { address: true, method: true })
  const { address, method } = { ...delivery }
  if (method && !address)
    return { method: { ...method, code: cleanText(method.code, 'method.code') } }
  cleanText(address?.country, 'address.country')
  return { address, ...(method && checkDelivery({ method })) }
}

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
export function createCartStore(client: AnyClient, options: CartStoreOptions = {}): FullCartStore {
  const { api = 'v2', retryForMs, onEvent } = options
  if (api !== 'v1' && api !== 'v2') throw usageError("api must be 'v1' or 'v2'")
  if (!client?.use) throw usageError('createCartStore takes a client from createClient')
  if (!((retryForMs ?? 0) >= 0)) throw usageError('retryForMs must be 0 or more')
  warnUnknown('createCartStore', options, {
    api: true,
    initialState: true,
    retryForMs: true,
    onEvent: true,
  })
  const listeners = new Set<() => void>()
  let announced: CartState | undefined
  let watcher: Watcher | undefined

  const engine = createEngine(client, options, {
    retryForMs: () => Number(retryForMs ?? (listeners.size ? DEFAULT_RETRY_MS : 0)),
    onChange() {
      watcher?.onChange()
      if (!listeners.size || announced === getState()) return
      announced = getState()
      for (const listener of [...listeners]) callApart(listener)
    },
    onWrite: (cart) => (watcher ? watcher.tellTabs(cart) : tellTabs(engine, cart)),
    onEvent(event) {
      // The answer to an add has no picture, and an item without a preview brought none.
      if (event.type === 'add' && !event.line.image) watcher?.read()
      callApart(() => onEvent?.(event))
    },
  })
  const { getState, dispatch } = engine
  const readCart = createReader(engine)
  const enqueue = createQueue(engine, readCart)
  const clearError = (): void => dispatch({ type: 'errorCleared' })

  function edit(describe: () => Edit): Promise<void> {
    let outcome: Promise<void>
    try {
      engine.followSession()
      outcome = enqueue({ edit: describe() })
    } catch (error) {
      dispatch({ type: 'failed', error: error as HandcartError })
      outcome = Promise.reject(error)
    }
    // The state shows the failure, so a click handler need not catch it.
    outcome.catch(() => {})
    return outcome
  }

  /** The cart that the shopper is looking at, unless it is about to give way to another. */
  function shownCartId(): string | undefined {
    const { cart, trust, jobs } = engine.machine
    const mayChange =
      trust === 'doubted' || jobs.some((job) => /add|note/.test(job.edit?.kind ?? ''))
    return mayChange ? undefined : cart?.id
  }

  function setQuantity(line: string, given: number | string): Promise<void> {
    return edit(() => {
      const name = cleanText(line, 'lineId')
      const quantity = wholeNumber(given, 'quantity', 0, MAX_QUANTITY)
      // Ids repeat between carts and change at a login, and keys do neither.
      const target = findLine(getState(), name)?.key ?? name
      return { kind: quantity ? 'quantity' : 'remove', target, quantity, cartId: shownCartId() }
    })
  }

  function refresh(): Promise<void> {
    clearError()
    return readWithStock(engine, readCart)
  }

  async function estimate(where?: CartEstimateOptions): Promise<Required<CartTotals> | null> {
    refuseUnknown(where, { address: true })
    engine.followSession()
    if (engine.machine.trust !== 'current') await readCart()
    const calls = (await engine.loadApi())(client)
    const { cart: known, trust, ownerChanges } = engine.machine
    if (!known?.lines.length) return null
    const { cart, totals } = await calls.estimate(known, where?.address)
    if (engine.followSession() === ownerChanges) dispatch({ type: 'answered', cart, trust })
    return totals
  }

  function dispose(): void {
    listeners.clear()
    watcher?.stop()
    watcher = undefined
  }

  return {
    getState,
    subscribe(listener: (state: CartState) => void) {
      // Svelte's listeners take the state. Those without a parameter hear only of changes.
      const own = (): void => (listener.length ? listener(getState()) : (listener as () => void)())
      watcher ??= watchCart(engine, enqueue, readCart)
      if (!listeners.size) announced = getState()
      listeners.add(own)
      if (listener.length) own()
      return () => {
        if (listeners.delete(own) && !listeners.size) dispose()
      }
    },
    add: (items) => edit(() => ({ kind: 'add', items: toItems(items) })),
    setQuantity,
    remove: (line) => setQuantity(line, 0),
    applyCoupon: (code) => edit(() => ({ kind: 'coupon', code: cleanText(code, 'code') })),
    removeCoupon: () => edit(() => ({ kind: 'coupon' })),
    // Cards are printed with spaces between their groups.
    applyGiftCard: (code) =>
      edit(() => ({ kind: 'giftCard', code: cleanText(code, 'code').replace(/\s/g, '') })),
    removeGiftCard: () => edit(() => ({ kind: 'giftCard' })),
    setDelivery: (delivery) =>
      edit(() => ({ kind: 'delivery', delivery: checkDelivery(delivery) })),
    setNote: (note) =>
      edit(() => {
        if (typeof note !== 'string') throw usageError('note must be a string')
        return { kind: 'note', note }
      }),
    clear: () => edit(() => ({ kind: 'clear', cartId: shownCartId() })),
    clearError,
    refresh: () => enqueue({ task: refresh, label: 'read' }).then(getState),
    estimate: (where) => enqueue({ task: () => estimate(where) }),
    checkout(checkoutOptions) {
      const edits = engine.machine.jobs.filter((job) => job.edit)
      return enqueue({
        label: 'checkout',
        async task() {
          // The shopper chose to pay for the cart that they saw, and after a failure this is another.
          await Promise.all(edits.map((job) => job.done))
          clearError()
          return checkOut(engine, readCart, checkoutOptions)
        },
      })
    },
    dispose,
  }
}

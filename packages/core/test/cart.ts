import { vi } from 'vitest'
import { memoryStorage } from '../src/index'
import { createCartStore } from '../src/storefront/index'
import { holding, openShop } from './shop'

export const RETURN = { returnUrl: 'https://shop.example/' }
export const usd = (amount) => ({ amount, currency: 'USD' })
export const outcomes = async (edits) =>
  (await Promise.allSettled(edits)).map(({ reason }) => reason?.code ?? reason?.kind ?? 'ok')

/** A shopper's store on a sandbox. The answers to paths that contain `hold` wait for `gate.release`. */
export async function openCart({ hold = 'nothing', store, ...options } = {}) {
  const shop = await openShop({ cartV1: false, ...options })
  const gate = holding(shop.sandbox.fetch, hold)
  const storage = memoryStorage()
  const client = shop.shopper({ storage }, { fetch: gate.fetch })
  const cart = createCartStore(client, store)
  return {
    ...shop,
    client,
    storage,
    cart,
    gate,
    quantities: () => cart.getState().lines.map((line) => line.quantity),
    onServer: () =>
      shop.sandbox.shop.carts().flatMap(({ lines }) => lines.map((line) => line.quantity)),
    idOf: (index) => cart.getState().lines[index].id,
    /** Another store on the same session. */
    otherCart: (settings) => createCartStore(shop.shopper({ storage }, settings)),
  }
}

/** Makes this process look like a visible page, until `vi.unstubAllGlobals`. */
export function stubPage() {
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('document', { visibilityState: 'visible', cookie: '' })
  return (event) => window.dispatchEvent(new Event(event))
}

/** Fakes the timers that the store waits on, and gives the function that lets time pass. */
export function fakeTime() {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'] })
  return (ms) => vi.advanceTimersByTimeAsync(ms)
}

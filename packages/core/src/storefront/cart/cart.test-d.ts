import { expectTypeOf } from 'vitest'
import type { AnyClient } from '../../client/types'
import type { Money } from '../types'
import { type CartState, type CartStore, createCartStore } from './index'

declare const client: AnyClient
const cart = createCartStore(client)

// A stand-in needs only what the first release had.
const money: Money = { amount: '0', currency: 'USD' }
const state: CartState = {
  status: 'ready',
  lines: [],
  count: 0,
  pending: false,
  checkingOut: false,
}
const done = async (): Promise<void> => {}
const parts = { subtotal: money, discount: money, delivery: money, additionalFees: money }
export const standIn: CartStore = {
  getState: () => state,
  subscribe: (listener: () => void) => listener,
  add: done,
  setQuantity: (_line: string, _quantity: number) => done(),
  remove: done,
  applyCoupon: done,
  removeCoupon: done,
  setNote: done,
  clear: done,
  refresh: async () => state,
  estimate: async () => ({ ...parts, tax: money, total: money }),
  checkout: async () => ({ url: '' }),
  dispose() {},
}

expectTypeOf(cart).toExtend<CartStore>()
expectTypeOf((await cart.estimate())?.deliveryPriced).toEqualTypeOf<boolean | undefined>()
cart.subscribe((next) => expectTypeOf(next).toEqualTypeOf<CartState>())
// @ts-expect-error A method is named by its code.
cart.setDelivery({ method: 'express' })

import { sumAmounts } from '../decimal'
import type { Money } from '../types'
import type { Cart } from './api'
import type { CartLine, CartState } from './types'

function sumOf(lines: CartLine[]): Money | undefined {
  const totals = lines.flatMap((line) => line.total ?? [])
  const currency = totals[0]?.currency
  if (currency === undefined) return undefined
  const terms = totals.filter((total) => total.currency === currency)
  return { amount: sumAmounts(terms.map(({ amount }) => [amount, 1])), currency }
}

/** The old value when the new one is equal to it, so that UIs can compare by identity. */
function keep<Value>(old: Value | undefined, next: Value): Value {
  return JSON.stringify(old) === JSON.stringify(next) ? (old as Value) : next
}

/** The state that shows `cart`. It shares with `old` all that has not changed, or is `old`. */
export function toState(
  cart: Cart,
  activity: Pick<CartState, 'status' | 'pending' | 'checkingOut' | 'error'>,
  old?: CartState,
): CartState {
  const oldLines = new Map(old?.lines.map((line) => [line.key, line]))
  const lines = cart.lines.map((line) => keep(oldLines.get(line.key), line))
  const next: CartState = {
    ...activity,
    lines: keep(old?.lines, lines),
    count: lines.reduce((sum, line) => sum + line.quantity, 0),
    subtotal: keep(old?.subtotal, lines.length ? (cart.subtotal ?? sumOf(lines)) : undefined),
    coupon: keep(old?.coupon, cart.coupon),
    note: cart.note || undefined,
  }
  const names = Object.keys(next) as (keyof CartState)[]
  return old && names.every((name) => old[name] === next[name]) ? old : next
}

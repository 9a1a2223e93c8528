import type { HandcartError } from '../../../errors/error'
import { applyEdits } from '../edits/edits'
import type { CartLine, CartState } from '../types'
import { type Cart, NO_CART } from '../wire/cart'
import { editsOf, type Machine } from './machine'
import { memosOf } from './memos'

/** Returns the old value if the new one equals it, so that UIs can compare by identity. */
function keep<Value>(old: Value | undefined, next: Value): Value {
  return old === next || JSON.stringify(old) === JSON.stringify(next) ? (old as Value) : next
}

function keepLines(old: CartLine[], next: CartLine[]): CartLine[] {
  const lines = next.map((line, index) => {
    // Most edits leave the other lines as they are, or move them up by one.
    if (line === old[index] || line === old[index + 1]) return line
    const was = old[index]?.key === line.key ? old[index] : old.find(({ key }) => key === line.key)
    return was?.pending === line.pending ? keep(was, line) : line
  })
  return lines.length === old.length && lines.every((line, at) => line === old[at]) ? old : lines
}

/** Ten clicks that fail for one reason make one notice. */
function noticesOf({ memos }: Machine, old: HandcartError[] = []): HandcartError[] {
  const byText = new Map(memosOf(memos, 'notice').map(({ error }) => [error.message, error]))
  const next = [...byText.values()]
  return next.length === old.length && next.every((error, at) => error === old[at]) ? old : next
}

/** Builds the public state. It reuses the unchanged parts of `old`, or `old` itself. */
function toState(cart: Cart, machine: Machine, old?: CartState): CartState {
  const { jobs, trust, outages, readError } = machine
  const notices = noticesOf(machine, old?.notices)
  const error = notices.at(-1) ?? readError
  const editing = jobs.some((job) => job.edit)
  const lines = keepLines(old?.lines ?? [], cart.lines)
  const unread = jobs.length ? 'loading' : error ? 'error' : 'idle'
  const next: CartState = {
    status: machine.cart ? 'ready' : unread,
    lines,
    count: lines.reduce((sum, line) => sum + line.quantity, 0),
    subtotal: keep(old?.subtotal, lines.length ? cart.subtotal : undefined),
    coupon: keep(old?.coupon, cart.coupon),
    giftCard: keep(old?.giftCard, cart.giftCard),
    delivery: keep(old?.delivery, cart.delivery),
    note: cart.note || undefined,
    pending: editing || (!!machine.cart && trust === 'doubted' && !error),
    unsaved: editing && outages > 0,
    checkingOut: jobs.some((job) => job.label === 'checkout'),
    notices,
    error,
  }
  const names = Object.keys(next) as (keyof CartState)[]
  return old && names.every((name) => old[name] === next[name]) ? old : next
}

/** Returns a function that derives the public state from a machine, and caches its last result. */
export function createView(first: Machine, firstState?: CartState): (next: Machine) => CartState {
  let last = first
  let state = firstState
  return (machine) => {
    if (state && machine === last) return state
    const known = last.jobs.length
    // If jobs were only appended, apply just those: the last state includes the earlier ones.
    const onlyAdded =
      state &&
      known &&
      machine.cart === last.cart &&
      machine.memos === last.memos &&
      last.jobs.every((job, at) => job === machine.jobs[at])
    const parked = memosOf(machine.memos, 'parked').map(({ edit }) => edit)
    const cart = onlyAdded
      ? applyEdits(state as CartState, editsOf(machine.jobs.slice(known)))
      : applyEdits(machine.cart ?? NO_CART, [...parked, ...editsOf(machine.jobs)])
    last = machine
    state = toState(cart, machine, state)
    return state
  }
}

import {
  type Input,
  isObject,
  optionalBoolean,
  optionalEnum,
  optionalObject,
  optionalString,
  requireObject,
  requireString,
  violation,
} from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { readAddress, readContact, readEmail } from '../cart/input'
import type { Shop } from '../shop'
import { restock } from './ledger'
import type { Ledger, Order } from './model'
import { orderRefusal } from './refusals'
import { emitAction, settleOrder } from './statuses'

/** Checks a field's new value, and gives it as it is to be stored. */
type Reader = (value: unknown, field: string) => unknown

const contact: Reader = (value, field) => readContact(requireObject(value, field), field)
const DESTINATION = 'shippingInfo.logistics.shippingDestination'

/** Guess: an order update ignores the fields that cannot change. */
const CHANGEABLE: Record<string, Reader> = {
  'buyerInfo.email': (value, field) => requireString(readEmail(value, field), field),
  buyerLanguage: optionalString,
  weightUnit: (value, field) => optionalEnum(value, field, ['KG', 'LB']),
  archived: (value, field) => optionalBoolean(value, field) ?? false,
  seenByAHuman: optionalBoolean,
  attributionSource: (value, field) => optionalEnum(value, field, ['UNSPECIFIED', 'FACEBOOK_ADS']),
  'billingInfo.address': readAddress,
  'billingInfo.contactDetails': contact,
  'recipientInfo.address': readAddress,
  'recipientInfo.contactDetails': contact,
  [`${DESTINATION}.address`]: readAddress,
  [`${DESTINATION}.contactDetails`]: contact,
}

/** Lays a change over a value field by field. */
function merged(value: unknown, change: unknown): unknown {
  if (!isObject(change)) return change === undefined ? value : change
  const base = isObject(value) ? value : {}
  const changed = Object.entries(change).map(([key, each]) => [key, merged(base[key], each)])
  return { ...base, ...Object.fromEntries(changed) }
}

/** `null` once a step on the way is `null`, as clearing a field clears what is inside it. */
function valueAt(source: unknown, steps: string[]): unknown {
  return steps.reduce(
    (value, step) => (value === null ? null : optionalObject(value, 'order')?.[step]),
    source,
  )
}

function setAt(order: Order, steps: string[], value: unknown): void {
  let parent: Input = order
  for (const step of steps.slice(0, -1)) {
    parent[step] ??= {}
    parent = parent[step] as Input
  }
  const name = steps.at(-1) as string
  if (value === undefined) delete parent[name]
  else parent[name] = value
}

function refuseUnsettled({ status }: Order): void {
  if (status === 'PENDING') throw orderRefusal('ORDER_IS_PENDING', 'The order awaits its payment.')
  if (status === 'REJECTED') throw orderRefusal('ORDER_IS_REJECTED', 'The order was rejected.')
}

export function updateOrder(shop: Shop, ledger: Ledger, input: Input, caller: Caller): void {
  const { order } = ledger
  const change = requireObject(input.order, 'order')
  refuseUnsettled(order)
  const values = Object.entries(CHANGEABLE).flatMap(([path, read]) => {
    const steps = path.split('.')
    const given = valueAt(change, steps)
    if (given === undefined) return []
    return [{ steps, value: read(merged(valueAt(order, steps), given), `order.${path}`) }]
  })
  if (values.length === 0) throw violation('order', 'names no field that can be changed')
  for (const { steps, value } of values) setAt(order, steps, value)
  settleOrder(shop, ledger, caller)
}

export function cancelOrder(shop: Shop, ledger: Ledger, input: Input, caller: Caller): void {
  const { order, payments } = ledger
  const options = {
    restockAllItems: optionalBoolean(input.restockAllItems, 'restockAllItems') ?? false,
    sendOrderCanceledEmail:
      optionalBoolean(input.sendOrderCanceledEmail, 'sendOrderCanceledEmail') ?? false,
    customMessage: optionalString(input.customMessage, 'customMessage', { min: 1, max: 1000 }),
  }
  // Guess: a repeated cancellation succeeds and changes nothing.
  if (order.status === 'CANCELED') return
  refuseUnsettled(order)
  if (payments.some(({ status }) => status === 'AUTHORIZED')) {
    throw orderRefusal('ORDER_HAS_AUTHORIZED_TRANSACTION', 'Void the authorized payment first.')
  }
  order.status = 'CANCELED'
  if (options.restockAllItems) {
    const left = order.lineItems.map(
      (line) => [line, line.quantity - (line.restockQuantity ?? 0)] as const,
    )
    restock(shop, new Map(left))
  }
  settleOrder(shop, ledger, caller)
  emitAction(shop, ledger, 'order_canceled', { order, ...options }, caller)
}

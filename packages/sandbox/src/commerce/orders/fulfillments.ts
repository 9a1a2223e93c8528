import {
  type Input,
  optionalBoolean,
  optionalEnum,
  optionalInteger,
  optionalObject,
  optionalString,
  requireString,
  violation,
} from '../../kernel/body'
import type { Caller } from '../../kernel/context'
import { readEach } from '../cart/input'
import type { Shop } from '../shop'
import type { Wire } from '../wire'
import { findLine } from './ledger'
import type { Fulfillment, Ledger } from './model'
import { orderRefusal } from './refusals'
import { settleOrder, unfulfilled } from './statuses'

const LINKED_PROVIDERS = ['fedex', 'ups', 'usps', 'dhl', 'canadaPost']
const STATUSES = ['Pending', 'Accepted', 'Ready', 'In_Delivery', 'Fulfilled']

export function fulfillmentsView({ order, fulfillments }: Ledger): Wire {
  return { orderId: order.id, fulfillments }
}

/** Guess: a tracking number must be unique within its order only. */
function readTracking(
  source: Input,
  path: string,
  others: Fulfillment[],
): Fulfillment['trackingInfo'] {
  const read = (name: string, max: number): string | undefined =>
    optionalString(source[name], `${path}.${name}`, { min: 1, max })
  const trackingNumber = read('trackingNumber', 100)
  const shippingProvider = read('shippingProvider', 100)
  let trackingLink = read('trackingLink', 2048)
  if (trackingLink && !URL.canParse(trackingLink)) {
    throw violation(`${path}.trackingLink`, 'must be a web address', 'FORMAT')
  }
  if (!trackingNumber) return { shippingProvider, trackingLink }
  if (others.some(({ trackingInfo }) => trackingInfo?.trackingNumber === trackingNumber)) {
    throw orderRefusal('TRACKING_NUMBER_ALREADY_EXISTS', 'The order has this tracking number.')
  }
  // Guess: a shipping provider that Wix does not know may come without a tracking link.
  if (shippingProvider && LINKED_PROVIDERS.includes(shippingProvider)) {
    trackingLink ??= `https://tracking.invalid/${shippingProvider}/${encodeURIComponent(trackingNumber)}`
  }
  return { trackingNumber, shippingProvider, trackingLink }
}

/** The fields that an update can change too. */
function readDetails(source: Input, path: string, others: Fulfillment[]): Partial<Fulfillment> {
  const tracking = optionalObject(source.trackingInfo, `${path}.trackingInfo`)
  return {
    trackingInfo: tracking && readTracking(tracking, `${path}.trackingInfo`, others),
    customInfo: optionalObject(source.customInfo, `${path}.customInfo`),
    status: optionalEnum(source.status, `${path}.status`, STATUSES),
    completed: optionalBoolean(source.completed, `${path}.completed`),
  }
}

function announce(shop: Shop, ledger: Ledger, caller: Caller): void {
  shop.context.emit({
    type: 'wix.ecom.v1.fulfillments_updated',
    kind: 'updated',
    entityId: ledger.order.id,
    payload: fulfillmentsView(ledger),
    caller,
  })
  settleOrder(shop, ledger, caller)
}

/** Adds all of them or none. Each source comes with its path in the request. */
export function addFulfillments(
  shop: Shop,
  ledger: Ledger,
  sources: [source: Input, path: string][],
  caller: Caller,
): void {
  const { status } = ledger.order
  if (status !== 'APPROVED') {
    throw orderRefusal('ORDER_NOT_APPROVED', `An order that is ${status} cannot be fulfilled.`)
  }
  const all = [...ledger.fulfillments]
  for (const [source, path] of sources) {
    const createdDate = new Date(shop.context.clock.now()).toISOString()
    const added: Fulfillment = {
      id: crypto.randomUUID(),
      createdDate,
      lineItems: [],
      ...readDetails(source, path, all),
    }
    all.push(added)
    const lines = readEach(
      source.lineItems,
      `${path}.lineItems`,
      { min: 1, max: 300 },
      (entry, at) => ({
        line: findLine(ledger, requireString(entry.id, `${at}.id`)),
        quantity: optionalInteger(entry.quantity, `${at}.quantity`, { min: 1, max: 100_000 }),
      }),
    )
    for (const { line, quantity } of lines) {
      const left = unfulfilled(line, all)
      if (left < (quantity ?? 1)) {
        const problem = `${line.productName.original} has ${left} left to fulfil.`
        throw orderRefusal('QUANTITY_ALREADY_FULFILLED', problem)
      }
      added.lineItems.push({ id: line.id, quantity: quantity ?? left })
    }
  }
  ledger.fulfillments = all
  announce(shop, ledger, caller)
}

export function findFulfillment({ fulfillments }: Ledger, id: string): Fulfillment {
  const found = fulfillments.find((each) => each.id === id)
  if (!found) throw orderRefusal('FULFILLMENT_NOT_FOUND', 'The order has no such fulfillment.')
  return found
}

/**
 * Guess: a fulfillment update ignores `lineItems`, and makes the link anew when the number or
 * provider changes.
 */
export function updateFulfillment(
  shop: Shop,
  ledger: Ledger,
  fulfillment: Fulfillment,
  change: Input,
  caller: Caller,
): void {
  const given = optionalObject(change.trackingInfo, 'fulfillment.trackingInfo')
  const before = fulfillment.trackingInfo
  const trackingInfo = given ? { ...before, trackingLink: undefined, ...given } : before
  const others = ledger.fulfillments.filter((each) => each !== fulfillment)
  const changed = { ...fulfillment, ...change, trackingInfo }
  Object.assign(fulfillment, readDetails(changed, 'fulfillment', others))
  announce(shop, ledger, caller)
}

export function deleteFulfillment(
  shop: Shop,
  ledger: Ledger,
  fulfillment: Fulfillment,
  caller: Caller,
): void {
  ledger.fulfillments = ledger.fulfillments.filter((each) => each !== fulfillment)
  announce(shop, ledger, caller)
}

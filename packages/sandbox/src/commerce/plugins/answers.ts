import {
  type Input,
  optionalBoolean,
  optionalObject,
  optionalString,
  readStrings,
  requireEnum,
  requireObject,
  requireString,
  violation,
} from '../../kernel/body'
import { credentials } from '../../kernel/credentials'
import { readEach } from '../cart/input'
import type { Cart, Fee, Objection } from '../cart/model'
import type { DeliveryMethod } from '../pricing/delivery-method'
import { type Currency, sum } from '../pricing/money'

// Guess: a plugin's answer holds at most 100 entries.
const bounds = { max: 100 }

/** An empty list may be left out, but an answer that holds something else instead is a mistake. */
function readEntries<T>(body: Input, field: string, read: (entry: Input, path: string) => T): T[] {
  if (!(field in body) && Object.keys(body).some((key) => key !== 'currency')) {
    throw violation(field, 'is missing')
  }
  return readEach(body[field], field, bounds, read)
}

function readPrice(currency: Currency, holder: Input, path: string): bigint {
  return currency.parse(requireString(holder.price, `${path}.price`), `${path}.price`)
}

function checkLineId({ lines }: Cart, id: string, field: string): string {
  if (lines.some((line) => line.id === id)) return id
  throw violation(field, 'is not the id of a line of this cart')
}

export function readRates(currency: Currency, body: Input): DeliveryMethod[] {
  const codes = new Set<string>()
  return readEntries(body, 'shippingRates', (rate, path) => {
    const code = requireString(rate.code, `${path}.code`, { max: 100 })
    if (codes.has(code)) throw violation(`${path}.code`, 'is the code of an earlier rate')
    codes.add(code)
    const cost = requireObject(rate.cost, `${path}.cost`)
    requireEnum(cost.currency, `${path}.cost.currency`, [currency.code])
    const charges = readEach(
      cost.additionalCharges,
      `${path}.cost.additionalCharges`,
      bounds,
      (charge, at) => readPrice(currency, charge, at),
    )
    const logistics = optionalObject(rate.logistics, `${path}.logistics`)
    return {
      code,
      appId: credentials.appId,
      title: requireString(rate.title, `${path}.title`),
      deliveryTime: optionalString(logistics?.deliveryTime, `${path}.logistics.deliveryTime`),
      price: readPrice(currency, cost, `${path}.cost`) + sum(charges),
      pickup: Boolean(logistics?.pickupDetails),
    }
  })
}

export function readFees(currency: Currency, cart: Cart, body: Input): Fee[] {
  if (body.currency) requireEnum(body.currency, 'currency', [currency.code])
  return readEntries(body, 'additionalFees', (fee, path) => {
    const taxDetails = optionalObject(fee.taxDetails, `${path}.taxDetails`)
    const ids = `${path}.lineItemIds`
    return {
      code: optionalString(fee.code, `${path}.code`),
      appId: credentials.appId,
      name: requireString(fee.name, `${path}.name`),
      price: readPrice(currency, fee, path),
      taxed: optionalBoolean(taxDetails?.taxable, `${path}.taxDetails.taxable`) ?? false,
      lineItemIds: readStrings(fee.lineItemIds, ids).map((id) => checkLineId(cart, id, ids)),
    }
  })
}

export function readObjections(cart: Cart, body: Input): Objection[] {
  return readEntries(body, 'violations', (entry, path) => {
    const target = requireObject(entry.target, `${path}.target`)
    const line = optionalObject(target.lineItem, `${path}.target.lineItem`)
    if (Boolean(line) === Boolean(target.other)) {
      throw violation(`${path}.target`, 'must hold one of lineItem and other')
    }
    const idField = `${path}.target.lineItem.id`
    return {
      severity: requireEnum(entry.severity, `${path}.severity`, ['WARNING', 'ERROR']),
      description: requireString(entry.description, `${path}.description`),
      lineId: line && checkLineId(cart, requireString(line.id, idField), idField),
    }
  })
}

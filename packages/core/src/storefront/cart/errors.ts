import { HandcartError } from '../../errors/error'
import { isRefusal } from '../../errors/outage'
import { refusal } from './refusal'
import type { CartLine, CartStockProblem } from './types'

/**
 * Swallows a refusal by Wix. Rethrows outages and auth errors, which say nothing about the cart.
 */
export function unlessRefused(error: HandcartError): undefined {
  if (!isRefusal(error) || error.kind === 'auth' || error.status === 401) throw error
}

export function lineNotFound(): HandcartError {
  return refusal('LINE_NOT_FOUND', 'The cart has no such line')
}

export function outcomeUnknown(cause: HandcartError): HandcartError {
  const message = `The add may have arrived: ${cause.message}`
  return new HandcartError(cause.kind, message, { ...cause, code: 'OUTCOME_UNKNOWN', cause })
}

export function shortOfStock(stock: CartStockProblem, original?: HandcartError): HandcartError {
  const { name, available = 'fewer', preorder, arrived } = stock
  const limit = `Only ${available} of ${name || 'this item'} ${preorder ? 'on preorder' : 'in stock'}`
  const message = arrived ? `${limit}: ${arrived} added` : limit
  return refusal('INSUFFICIENT_INVENTORY', message, { stock }, original)
}

/** `original` is Cart V2's error. Cart V1 has none: it responds 200 and adds nothing. */
export function itemNotAdded(line: CartLine, original?: HandcartError): HandcartError {
  const needsVariant = !line.variantId && !line.catalogReference?.options?.options
  const problem = `${line.name || line.productId} was not added: it is unknown or sold out`
  const hint = needsVariant ? ', or it has options and needs the variantId from selectVariant' : ''
  return refusal(original?.code ?? 'ITEM_NOT_ADDED', problem + hint, { needsVariant }, original)
}

import { type ErrorDetails, HandcartError } from '../../http/error'
import type { CartLine, CartStockProblem } from './types'

/** A refusal that the store words itself. It keeps the facts of the platform's, if there was one. */
export function refusal(
  code: string,
  message: string,
  details?: ErrorDetails,
  original?: HandcartError,
): HandcartError {
  const all = details && { ...original?.details, ...details }
  return new HandcartError('application', message, { ...original, code, details: all })
}

export function lineNotFound(): HandcartError {
  return refusal('LINE_NOT_FOUND', 'The cart has no such line')
}

export function outcomeUnknown(cause: HandcartError): HandcartError {
  const message = `The add may have arrived: ${cause.message}`
  return new HandcartError(cause.kind, message, { ...cause, code: 'OUTCOME_UNKNOWN', cause })
}

export function stockProblem(line: CartLine, requested: number, arrived = 0): CartStockProblem {
  return {
    key: line.key,
    name: line.name,
    requested,
    available: line.availableQuantity,
    arrived: Math.max(arrived, 0),
    preorder: !!line.catalogReference?.options?.preOrderRequested,
    removed: line.availability === 'removed' || undefined,
  }
}

export function shortOfStock(stock: CartStockProblem, original?: HandcartError): HandcartError {
  const { name, available = 'fewer', preorder, arrived } = stock
  const limit = `Only ${available} of ${name || 'this item'} ${preorder ? 'on preorder' : 'in stock'}`
  const message = arrived ? `${limit}: ${arrived} added` : limit
  return refusal('INSUFFICIENT_INVENTORY', message, { stock }, original)
}

/** `original` is Cart V2's refusal. Cart V1 answers 200 and adds nothing. */
export function itemNotAdded(line: CartLine, original?: HandcartError): HandcartError {
  const needsVariant = !line.variantId && !line.catalogReference?.options?.options
  const problem = `${line.name || line.productId} was not added: it is unknown or sold out`
  const hint = needsVariant ? ', or it has options and needs the variantId from selectVariant' : ''
  return refusal(original?.code ?? 'ITEM_NOT_ADDED', problem + hint, { needsVariant }, original)
}

import { type ErrorDetails, HandcartError } from '../../errors/error'
import type { CartLine, CartStockProblem } from './types'

/** Makes an error with Handcart's own message, keeping the status and details of Wix's, if any. */
export function refusal(
  code: string,
  message: string,
  details?: ErrorDetails,
  original?: HandcartError,
): HandcartError {
  const all = details && { ...original?.details, ...details }
  return new HandcartError('application', message, { ...original, code, details: all })
}

export function stockProblem(line: CartLine, requested: number, arrived = 0): CartStockProblem {
  return {
    key: line.key,
    name: line.name,
    requested,
    available: line.availableQuantity,
    arrived: Math.max(arrived, 0),
    preorder: !!line.preorder,
    removed: line.availability === 'removed' || undefined,
  }
}

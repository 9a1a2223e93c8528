import type { LeftBehind } from '../../../ecom/move-cart'
import { type ErrorDetails, HandcartError } from '../../../errors/error'
import { isRefusal } from '../../../errors/outage'
import { type Edit, findLine } from '../edits/edits'
import type { CartLine, CartStockProblem } from '../types'
import type { Cart } from '../wire/cart'

/** Makes an error with Handcart's own message, keeping the status and details of Wix's, if any. */
export function cartError(
  code: string,
  message: string,
  details?: ErrorDetails,
  original?: HandcartError,
): HandcartError {
  const all = details && { ...original?.details, ...details }
  return new HandcartError('application', message, { ...original, code, details: all })
}

/**
 * Swallows a refusal by Wix. Rethrows outages and auth errors, which say nothing about the cart.
 */
export function unlessRefused(error: HandcartError): undefined {
  if (!isRefusal(error) || error.kind === 'auth' || error.status === 401) throw error
}

export function lineNotFound(): HandcartError {
  return cartError('LINE_NOT_FOUND', 'The cart has no such line')
}

export function outcomeUnknown(cause: HandcartError): HandcartError {
  const message = `The add may have arrived: ${cause.message}`
  return new HandcartError(cause.kind, message, { ...cause, code: 'OUTCOME_UNKNOWN', cause })
}

/** For an edit that is given up. It keeps the kind and status of the outage, if there was one. */
export function editNotSaved(
  edit: Edit,
  cart: Cart,
  reason: string,
  cause?: HandcartError,
): HandcartError {
  const given =
    'items' in edit
      ? edit.items.map(({ key, preview }) => preview?.name ?? findLine(cart, key)?.name)
      : ['target' in edit && edit.name]
  const names = given.filter(Boolean)
  const message = `Not saved: ${[edit.kind, ...names].join(' ')}. ${reason}`
  const facts = { ...cause, code: 'EDIT_NOT_SAVED', details: { names, edit: edit.kind }, cause }
  return new HandcartError(cause?.kind ?? 'application', message, facts)
}

export function notCarriedOver(left: LeftBehind): HandcartError {
  const { names, coupon, giftCard } = left
  const all = [...names, coupon && `coupon ${coupon}`, giftCard && `gift card ${giftCard}`]
  const message = `Not carried over to the account: ${all.filter(Boolean).join(', ') || 'the cart'}`
  return cartError('LINE_NOT_CARRIED_OVER', message, { ...left })
}

export function shortOfStock(stock: CartStockProblem, original?: HandcartError): HandcartError {
  const { name, available = 'fewer', preorder, arrived } = stock
  const limit = `Only ${available} of ${name || 'this item'} ${preorder ? 'on preorder' : 'in stock'}`
  const message = arrived ? `${limit}: ${arrived} added` : limit
  return cartError('INSUFFICIENT_INVENTORY', message, { stock }, original)
}

/** `original` is Wix's error. There is none when Wix responded 200 and added nothing. */
export function itemNotAdded(line: CartLine, original?: HandcartError): HandcartError {
  const needsVariant = !line.variantId && !line.catalogReference?.options?.options
  const problem = `${line.name || line.productId} was not added: it is unknown or sold out`
  const hint = needsVariant ? ', or it has options and needs the variantId from selectVariant' : ''
  return cartError(original?.code ?? 'ITEM_NOT_ADDED', problem + hint, { needsVariant }, original)
}

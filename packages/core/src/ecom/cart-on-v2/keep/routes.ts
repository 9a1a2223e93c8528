import type { ModuleContext } from '../../../http/module'
import type { CurrentCartMethods } from '../../current-cart'
import type {
  CreateCheckoutFromCurrentCartOptions,
  EstimateCurrentCartTotalsOptions,
  LineItemQuantityUpdate,
} from '../../types/cart'
import type { CreateCheckoutOptions } from '../../types/checkout'
import { cartOnV2 } from '../cart-calls'
import {
  type CheckoutCalls,
  type CheckoutChanges,
  checkoutOnV2,
  createCheckout,
  type PaymentOptions,
} from '../checkout-calls'
import { createCart } from '../create'
import type { CartChanges } from '../update'

/** Whatever a V1 request can hold. Each call reads its own fields. */
export type RequestBody = CartChanges &
  CreateCheckoutOptions &
  CheckoutChanges &
  CreateCheckoutFromCurrentCartOptions &
  EstimateCurrentCartTotalsOptions &
  PaymentOptions & { lineItemIds?: string[]; lineItems?: LineItemQuantityUpdate[] }

/** Resolves to the body of V1's answer. */
export type Handler = (context: ModuleContext, body: RequestBody) => Promise<unknown>

type Routes<Calls> = Partial<Record<string, (calls: Calls, body: RequestBody) => Promise<unknown>>>

const inCart = async (cart: Promise<unknown>): Promise<object> => ({ cart: await cart })
const inCheckout = async (checkout: Promise<unknown>): Promise<object> => ({
  checkout: await checkout,
})

const CART_ROUTES: Routes<CurrentCartMethods> = {
  'GET /{id}': (cart) => inCart(cart.getCurrentCart()),
  'GET /by-checkout-id/{id}': (cart) => inCart(cart.getCurrentCart()),
  'PATCH /{id}': (cart, body) => inCart(cart.updateCurrentCart(body)),
  'DELETE /{id}': (cart) => cart.deleteCurrentCart(),
  'POST /{id}/add-to-cart': (cart, body) => inCart(cart.addToCurrentCart(body)),
  'POST /{id}/remove-line-items': (cart, { lineItemIds = [] }) =>
    inCart(cart.removeLineItemsFromCurrentCart(lineItemIds)),
  'POST /{id}/update-line-items-quantity': (cart, { lineItems = [] }) =>
    inCart(cart.updateCurrentCartLineItemQuantity(lineItems)),
  'POST /{id}/remove-coupon': (cart) => inCart(cart.removeCouponFromCurrentCart()),
  'POST /{id}/estimate-totals': (cart, body) => cart.estimateCurrentCartTotals(body),
  'POST /{id}/create-checkout': (cart, body) => cart.createCheckoutFromCurrentCart(body),
}

const CHECKOUT_ROUTES: Routes<CheckoutCalls> = {
  'GET /{id}': (checkout) => inCheckout(checkout.getCheckout()),
  'GET /by-cart-id/{id}': (checkout) => inCheckout(checkout.getCheckout()),
  'GET /{id}/checkout-url': (checkout) => checkout.getCheckoutUrl(),
  'PATCH /{id}': (checkout, body) => inCheckout(checkout.updateCheckout(body)),
  'POST /{id}/add-to-checkout': (checkout, body) => inCheckout(checkout.addToCheckout(body)),
  'POST /{id}/remove-line-items': (checkout, { lineItemIds = [] }) =>
    inCheckout(checkout.removeLineItems(lineItemIds)),
  'POST /{id}/update-line-items-quantity': (checkout, { lineItems = [] }) =>
    inCheckout(checkout.updateLineItemsQuantity(lineItems)),
  'POST /{id}/remove-coupon': (checkout) => inCheckout(checkout.removeCoupon()),
  'POST /{id}/remove-gift-card': (checkout) => inCheckout(checkout.removeGiftCard()),
  'POST /{id}/create-order': (checkout, body) => checkout.createOrder(body),
  'POST /{id}/mark-as-completed': (checkout) => checkout.markCheckoutAsCompleted(),
}

/** `path` is what follows `/v1/carts` or `/v1/checkouts`. Gives nothing for a call that V2 lacks. */
export function findHandler(entity: string, method: string, path: string): Handler | undefined {
  if (!path && method === 'POST') {
    return entity === 'carts'
      ? (context, body) => inCart(createCart(context, body))
      : (context, body) => inCheckout(createCheckout(context, body))
  }
  const [, lookUp = '', id = '', action = ''] = /^(\/by-[\w-]+)?\/([\w-]+)(\/.+)?$/.exec(path) ?? []
  const route = `${method} ${lookUp}/{id}${action}`
  const onCart = id && entity === 'carts' && CART_ROUTES[route]
  if (onCart) return (context, body) => onCart(cartOnV2(context, id), body)
  const onCheckout = id && entity === 'checkouts' && CHECKOUT_ROUTES[route]
  if (onCheckout) return (context, body) => onCheckout(checkoutOnV2(context, id), body)
}

import type { Caller } from '../../kernel/context'
import { localeFor } from '../../kernel/locale'
import { refreshed } from '../cart/lines'
import type { Cart } from '../cart/model'
import { assertNotOrdered } from '../cart/storage'
import { refusal } from '../refusals'
import { type Shop, visibleTo } from '../shop'

export const CHECKOUT_PATH = '/sandbox/checkout'

/** Where the hosted checkout sends the shopper. The redirect session has checked these URLs. */
export interface CheckoutCallbacks {
  postFlowUrl?: string
  thankYouPageUrl?: string
  cartPageUrl?: string
}

export interface CheckoutRequest {
  /** The id of a V1 checkout or of a cart. */
  checkoutId: string
  caller: Caller
  callbacks?: CheckoutCallbacks
  /** Of the request that made the session. */
  language: string
}

/** One visit to the hosted checkout. */
export interface CheckoutVisit {
  url: string
  callbacks: CheckoutCallbacks
  /** At present prices and stock, unless it has been ordered. */
  purchase: Cart
}

export interface CheckoutSessions {
  /** Returns the hosted page's URL, which is all that a browser needs to open it. */
  start(request: CheckoutRequest): string
  /**
   * `undefined` for an unknown session, and for one whose cart has been deleted.
   * The page's `lang` parameter comes before the session's language.
   */
  open(sessionId: string, language?: string): CheckoutVisit | undefined
}

export function createCheckoutSessions(shop: Shop): CheckoutSessions {
  const sessions = new Map<string, CheckoutRequest>()
  const findPurchase = (id: string): Cart | undefined =>
    shop.checkouts.get(id) ?? shop.carts.get(id)
  const urlOf = (sessionId: string): string =>
    `${shop.context.origin()}${CHECKOUT_PATH}/${sessionId}`

  return {
    start(request) {
      const purchase = visibleTo(request.caller, findPurchase(request.checkoutId))
      if (!purchase) throw refusal('CHECKOUT_NOT_FOUND', 'No checkout or cart has this id.')
      assertNotOrdered(purchase)
      const sessionId = crypto.randomUUID()
      sessions.set(sessionId, request)
      return urlOf(sessionId)
    },
    open(sessionId, language) {
      const session = sessions.get(sessionId)
      const purchase = session && findPurchase(session.checkoutId)
      if (!purchase) return undefined
      const wanted = { language: language ?? session.language, currency: purchase.locale.currency }
      const locale = localeFor(shop.currency.code, wanted)
      return {
        url: urlOf(sessionId),
        callbacks: session.callbacks ?? {},
        purchase: purchase.orderId ? purchase : { ...refreshed(shop, purchase), locale },
      }
    },
  }
}

/** Where the shopper goes once the order exists. The hosted page itself is the confirmation. */
export function urlAfterOrder({ url, callbacks }: CheckoutVisit, orderId: string): string {
  if (!callbacks.thankYouPageUrl) return url
  const thankYou = new URL(callbacks.thankYouPageUrl)
  thankYou.searchParams.set('orderId', orderId)
  return thankYou.href
}

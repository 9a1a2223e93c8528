import { Hono } from 'hono'
import type { CatalogStore } from '../catalog/store-types'
import type { Context } from '../kernel/context'
import { mergeCarts } from './cart/merge'
import { checkoutRoutes } from './checkout/routes'
import { type CheckoutRequest, createCheckoutSessions } from './checkout/sessions'
import { createControls, type ShopControls } from './controls'
import { ordersPageRoutes } from './orders/orders-page'
import { orderRoutes } from './orders/routes'
import { createShop } from './shop'
import { v1Routes } from './v1/routes'
import { totalsCalculatorRoutes } from './v1/totals-calculator'
import { v2Routes } from './v2/routes'

export type { CartSnapshot, CheckoutDetails, CompletedCheckout, ShopControls } from './controls'
export type { Order, OrderPrice } from './orders/model'
export type { PluginCall } from './plugins/registry'

export interface Commerce {
  routes: Hono
  controls: ShopControls
  /** The URL of a hosted checkout page. Throws if the caller has no such cart or checkout. */
  startCheckout(request: CheckoutRequest): string
  mergeCarts(visitorId: string, memberId: string): void
}

export function createCommerce(context: Context, catalog: CatalogStore): Commerce {
  const shop = createShop(context, catalog)
  const sessions = createCheckoutSessions(shop)
  return {
    routes: new Hono()
      .route('/', v1Routes(shop, sessions))
      .route('/', totalsCalculatorRoutes(shop))
      .route('/', v2Routes(shop, sessions))
      .route('/', checkoutRoutes(shop, sessions))
      .route('/', orderRoutes(shop))
      .route('/', ordersPageRoutes(shop)),
    controls: createControls(shop, sessions),
    startCheckout: sessions.start,
    mergeCarts: (visitorId, memberId) => mergeCarts(shop, visitorId, memberId),
  }
}

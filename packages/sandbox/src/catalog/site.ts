import { Hono } from 'hono'
import type { Context } from '../kernel/context'

/** What the site says of itself: its catalog version and its currency. */
export function siteRoutes(context: Context): Hono {
  const { settings } = context
  return new Hono()
    .get('/stores/v3/provision/version', (c) => {
      if (settings.visitorsReadCatalogVersion) context.authenticate(c)
      else context.requireMerchant(c)
      return c.json({ catalogVersion: `${settings.catalog.toUpperCase()}_CATALOG` })
    })
    .get('/site-properties/v4/properties', (c) => {
      context.requireMerchant(c)
      return c.json({ properties: { paymentCurrency: settings.currency } })
    })
}

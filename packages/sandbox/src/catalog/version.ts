import { Hono } from 'hono'
import type { Context } from '../kernel/context'

export function versionRoute(context: Context): Hono {
  return new Hono().get('/stores/v3/provision/version', (c) => {
    if (context.settings.visitorsReadCatalogVersion) context.authenticate(c)
    else context.requireMerchant(c)
    return c.json({ catalogVersion: `${context.settings.catalog.toUpperCase()}_CATALOG` })
  })
}

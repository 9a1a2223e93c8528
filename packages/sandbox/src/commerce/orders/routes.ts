import { Hono } from 'hono'
import { readInput } from '../../kernel/body'
import { type Caller, isMerchant } from '../../kernel/context'
import { forbidden } from '../../kernel/errors'
import { refusal } from '../refusals'
import type { Shop } from '../shop'
import { cancelOrder, updateOrder } from './changes'
import { downloadRoutes } from './downloads'
import { fulfillmentRoutes } from './fulfillment-routes'
import { findLedger } from './ledger'
import type { Order } from './model'
import { paymentRoutes } from './payment-routes'
import { searchOrders } from './search'

export function orderRoutes(shop: Shop): Hono {
  const { context, orders } = shop
  const routes = new Hono()

  /** Guess: a member reads their own orders, and so does a guest unless `guestsReadOrders` is off. */
  function ordersOf(caller: Caller): Order[] {
    const all = [...orders.values()]
    if (isMerchant(caller)) return all
    if (caller.kind === 'visitor' && !context.settings.guestsReadOrders) {
      throw forbidden('A visitor may not read orders.')
    }
    return all.filter(({ buyerInfo }) => (buyerInfo.memberId ?? buyerInfo.visitorId) === caller.id)
  }

  routes.post('/ecom/v1/orders/search', async (c) => {
    const readable = ordersOf(context.authenticate(c))
    const { search } = await readInput(c)
    return c.json(searchOrders(readable, search))
  })

  routes.get('/ecom/v1/orders/:id', (c) => {
    const order = ordersOf(context.authenticate(c)).find(({ id }) => id === c.req.param('id'))
    if (!order) throw refusal('NOT_FOUND', 'There is no order with this id.')
    return c.json({ order })
  })

  for (const [method, path, change] of [
    ['PATCH', '/ecom/v1/orders/:id', updateOrder],
    ['POST', '/ecom/v1/orders/:id/cancel', cancelOrder],
  ] as const) {
    routes.on(method, path, async (c) => {
      const caller = context.requireMerchant(c)
      const input = await readInput(c)
      const ledger = findLedger(shop, c.req.param('id'))
      change(shop, ledger, input, caller)
      return c.json({ order: ledger.order })
    })
  }

  return routes
    .route('/', fulfillmentRoutes(shop))
    .route('/', paymentRoutes(shop))
    .route('/', downloadRoutes(shop))
}

import { Hono } from 'hono'
import { readInput, requireObject, requireString } from '../../kernel/body'
import { PlatformError } from '../../kernel/errors'
import { readEach } from '../cart/input'
import type { Shop } from '../shop'
import {
  addFulfillments,
  deleteFulfillment,
  findFulfillment,
  fulfillmentsView,
  updateFulfillment,
} from './fulfillments'
import { findLedger, findLedgers, MAX_ORDERS } from './ledger'

export function fulfillmentRoutes(shop: Shop): Hono {
  const { requireMerchant } = shop.context
  const routes = new Hono().basePath('/ecom/v1/fulfillments')

  routes.get('/orders/:orderId', (c) => {
    requireMerchant(c)
    const ledger = findLedger(shop, c.req.param('orderId'))
    return c.json({ orderWithFulfillments: fulfillmentsView(ledger) })
  })

  routes.post('/list-by-ids', async (c) => {
    requireMerchant(c)
    const ledgers = findLedgers(shop, (await readInput(c)).orderIds)
    return c.json({ ordersWithFulfillments: ledgers.map(fulfillmentsView) })
  })

  routes.post('/orders/:orderId/create-fulfillment', async (c) => {
    const caller = requireMerchant(c)
    const source = requireObject((await readInput(c)).fulfillment, 'fulfillment')
    const ledger = findLedger(shop, c.req.param('orderId'))
    addFulfillments(shop, ledger, [[source, 'fulfillment']], caller)
    const fulfillmentId = ledger.fulfillments.at(-1)?.id
    return c.json({ fulfillmentId, orderWithFulfillments: fulfillmentsView(ledger) })
  })

  routes.post('/orders/bulk/create-fulfillments', async (c) => {
    const caller = requireMerchant(c)
    const { ordersWithFulfillments } = await readInput(c)
    const bounds = { min: 1, max: MAX_ORDERS }
    const entries = readEach(
      ordersWithFulfillments,
      'ordersWithFulfillments',
      bounds,
      (entry, path) => ({
        id: requireString(entry.orderId, `${path}.orderId`),
        sources: readEach(
          entry.fulfillments,
          `${path}.fulfillments`,
          { min: 1, max: 300 },
          (...source) => source,
        ),
      }),
    )
    // Guess: each order succeeds or fails as a whole.
    const results = entries.map(({ id, sources }, originalIndex) => {
      try {
        const ledger = findLedger(shop, id)
        addFulfillments(shop, ledger, sources, caller)
        const itemMetadata = { id, originalIndex, success: true }
        return { itemMetadata, ordersWithFulfillments: fulfillmentsView(ledger) }
      } catch (thrown) {
        if (!(thrown instanceof PlatformError)) throw thrown
        const error = { code: thrown.code ?? 'INVALID_ARGUMENT', description: thrown.message }
        return { itemMetadata: { id, originalIndex, success: false, error } }
      }
    })
    const totalSuccesses = results.filter(({ itemMetadata }) => itemMetadata.success).length
    const totalFailures = results.length - totalSuccesses
    return c.json({
      results,
      bulkActionMetadata: { totalSuccesses, totalFailures, undetailedFailures: 0 },
    })
  })

  routes.on(['PATCH', 'DELETE'], '/:id/orders/:orderId', async (c) => {
    const caller = requireMerchant(c)
    const input = await readInput(c)
    const ledger = findLedger(shop, c.req.param('orderId'))
    const fulfillment = findFulfillment(ledger, c.req.param('id'))
    if (c.req.method === 'DELETE') deleteFulfillment(shop, ledger, fulfillment, caller)
    else {
      const change = requireObject(input.fulfillment, 'fulfillment')
      updateFulfillment(shop, ledger, fulfillment, change, caller)
    }
    return c.json({ orderWithFulfillments: fulfillmentsView(ledger) })
  })

  return routes
}

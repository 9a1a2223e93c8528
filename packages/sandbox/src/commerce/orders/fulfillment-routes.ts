import { type Context, Hono } from 'hono'
import { readInput, requireObject, requireString } from '../../kernel/body'
import { isMerchant } from '../../kernel/context'
import { forbidden, PlatformError } from '../../kernel/errors'
import { readEach } from '../cart/input'
import { refusal } from '../refusals'
import type { Shop } from '../shop'
import {
  addFulfillments,
  deleteFulfillment,
  findFulfillment,
  fulfillmentsView,
  updateFulfillment,
} from './fulfillments'
import { findLedger, findLedgers, MAX_ORDERS } from './ledger'
import type { Ledger } from './model'

export function fulfillmentRoutes(shop: Shop): Hono {
  const { requireMerchant } = shop.context
  const routes = new Hono().basePath('/ecom/v1/fulfillments')

  /**
   * Members may read fulfillments. Guess: a member who reads the fulfillments of another's order is
   * answered as if it did not exist.
   */
  function readableBy(c: Context): (ledger: Ledger) => boolean {
    const caller = shop.context.authenticate(c)
    if (caller.kind === 'visitor') throw forbidden('A visitor may not read fulfillments.')
    return ({ order }) => isMerchant(caller) || order.buyerInfo.memberId === caller.id
  }

  routes.get('/orders/:orderId', (c) => {
    const isReadable = readableBy(c)
    const ledger = findLedger(shop, c.req.param('orderId'))
    if (!isReadable(ledger)) throw refusal('NOT_FOUND', 'There is no order with this id.')
    return c.json({ orderWithFulfillments: fulfillmentsView(ledger) })
  })

  routes.post('/list-by-ids', async (c) => {
    const isReadable = readableBy(c)
    const ledgers = findLedgers(shop, (await readInput(c)).orderIds).filter(isReadable)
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
    // Guess: in a bulk fulfillment, each order succeeds or fails as a whole.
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

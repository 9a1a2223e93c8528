import { Hono } from 'hono'
import type { Shop } from '../shop'
import type { Order } from './model'

const PATH = '/sandbox/downloads'
const LIFETIME_MS = 30 * 86_400_000

/** Guess: a digital item gets its link once the order is paid, and the link lasts 30 days. */
export function linkDownloads({ context }: Shop, { id, lineItems }: Order): void {
  for (const { id: lineId, digitalFile } of lineItems) {
    if (!digitalFile || digitalFile.link) continue
    digitalFile.link = `${context.origin()}${PATH}/${id}/${lineId}`
    digitalFile.expirationDate = new Date(context.clock.now() + LIFETIME_MS).toISOString()
  }
}

export function downloadRoutes({ context, orders }: Shop): Hono {
  return new Hono().get(`${PATH}/:orderId/:lineId`, (c) => {
    const { orderId, lineId } = c.req.param()
    const line = orders.get(orderId)?.lineItems.find(({ id }) => id === lineId)
    const expires = Date.parse(line?.digitalFile?.expirationDate ?? '')
    if (!line || !(expires > context.clock.now()))
      return c.text('This link is wrong or has expired.', 404)
    return c.text(`The sandbox's stand-in for the file of ${line.productName.original}.\n`, 200, {
      'Content-Disposition': 'attachment; filename="download.txt"',
    })
  })
}

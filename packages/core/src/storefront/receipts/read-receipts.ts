import type { AnyClient } from '../../client/types'
import { orderFulfillments } from '../../ecom/order-fulfillments'
import { orders } from '../../ecom/orders'
import type { Order } from '../../ecom/types/order'
import type { HandcartError } from '../../errors/error'
import { isRefusal } from '../../errors/outage'
import { cleanText, refuseUnknown, wholeNumber } from '../../values/arguments'
import { toReceipt } from './to-receipt'
import type { Receipt } from './types'

export interface ListReceiptsOptions {
  /** From 1 to 100. Defaults to 20. */
  limit?: number
  /** The `nextCursor` of the page before. */
  cursor?: string | null
}

export interface ReceiptPage {
  items: Receipt[]
  /** Missing on the last page. */
  nextCursor?: string
}

/** Without this filter, Wix leaves out the orders whose payment is pending or was declined. */
const PLACED = { status: { $in: ['APPROVED', 'CANCELED', 'PENDING', 'REJECTED'] } }

/** Only Wix can say that something is missing or hidden. A 400 is its answer to a malformed id. */
function nothingIfRefused(error: HandcartError): undefined {
  if (!isRefusal(error) || ![400, 403, 404].includes(error.status ?? 0)) throw error
  return undefined
}

async function withShipments(client: AnyClient, found: Order[]): Promise<Receipt[]> {
  const ids = found
    .filter((order) => order.fulfillmentStatus !== 'NOT_FULFILLED')
    .map(({ id }) => id)
  // A guest who may read an order may not read its fulfillments.
  const answer = ids.length
    ? await client
        .use(orderFulfillments)
        .listFulfillmentsForMultipleOrders(ids)
        .catch(nothingIfRefused)
    : undefined
  return found.map((order) => {
    const own = answer?.ordersWithFulfillments?.find(({ orderId }) => orderId === order.id)
    return toReceipt(order, own?.fulfillments)
  })
}

/**
 * One order with its shipments. Resolves to `null` without an id, and when Wix says that there is
 * no such order or that this shopper may not read it. An outage rejects.
 */
export async function getReceipt(
  client: AnyClient,
  orderId: string | null | undefined,
): Promise<Receipt | null> {
  // The id comes from a URL, where anything can be typed.
  if (/^[\s.]*$/.test(orderId ?? '')) return null
  const order = await client
    .use(orders)
    .getOrder(cleanText(orderId, 'orderId'))
    .catch(nothingIfRefused)
  return (order && (await withShipments(client, [order]))[0]) ?? null
}

/** A page of the signed-in member's orders with their shipments, newest first. */
export async function listReceipts(
  client: AnyClient,
  options: ListReceiptsOptions = {},
): Promise<ReceiptPage> {
  refuseUnknown(options, { limit: true, cursor: true })
  const { cursor } = options
  const limit = wholeNumber(options.limit ?? 20, 'limit', 1, 100)
  const { orders: found = [], metadata } = await client.use(orders).searchOrders(
    cursor
      ? { cursorPaging: { limit, cursor } }
      : {
          filter: PLACED,
          sort: [{ fieldName: 'createdDate', order: 'DESC' }],
          cursorPaging: { limit },
        },
  )
  const nextCursor = metadata?.hasNext !== false && metadata?.cursors?.next
  return { items: await withShipments(client, found), ...(nextCursor && { nextCursor }) }
}

import type { Order, OrderLineItem } from '../../ecom/types/order'
import type { Fulfillment } from '../../ecom/types/order-fulfillments'
import { usageError } from '../../errors/error'
import type { CartLine } from '../cart/types'
import { moneyIn, times, toLines } from '../cart/wire/to-lines'
import { type Sum, sumIn } from './amounts'
import { isGoods, statusOf } from './status'
import { totalsOf } from './totals'
import type { Receipt, ReceiptLine, ReceiptShipment } from './types'

/** Merchants and apps type these links, and shops put them in an `href`. */
function webLink(url?: string): string | undefined {
  return url && /^https?:\/\//i.test(url.trim()) ? url.trim() : undefined
}

/** Read as the cart reads a line, so that both describe it in the same words. */
function asCartLine(line: OrderLineItem): CartLine {
  const { id, productName: name, catalogReference, descriptionLines, image } = line
  const { subscriptionOptionTitle: original, subscriptionSettings } = line.subscriptionInfo ?? {}
  const subscriptionInfo = { title: { original }, subscriptionSettings }
  const attributes = { descriptionLines, image, subscriptionInfo }
  return toLines(
    '',
    [{ id, name, source: { catalogReference }, attributes }],
    moneyIn(),
  )[0] as CartLine
}

function toReceiptLine(line: OrderLineItem, sum: Sum): ReceiptLine {
  const { id, productId, variantId, catalogReference, name, options, image, plan } =
    asCartLine(line)
  const { quantity, digitalFile } = line
  const unitPrice = sum([line.priceBeforeDiscounts ?? line.price])
  const total = sum([times(unitPrice, quantity)])
  const discount = sum([line.totalDiscount])
  const url = webLink(digitalFile?.link)
  return {
    id,
    productId,
    variantId,
    catalogReference,
    name,
    options,
    image,
    plan,
    quantity,
    unitPrice,
    total,
    discount,
    net: line.totalPriceBeforeTax ? sum([line.totalPriceBeforeTax]) : sum([total], [discount]),
    refundedQuantity: line.refundQuantity ?? 0,
    download: url ? { url, expires: digitalFile?.expirationDate } : undefined,
  }
}

function toShipment(fulfillment: Fulfillment, goods: ReceiptLine[]): ReceiptShipment {
  const { id, createdDate, trackingInfo, lineItems = [] } = fulfillment
  return {
    id,
    date: createdDate,
    carrier: trackingInfo?.shippingProvider,
    trackingNumber: trackingInfo?.trackingNumber,
    trackingUrl: webLink(trackingInfo?.trackingLink),
    lines: lineItems.flatMap((sent) => {
      const line = goods.find((each) => each.id === sent.id)
      return line ? { id: line.id, name: line.name, quantity: sent.quantity ?? line.quantity } : []
    }),
  }
}

function deliveryOf({ shippingInfo }: Order): Receipt['delivery'] {
  if (!shippingInfo) return undefined
  const { pickupDetails, shippingDestination } = shippingInfo.logistics ?? {}
  const place = pickupDetails ? { address: pickupDetails.address } : shippingDestination
  return { ...place, name: shippingInfo.title, pickup: !!pickupDetails }
}

/** Makes a receipt from an order that you hold already, such as a webhook's. It sends nothing. */
export function toReceipt(order: Order, fulfillments: readonly Fulfillment[] = []): Receipt {
  if (!order?.id || !Array.isArray(fulfillments)) {
    throw usageError('toReceipt takes an order, and the list of its fulfillments')
  }
  const sum = sumIn(order.currency)
  const { lineItems = [] } = order
  const lines = lineItems.map((line) => toReceiptLine(line, sum))
  const goods = lines.filter((_, index) => isGoods(lineItems[index] as OrderLineItem))
  const shipments = fulfillments
    .map((fulfillment) => toShipment(fulfillment, goods))
    .filter(
      ({ lines, trackingNumber, trackingUrl }) => lines.length || trackingNumber || trackingUrl,
    )
  const status = statusOf(order, fulfillments.length ? shipments : undefined)
  const code = order.appliedDiscounts?.find(({ coupon }) => coupon)?.coupon?.code
  const receipt: Receipt = {
    id: order.id,
    number: order.number ?? '',
    date: order.purchasedDate ?? order.createdDate ?? '',
    status,
    email: order.buyerInfo?.email,
    coupon: code ? { code } : undefined,
    delivery: deliveryOf(order),
    lines,
    shipments,
    totals: totalsOf(order, lines, status, sum),
    raw: order,
  }
  // Drops the fields without a value, which some servers refuse to serialise.
  return JSON.parse(JSON.stringify(receipt))
}

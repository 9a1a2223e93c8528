import { type Input, optionalObject, requireInteger, requireString } from '../../kernel/body'
import { PlatformError } from '../../kernel/errors'
import { readEach } from '../cart/input'
import { fractionOf, sum } from '../pricing/money'
import type { Shop } from '../shop'
import type { Wire } from '../wire'
import { findLine, minorOf, priceOf, readPrice } from './ledger'
import type { Ledger, OrderLine, OrderPrice } from './model'
import { chargesOf, SHIPPING } from './refundability'
import { orderRefusal } from './refusals'

/** What a refund is for, checked against what is left. Charges are in minor units. */
export interface RefundItems {
  lines: Map<OrderLine, number>
  charges: Map<string, bigint>
}

/** Adds up a list of `{ lineItemId, quantity }` by line. `counter` holds how many went before. */
export function readLineQuantities(
  ledger: Ledger,
  list: unknown,
  field: string,
  counter: 'refundQuantity' | 'restockQuantity',
): Map<OrderLine, number> {
  const entries = readEach(list, field, { max: 300 }, (entry, path) => ({
    line: findLine(ledger, requireString(entry.lineItemId, `${path}.lineItemId`)),
    quantity: requireInteger(entry.quantity, `${path}.quantity`, { min: 1 }),
  }))
  const quantities = new Map<OrderLine, number>()
  for (const { line, quantity } of entries) {
    const wanted = quantity + (quantities.get(line) ?? 0)
    const left = line.quantity - (line[counter] ?? 0)
    if (wanted > left) {
      const action = counter === 'refundQuantity' ? 'REFUND' : 'RESTOCK'
      const problem = `${line.productName.original} has ${left} left to ${action.toLowerCase()}.`
      throw orderRefusal(`INVALID_LINE_ITEM_${action}_QUANTITY`, problem)
    }
    quantities.set(line, wanted)
  }
  return quantities
}

export function readRefundItems(shop: Shop, ledger: Ledger, value: unknown): RefundItems {
  const source = optionalObject(value, 'refundItems') ?? {}
  const available = chargesOf(shop, ledger)
  const charges = new Map<string, bigint>()

  /** Guess: a refund of shipping or a fee without an amount takes all that is left of it. */
  function addCharge(key: string, entry: Input, path: string): void {
    const kind = key === SHIPPING ? 'SHIPPING' : 'ADDITIONAL_FEE'
    const left = available.get(key)?.left
    if (left === undefined) throw orderRefusal(`${kind}_NOT_FOUND`, `The order has no ${path}.`)
    const wanted =
      (readPrice(shop, entry.amount, `${path}.amount`) ?? left) + (charges.get(key) ?? 0n)
    if (wanted > left) {
      const problem = `${path} has ${shop.currency.format(left)} left to refund.`
      throw orderRefusal(`INVALID_${kind}_REFUND_AMOUNT`, problem)
    }
    charges.set(key, wanted)
  }

  const shipping = optionalObject(source.shipping, 'refundItems.shipping')
  if (shipping) addCharge(SHIPPING, shipping, 'refundItems.shipping')
  readEach(source.additionalFees, 'refundItems.additionalFees', { max: 100 }, (entry, path) =>
    addCharge(requireString(entry.additionalFeeId, `${path}.additionalFeeId`), entry, path),
  )
  const lines = readLineQuantities(
    ledger,
    source.lineItems,
    'refundItems.lineItems',
    'refundQuantity',
  )
  return { lines, charges }
}

/** The items as the wire lists them, each with what it comes to. */
export function priceRefundItems(shop: Shop, { lines, charges }: RefundItems): PricedItems {
  const priced = [...charges].map(([key, total]) => ({
    key,
    item: { additionalFeeId: key === SHIPPING ? undefined : key, amount: priceOf(shop, total) },
    amounts: { total, tax: 0n, discount: 0n },
  }))
  return {
    lines: [...lines].map(([line, quantity]) => {
      const before = line.refundQuantity ?? 0
      // Rounded over all the line's refunds so far, so that they add up to its price exactly.
      const share = (price?: OrderPrice): bigint => {
        const upTo = (count: number): bigint =>
          fractionOf(minorOf(shop, price), BigInt(count), BigInt(line.quantity))
        return upTo(before + quantity) - upTo(before)
      }
      const total = share(line.totalPriceAfterTax)
      const amounts = {
        total,
        tax: share(line.taxDetails?.totalTax),
        discount: share(line.totalDiscount),
      }
      return { item: { lineItemId: line.id, quantity }, amounts }
    }),
    fees: priced.filter(({ key }) => key !== SHIPPING),
    shipping: priced.find(({ key }) => key === SHIPPING),
  }
}

interface PricedItem {
  item: Wire
  amounts: Record<'total' | 'tax' | 'discount', bigint>
}

interface PricedItems {
  lines: PricedItem[]
  fees: PricedItem[]
  shipping?: PricedItem
}

function summaryOf(shop: Shop, items: PricedItem[]): Record<string, OrderPrice> {
  const all = (name: keyof PricedItem['amounts']): bigint =>
    sum(items.map(({ amounts }) => amounts[name]))
  return {
    subtotal: priceOf(shop, all('total') - all('tax') + all('discount')),
    discount: priceOf(shop, all('discount')),
    tax: priceOf(shop, all('tax')),
    total: priceOf(shop, all('total')),
  }
}

export function calculateRefund(shop: Shop, ledger: Ledger, refundItems: unknown): Wire {
  let items: RefundItems
  try {
    items = readRefundItems(shop, ledger, refundItems)
  } catch (error) {
    if (!(error instanceof PlatformError && error.code)) throw error
    // Guess: calculating a refund reports the first item that cannot be refunded, with the code
    // that the refund would get.
    const applicationError = { code: error.code, description: error.message }
    return { notAvailable: { errors: [{ error: { applicationError } }] } }
  }
  const { lines, fees, shipping } = priceRefundItems(shop, items)
  const view = (name: string, each: PricedItem): Wire => ({
    [name]: each.item,
    summary: summaryOf(shop, [each]),
  })
  return {
    available: true,
    summary: {
      ...summaryOf(shop, [...lines, ...fees, ...(shipping ? [shipping] : [])]),
      lineItemsSubtotal: summaryOf(shop, lines).subtotal,
      additionalFeesTotal: summaryOf(shop, fees).total,
    },
    calculatedRefundItems: {
      lineItems: lines.map((each) => view('item', each)),
      additionalFees: fees.map((each) => view('additionalFee', each)),
      shipping: shipping && view('shipping', shipping),
    },
  }
}

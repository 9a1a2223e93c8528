import { Hono } from 'hono'
import {
  type Input,
  optionalNumber,
  optionalObject,
  optionalString,
  readInput,
  requireString,
} from '../../kernel/body'
import { readLocale } from '../../kernel/locale'
import { readEach, readQuantity } from '../cart/input'
import { type Cart, type Line, MAX_LINES } from '../cart/model'
import { newCart } from '../cart/storage'
import { askingCarrier, withQuote } from '../plugins/quote'
import { findCoupon } from '../pricing/offers'
import type { Shop } from '../shop'
import { withDestination } from './edits'
import { estimateV1 } from './totals-view'

/** The caller states each line's price and weight, so the catalog is not asked. */
function readLine(shop: Shop, entry: Input, path: string): Line {
  const field = `${path}.physicalProperties`
  const physical = optionalObject(entry.physicalProperties, field)
  const price = shop.currency.parse(requireString(entry.price, `${path}.price`), `${path}.price`)
  return {
    id: requireString(entry.id, `${path}.id`),
    reference: optionalObject(
      entry.catalogReference,
      `${path}.catalogReference`,
    ) as Line['reference'],
    requested: readQuantity(entry.quantity, `${path}.quantity`),
    available: Number.POSITIVE_INFINITY,
    item: {
      name: optionalString(entry.productName, `${path}.productName`) ?? '',
      price,
      fullPrice: price,
      physical: physical?.shippable === true,
      weight: optionalNumber(physical?.weight, `${field}.weight`),
      sku: optionalString(physical?.sku, `${field}.sku`),
    },
  }
}

/**
 * Calculate Totals, which prices lines that are in no cart and outlives Cart V1. Guess: shoppers
 * may call Calculate Totals, which passes over a coupon that does not exist.
 */
export function totalsCalculatorRoutes(shop: Shop): Hono {
  return new Hono().post('/ecom/v1/calculate-totals', async (c) => {
    const caller = shop.context.authenticate(c)
    const input = await readInput(c)
    const bounds = { max: MAX_LINES }
    const cart: Cart = {
      ...newCart(shop, caller),
      locale: readLocale(c, shop.currency.code),
      lines: readEach(input.lineItems, 'lineItems', bounds, (...line) => readLine(shop, ...line)),
      coupon: findCoupon(optionalString(input.couponCode, 'couponCode') ?? ''),
    }
    const addressed = await askingCarrier(
      shop,
      () => cart,
      (draft) => withDestination(shop, draft, input),
    )
    const quoted = await withQuote(shop, addressed, { validate: false })
    const { violations: _, ...totals } = estimateV1(shop, quoted, {})
    return c.json({ ...totals, conversionCurrency: cart.locale.currency })
  })
}

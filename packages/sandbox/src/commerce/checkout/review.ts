import { sha256Base64url } from '../../kernel/digest'
import { PlatformError } from '../../kernel/errors'
import { type Cart, type Quote, shortLines } from '../cart/model'
import type { PaymentMethod } from '../orders/model'
import { placeOrder, shortage } from '../orders/place-order'
import { quoteFor } from '../plugins/quote'
import { displayFor } from '../pricing/display'
import { calculateTotals } from '../pricing/totals'
import type { Shop } from '../shop'
import { type CheckoutForm, checkForm, submittedForm, withForm } from './form'

type Fields = Record<string, unknown>

/** A purchase as the hosted checkout would order it. */
export interface Review {
  purchase: Cart
  form: CheckoutForm
  /** Comes back with the form, to tell whether the shopper saw what they are ordering. */
  fingerprint: string
  /** Why it cannot be ordered: 400 for a field of the form, 409 for anything else. */
  obstacle?: { status: 400 | 409; message: string }
}

export function quoteForm(shop: Shop, cart: Cart, fields: Fields): Promise<Quote> {
  return quoteFor(shop, withForm(cart, submittedForm(shop, cart, fields)), { validate: 'CHECKOUT' })
}

function obstacleTo(shop: Shop, purchase: Cart, form: CheckoutForm): Review['obstacle'] {
  const objections = purchase.quote?.objections.filter(({ severity }) => severity === 'ERROR') ?? []
  const reasons = [
    ...(purchase.lines.length === 0 ? ['The cart is empty.'] : []),
    ...shortLines(purchase).map(shortage),
    ...objections.map(({ description }) => description),
  ]
  if (reasons.length > 0) return { status: 409, message: reasons.join(' ') }
  try {
    checkForm(shop, purchase, form)
    return undefined
  } catch (error) {
    if (error instanceof PlatformError) return { status: 400, message: error.message }
    throw error
  }
}

/** Prices a cart with the submitted fields. If they hold a fingerprint, it must still be true. */
export function reviewPurchase(shop: Shop, cart: Cart, fields: Fields, quote: Quote): Review {
  const form = submittedForm(shop, cart, fields)
  const purchase = { ...withForm(cart, form), quote }
  const { total, giftCard, method } = calculateTotals(shop, purchase)
  const due = displayFor(shop, purchase).format(total - giftCard)
  const lines = purchase.lines.map(({ id, requested, item }) => `${id} ${requested} ${item.price}`)
  const fingerprint = sha256Base64url([...lines, purchase.coupon?.code, total, giftCard].join())

  let obstacle = obstacleTo(shop, purchase, form)
  if (fields.fingerprint && fields.fingerprint !== fingerprint && fields.intent !== 'review') {
    const message = `The order has changed, and its total is now ${due}. Check it and place it again.`
    obstacle ??= { status: 409, message }
  }
  return { purchase: { ...purchase, deliveryCode: method?.code }, form, fingerprint, obstacle }
}

/** Gives the id of the order, or throws the review's obstacle. */
export function orderReviewed(shop: Shop, { purchase, form, obstacle }: Review): string {
  if (obstacle) throw new Error(obstacle.message)
  return placeOrder(shop, purchase, form.payment as PaymentMethod).id
}

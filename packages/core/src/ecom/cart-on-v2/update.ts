import { isHandcartError } from '../../errors/error'
import type { CurrentCartV2Methods as Calls } from '../current-cart-v2'
import { lineKey, referenceKey } from '../reference-key'
import type { LineItemInput, UpdateCurrentCartOptions } from '../types/cart'
import type { CartV2 } from '../types/cart-v2'
import { ignoreFailure } from './errors'
import {
  type CartFields,
  refuseUnsupported,
  toCartInput,
  toCatalogItem,
  toCustomItem,
  toDeliveryMethod,
} from './inputs'
import { addLines, inBatches, removeLines, setQuantities } from './lines'

export type CartChanges = UpdateCurrentCartOptions & { cartInfo?: CartFields }

/** Stores the fields, and then the method, which needs the address. `undefined` if there are none. */
export async function storeFields(calls: Calls, fields: CartFields): Promise<CartV2 | undefined> {
  const input = toCartInput(fields)
  const cart = input && (await calls.updateCurrentCart(input))
  const method = toDeliveryMethod(fields.selectedShippingOption)
  return method ? calls.setDeliveryMethodForCurrentCart(method) : cart
}

/** On V1 a new code replaced the old one, and a bad code left it alone. */
async function replaceCoupon(calls: Calls, cart: CartV2, code: string): Promise<CartV2> {
  const [old] = cart.coupons ?? []
  try {
    return await calls.addCouponToCurrentCart({ code })
  } catch (error) {
    if (!old || !isHandcartError(error)) throw error
    if (error.code === 'COUPON_ALREADY_EXISTS') return cart
    if (error.code !== 'MAX_COUPONS_PER_CART_EXCEEDED') throw error
  }
  await calls.removeCouponFromCurrentCart(old.id)
  return calls.addCouponToCurrentCart({ code }).catch(async (error: unknown) => {
    await calls.addCouponToCurrentCart({ code: old.code }).catch(ignoreFailure)
    throw error
  })
}

export async function removeCoupon(calls: Calls): Promise<CartV2> {
  const cart = await calls.getCurrentCart()
  const [coupon] = cart.coupons ?? []
  return coupon ? calls.removeCouponFromCurrentCart(coupon.id) : cart
}

function dependsOnLines(error: unknown): boolean {
  const reason = isHandcartError(error) && error.details?.applicationError?.data?.reason
  return /^(MIN_|NOT_APPLICABLE_)/.test(String(reason))
}

/**
 * Checks the lines of an update, and gives the work that makes them the cart's. Lines that stay
 * are not removed on the way, so that a failure halfway loses none of them.
 */
function planLines(
  calls: Calls,
  cart: CartV2,
  { lineItems = [], customLineItems = [] }: UpdateCurrentCartOptions,
): () => Promise<CartV2> {
  const unclaimed = new Map(cart.lineItems?.map((line) => [lineKey(line), line.id]))
  const kept: { id: string; quantity: number }[] = []
  const fresh: LineItemInput[] = []
  for (const item of lineItems) {
    const key = referenceKey({ ...item.catalogReference })
    const id = unclaimed.get(key)
    // Only an add can set these, so such a line is made anew.
    if (id && !(item.catalogOverrideFields ?? item.selectedMembership ?? item.extendedFields)) {
      kept.push({ id, quantity: item.quantity })
      unclaimed.delete(key)
    } else fresh.push(item)
  }
  const additions = fresh.map(toCatalogItem)
  const customItems = customLineItems.map(toCustomItem)
  return async () => {
    await inBatches([...unclaimed.values()], (ids) => removeLines(calls, ids))
    await inBatches(kept, (updates) => setQuantities(calls, updates))
    return addLines(calls, additions, customItems)
  }
}

/**
 * One V1 update is several V2 calls. The coupon goes first, as it is the likeliest to be refused,
 * and again after the lines if they may be what it lacks.
 */
export async function updateCart(calls: Calls, options: CartChanges): Promise<CartV2> {
  const { cartInfo = {}, couponCode } = options
  refuseUnsupported('merchantDiscounts', options.merchantDiscounts)
  refuseUnsupported('cartFieldmask', options.cartFieldmask)
  const hasLines = Boolean(options.lineItems?.length || options.customLineItems?.length)
  if (!couponCode && !hasLines)
    return (await storeFields(calls, cartInfo)) ?? calls.getCurrentCart()

  let cart = await calls.getCurrentCart()
  const replaceLines = hasLines && planLines(calls, cart, options)
  let waitingCode: string | undefined
  if (couponCode) {
    cart = await replaceCoupon(calls, cart, couponCode).catch((error: unknown) => {
      if (!hasLines || !dependsOnLines(error)) throw error
      waitingCode = couponCode
      return cart
    })
  }
  if (replaceLines) cart = await replaceLines()
  if (waitingCode) cart = await replaceCoupon(calls, await calls.getCurrentCart(), waitingCode)
  return (await storeFields(calls, cartInfo)) ?? cart
}

import type { AnyClient } from '../../../client/types'
import { calculateDelivery } from '../../../ecom/delivery-options'
import type { CartV2 } from '../../../ecom/types/cart-v2'
import type { Address } from '../../../ecom/types/common'
import type { HandcartError } from '../../../errors/error'
import { isRefusal } from '../../../errors/outage'
import type { Money } from '../../types'
import { CURRENT, moduleContext } from '../wire/calls'
import { noCartOn404 } from '../wire/cart'
import { moneyOf } from '../wire/to-cart'
import { addressOf } from './estimate'
import type { CartEstimateOptions } from './types'

/** One way to get the order. Pass it to `cart.setDelivery` as `method`. */
export interface DeliveryMethod {
  code: string
  /** The carrier's app. */
  appId?: string
  name: string
  /** Before any discount. */
  price: Money
  /** True when the shopper collects the order. */
  pickup: boolean
  pickupAddress?: Address
  /** The merchant's own words, such as "3 to 5 working days". */
  deliveryTime?: string
  instructions?: string
}

function unlessForbidden(error: HandcartError): undefined {
  const { status, kind } = error
  if (!isRefusal(error) || kind === 'auth' || (status !== 401 && status !== 403)) throw error
}

/**
 * Lists the ways to deliver the shopper's cart to an address, or to the one that the cart has. It
 * changes nothing. The list is empty without an address or anything to ship, and where Wix does
 * not let a shopper ask. The hosted checkout offers the methods in any case.
 *
 * @example
 * const [method] = await listDeliveryMethods(client, { address })
 * await cart.setDelivery({ address, method })
 */
export async function listDeliveryMethods(
  client: AnyClient,
  options?: CartEstimateOptions,
): Promise<DeliveryMethod[]> {
  const given = addressOf(options)
  const context = client.use(moduleContext)
  const cart = await context
    .service<{ cart: CartV2 }>('ecom')
    .get(CURRENT, { unwrap: 'cart' })
    .catch((error: HandcartError) => void noCartOn404(error))
  const address = given ?? cart?.deliveryInfo?.address
  const ships = cart?.lineItems?.some(
    ({ attributes, quantityInfo }) =>
      attributes?.physicalProperties?.shippable && quantityInfo?.confirmedQuantity,
  )
  if (!cart || !address || !ships) return []

  const totals = await calculateDelivery(context, cart, address).catch(unlessForbidden)
  const money = moneyOf(cart)
  const free = { amount: '0', convertedAmount: '0' }
  return (totals?.shippingInfo?.carrierServiceOptions ?? []).flatMap(
    ({ carrierId, shippingOptions = [] }) =>
      shippingOptions.flatMap(({ code, title, cost, logistics, partial }) => {
        // An option for only some of the lines cannot be the cart's one method.
        if (!code || partial) return []
        return {
          code,
          appId: carrierId,
          name: title ?? code,
          price: (money(cost?.price) ?? money(free)) as Money,
          pickup: !!logistics?.pickupDetails,
          pickupAddress: logistics?.pickupDetails?.address,
          deliveryTime: logistics?.deliveryTime,
          instructions: logistics?.instructions,
        }
      }),
  )
}

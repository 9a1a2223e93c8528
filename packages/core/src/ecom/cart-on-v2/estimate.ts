import type { ModuleContext } from '../../http/module'
import type { CurrentCartV2Methods as Calls } from '../current-cart-v2'
import { calculateDelivery } from '../delivery-options'
import { estimateOnCopy, isSavedOn } from '../estimate-on-copy'
import type { CartTotalsEstimate, EstimateCurrentCartTotalsOptions } from '../types/cart'
import type { CartV2WithSummary } from '../types/cart-v2-summary'
import { ignoreFailure } from './errors'
import { type PricedCart, toEstimate } from './estimate-view'
import { refuseUnsupported, toDeliveryMethod } from './inputs'

/** Adds the other delivery options. Where Wix does not give them, the priced one stands alone. */
export async function withDeliveryOptions(
  context: ModuleContext,
  priced: CartV2WithSummary,
  address = priced.cart.deliveryInfo?.address,
): Promise<PricedCart> {
  if (!address || !priced.summary.deliverySummary) return priced
  const totals = await calculateDelivery(context, priced.cart, address).catch(ignoreFailure)
  return { ...priced, offered: totals?.shippingInfo }
}

export async function estimateTotals(
  context: ModuleContext,
  calls: Calls,
  options: EstimateCurrentCartTotalsOptions,
): Promise<CartTotalsEstimate> {
  refuseUnsupported('selectedMemberships', options.selectedMemberships?.memberships)
  const destination = {
    address: options.shippingAddress,
    billingAddress: options.billingAddress,
    method: toDeliveryMethod(options.selectedShippingOption),
  }
  // What V1 worked out unless told not to, V2 works out only when asked.
  const parts = {
    refreshCart: true,
    calculateDelivery: options.calculateShipping ?? true,
    calculateTax: options.calculateTax ?? true,
    calculateAdditionalFees: options.calculateAdditionalFees ?? true,
    calculateGiftCards: true,
  }
  const own = await calls.estimateCurrentCart(parts)
  const { cart } = own
  const summary = isSavedOn(cart, destination)
    ? own.summary
    : await estimateOnCopy(context, own, destination, parts)
  const priced = await withDeliveryOptions(context, { cart, summary }, destination.address)
  return toEstimate({ ...priced, requestedCode: destination.method?.code })
}

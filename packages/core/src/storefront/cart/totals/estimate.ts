import { estimateOnCopy, isSavedOn } from '../../../ecom/estimate-on-copy'
import type { EstimateCurrentCartOptions } from '../../../ecom/types/cart-v2-inputs'
import type { CartV2WithSummary } from '../../../ecom/types/cart-v2-summary'
import type { Address } from '../../../ecom/types/common'
import { cleanText, refuseUnknown } from '../../../values/arguments'
import type { ReadCart } from '../reading/read-cart'
import type { Engine } from '../state/engine'
import { CURRENT, moduleContext } from '../wire/calls'
import { toCart } from '../wire/to-cart'
import { toTotals } from './to-totals'
import type { CartEstimateOptions, CartTotals } from './types'

/** The address of `options`, with its country as Wix wants it. */
export function addressOf(options: CartEstimateOptions | undefined): Address | undefined {
  refuseUnknown(options, { address: true })
  const given = options?.address
  return given && { ...given, country: cleanText(given.country, 'address.country').toUpperCase() }
}

/** Estimates the cart's totals. It runs as a job in the queue, after the edits before it. */
export async function estimate(
  engine: Engine,
  readCart: ReadCart,
  options?: CartEstimateOptions,
): Promise<CartTotals | null> {
  const address = addressOf(options)
  engine.followSession()
  if (engine.machine.trust !== 'current') await readCart()
  const { cart: known, trust, ownerChanges } = engine.machine
  if (!known?.lines.length) return null

  const context = engine.client.use(moduleContext)
  // Delivery and tax need an address.
  const parts = (located: unknown): EstimateCurrentCartOptions => ({
    calculateDelivery: !!located,
    calculateTax: !!located,
    calculateAdditionalFees: true,
    calculateGiftCards: true,
  })
  const own: CartV2WithSummary = await context.service('ecom').read(`${CURRENT}/estimate`, {
    // Wix refuses a copy that asks for more than is in stock.
    body: { ...parts(known.delivery), refreshCart: address && true },
  })
  if (own.cart && engine.followSession() === ownerChanges) {
    engine.dispatch({ type: 'answered', cart: toCart(own.cart), trust })
  }
  if (!address || (known.delivery && isSavedOn(own.cart, { address }))) return toTotals(own)
  const summary = await estimateOnCopy(context, own, { address }, parts(address))
  return toTotals({ cart: own.cart, summary })
}

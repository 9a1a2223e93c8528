import type { CartV2WithSummary } from '../../../ecom/types/cart-v2-summary'
import type { Module } from '../../../http/module'
import { refuseUnknown } from '../../../values/arguments'
import type { ReadCart } from '../reading/read-cart'
import type { Engine } from '../state/engine'
import { CURRENT } from '../wire/calls'
import { toCart } from '../wire/to-cart'
import { toTotals } from './to-totals'
import type { CartEstimateOptions, CartTotals } from './types'

/** `located` says that the cart has an address, which delivery and tax need. */
const estimateCall: Module<(located: boolean) => Promise<CartV2WithSummary>> =
  ({ service }) =>
  (located) =>
    service<CartV2WithSummary>('ecom').read(`${CURRENT}/estimate`, {
      body: {
        calculateDelivery: located,
        calculateTax: located,
        calculateAdditionalFees: true,
        calculateGiftCards: true,
      },
    })

/** Estimates the cart's totals. It runs as a job in the queue, after the edits before it. */
export async function estimate(
  engine: Engine,
  readCart: ReadCart,
  options?: CartEstimateOptions,
): Promise<CartTotals | null> {
  refuseUnknown(options, { address: true })
  engine.followSession()
  if (engine.machine.trust !== 'current') await readCart()
  const { cart: known, trust, ownerChanges } = engine.machine
  if (!known?.lines.length) return null
  const given = options?.address
  const address = given && { ...given, country: given.country?.trim().toUpperCase() }
  const { delivery } = address ? await engine.calls.setDelivery({ address }, () => {}) : known
  const answer = await engine.client.use(estimateCall)(!!delivery)
  if (answer.cart && engine.followSession() === ownerChanges) {
    engine.dispatch({ type: 'answered', cart: toCart(answer.cart), trust })
  }
  return toTotals(answer)
}

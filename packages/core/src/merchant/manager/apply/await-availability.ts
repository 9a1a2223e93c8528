import { isRefusal } from '../../../errors/outage'
import { isInStock } from '../state'
import type { Store, VariantIds } from '../store'
import { createPauses, LAG_MS } from './converge'
import type { Round } from './round'

/** Reads catch up in the order of the writes, so the last few stand for all. */
const WATCHED = 5

/**
 * Shoppers read availability from the product, which lags behind its inventory. This waits until
 * the variants that came into stock or went out of it show that way.
 */
export async function awaitAvailability(store: Store, round: Round): Promise<void> {
  const { flipped } = round.counts
  const watched = [...flipped.values()]
    .slice(-WATCHED)
    .map(([productId, variantId]) => ({ productId, variantId }))
  flipped.clear()

  async function isShown(ids: VariantIds): Promise<boolean> {
    const slot = (await store.readStock([ids])).find(({ variantId }) => variantId === ids.variantId)
    const shown = await store.readAvailability(ids).catch((error) => {
      if (!isRefusal(error)) throw error
    })
    return !slot || shown === undefined || shown === isInStock(slot.stock)
  }

  const pause = createPauses(round)
  const deadline = round.waitedMs + LAG_MS
  for (const ids of watched.reverse()) {
    while (round.waitedMs < deadline && !(await isShown(ids))) await pause()
  }
}

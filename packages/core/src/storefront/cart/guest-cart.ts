import { isOutage } from '../../http/error'
import type { Addition, CartApi } from './api'
import { findLine } from './edits'

/**
 * Raises each of the guest's lines in the member's cart to the larger of the two quantities, so
 * that it can be repeated, and adds nothing where the platform has merged the carts itself.
 * An outage rejects, to be tried again. `member` gives the calls while that member is signed in.
 * @returns The first refusal, if some line could not be carried over.
 */
export async function carryOver(guest: CartApi, member: () => CartApi): Promise<unknown> {
  const from = await guest.read()
  if (!from.lines.length) return undefined
  const to = await member().read()
  let refusal: unknown

  async function attempt(write: (api: CartApi) => Promise<unknown>): Promise<unknown> {
    const api = member()
    try {
      await write(api)
      return undefined
    } catch (error) {
      if (isOutage(error) || (error as { kind?: string }).kind === 'auth') throw error
      return error
    }
  }

  const additions: Addition[] = []
  for (const { key, catalogReference, quantity, availableQuantity } of from.lines) {
    const wanted = Math.min(quantity, availableQuantity || quantity)
    const missing = wanted - (findLine(to, key)?.quantity ?? 0)
    if (catalogReference && missing > 0) additions.push({ catalogReference, quantity: missing })
  }
  // One line that has sold out fails a whole request, so then the lines go one by one.
  if (
    additions.length > 100 ||
    (additions.length && (await attempt((api) => api.add(additions))))
  ) {
    for (const addition of additions) {
      const error = await attempt((api) => api.add([addition]))
      refusal ??= error
    }
  }

  const { coupon, note } = from
  if (note && !to.note) await attempt(async (api) => api.setNote(note, await api.read()))
  if (coupon && !to.coupon) await attempt((api) => api.applyCoupon(coupon.code, to))
  return refusal
}

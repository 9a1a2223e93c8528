import { HandcartError, isOutage } from '../../http/error'
import type { Addition, Cart, CartApi } from './api'
import { findLine } from './edits'
import { MAX_BATCH } from './jobs'
import type { CartLine } from './types'

/**
 * Raises each of the guest's lines in the member's cart to the larger of the two quantities, so
 * that it can be repeated, and adds nothing where the platform has merged the carts itself.
 * An outage rejects, to be tried again. `member` gives the calls while that member is signed in.
 * @returns An error that names the lines which could not come along whole.
 */
export async function carryOver(
  guest: CartApi,
  member: () => CartApi,
): Promise<HandcartError | undefined> {
  const { lines, coupon, note } = await guest.read()
  if (!lines.length) return undefined
  let cart = await member().read()
  const held = ({ key }: CartLine): number => findLine(cart, key)?.quantity ?? 0

  async function accepted(write: (api: CartApi) => Promise<Cart>): Promise<boolean> {
    try {
      cart = await write(member())
      return true
    } catch (error) {
      // These say nothing about the line, which must not be given up for them.
      const { kind, status } = error as HandcartError
      if (isOutage(error) || kind === 'auth' || status === 401) throw error
      return false
    }
  }

  const additions = lines.flatMap((line): Addition[] => {
    const { catalogReference, availableQuantity } = line
    const quantity = Math.min(line.quantity, availableQuantity || line.quantity) - held(line)
    return catalogReference && quantity > 0 ? [{ catalogReference, quantity }] : []
  })
  // One line that has sold out fails a whole request, so then the lines go one by one.
  const together = additions.length > 1 && additions.length <= MAX_BATCH
  if (!(together && (await accepted((api) => api.add(additions))))) {
    for (const addition of additions) await accepted((api) => api.add([addition]))
  }
  if (note && !cart.note) await accepted((api) => api.setNote(note, cart))
  if (coupon && !cart.coupon) await accepted((api) => api.applyCoupon(coupon.code, cart))

  // Cart V1 may give a sold-out line a quantity of 0.
  const left = lines.filter((line) => held(line) < (line.quantity || 1)).map((line) => line.name)
  return left.length
    ? new HandcartError('application', `Not carried over to the account: ${left.join(', ')}`, {
        code: 'LINE_NOT_CARRIED_OVER',
      })
    : undefined
}

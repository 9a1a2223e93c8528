import type { HandcartError } from '../../http/error'
import { isOutage } from '../../http/outage'
import { type Addition, type Cart, type CartApi, refusal } from './api'
import { findLine } from './edits'
import { MAX_BATCH } from './jobs'
import type { CartLine } from './types'

/** Gives nothing for a refusal. Failures that say nothing about the cart are thrown again. */
function unlessRefused(error: HandcartError): undefined {
  if (isOutage(error) || error.kind === 'auth' || error.status === 401) throw error
}

function notCarriedOver(what: string): HandcartError {
  return refusal('LINE_NOT_CARRIED_OVER', `Not carried over to the account: ${what}`)
}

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
  const from = await guest.read().catch(unlessRefused)
  if (!from) return notCarriedOver('the cart')
  const { lines, coupon, note } = from
  if (!lines.length) return undefined
  let cart = await member().read()
  const held = ({ key }: CartLine): number => findLine(cart, key)?.quantity ?? 0
  const wanted = ({ quantity, availableQuantity }: CartLine): number =>
    Math.min(quantity, availableQuantity || quantity)
  const isShort = (line: CartLine): boolean => !!line.catalogReference && held(line) < wanted(line)

  async function attempt(write: (api: CartApi) => Promise<Cart>): Promise<boolean> {
    const answer = await write(member()).catch(unlessRefused)
    cart = answer ?? (await member().read())
    return !!answer
  }

  async function topUp(some: CartLine[]): Promise<boolean> {
    const additions = some.map((line) => ({
      catalogReference: line.catalogReference,
      quantity: wanted(line) - held(line),
    }))
    const accepted = await attempt((api) => api.add(additions as Addition[]))
    // Two requests to a server can do this at once. The later one sees the excess, and undoes it.
    const excess = some
      .filter((line) => held(line) > wanted(line))
      .map((line): [string, number] => [findLine(cart, line.key)?.id ?? '', wanted(line)])
    if (excess.length) await attempt((api) => api.setQuantities(excess))
    return accepted
  }

  // One line that has sold out fails a whole request, so then the lines go one by one.
  const short = lines.filter(isShort)
  if (short.length < 2 || short.length > MAX_BATCH || !(await topUp(short))) {
    for (const line of short) if (isShort(line)) await topUp([line])
  }
  if (note && !cart.note) await attempt((api) => api.setNote(note, cart))
  if (coupon && !cart.coupon) await attempt((api) => api.applyCoupon(coupon.code, cart))

  // Cart V1 may give a sold-out line a quantity of 0.
  const left = lines.filter((line) => held(line) < (line.quantity || 1))
  return left.length ? notCarriedOver(left.map((line) => line.name).join(', ')) : undefined
}

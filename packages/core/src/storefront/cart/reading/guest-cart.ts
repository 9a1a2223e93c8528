import { sessionEnded } from '../../../auth/session/shopper-session'
import type { AuthStrategy } from '../../../auth/strategy'
import type { HandcartError } from '../../../errors/error'
import { cartError, unlessRefused } from '../outcomes/errors'
import type { Engine } from '../state/engine'
import type { CartLine } from '../types'
import { cartCalls } from '../wire/calls'
import { type Addition, type Cart, MAX_BATCH } from '../wire/cart'
import { noteOf, releaseLock, yieldToRival } from './rivals'

function notCarriedOver(names: string[]): HandcartError {
  const message = `Not carried over to the account: ${names.join(', ') || 'the cart'}`
  return cartError('LINE_NOT_CARRIED_OVER', message, { names })
}

/** The quantity of a guest's line, capped at the stock. */
function wanted({ quantity, availableQuantity }: CartLine): number {
  return Math.min(quantity, availableQuantity || quantity)
}

/**
 * Copies the guest's cart into the member's. Each line is raised to the larger of the two
 * quantities, so this is safe to repeat, and adds nothing if Wix has already merged the carts. It
 * rejects during an outage, and the next read tries again.
 * @returns An error that names the lines that could not be carried over in full.
 */
export async function carryOver(
  engine: Engine,
  guestAuth: AuthStrategy,
  isSameMember: () => boolean,
): Promise<HandcartError | undefined> {
  const guest = engine.client.withAuth(guestAuth).use(cartCalls)
  const member = engine.calls
  const from = await guest.read().catch(unlessRefused)
  if (!from) return notCarriedOver([])
  const { lines, coupon, delivery, giftCard } = from
  const note = noteOf(from)
  if (!lines.length && !note && !coupon) return undefined

  let cart: Cart
  let linesByKey: Map<string, CartLine>
  const held = ({ key }: CartLine): number => linesByKey.get(key)?.quantity ?? 0
  const isShort = (line: CartLine): boolean =>
    !!line.catalogReference &&
    !/soldOut|removed/.test(line.availability) &&
    held(line) < wanted(line)

  /** Makes one call as the member and keeps the resulting cart. False if Wix refuses the call. */
  async function send(call: () => Promise<Cart>): Promise<boolean> {
    const answer = await call().catch(unlessRefused)
    cart = answer ?? (await member.read())
    linesByKey = new Map(cart.lines.map((line) => [line.key, line]))
    return !!answer
  }

  /** The same, unless the shopper has logged in or out since the carry-over began. */
  async function attempt(call: () => Promise<Cart>): Promise<boolean> {
    if (!isSameMember()) throw sessionEnded()
    return send(call)
  }

  /** One sold-out line fails the whole request, so a refused list is retried in halves. */
  async function topUp(some: CartLine[]): Promise<void> {
    const short = some.filter(isShort)
    const added = new Map(short.map((line) => [line, wanted(line) - held(line)]))
    const additions = short.map((line) => ({
      catalogReference: line.catalogReference,
      quantity: added.get(line),
    })) as Addition[]
    if (!short.length) return
    if (short.length <= MAX_BATCH && (await attempt(() => member.add(additions)))) {
      return takeBackSurplus(added)
    }
    if (short.length === 1) return
    const half = short.length >> 1
    await topUp(short.slice(0, half))
    await topUp(short.slice(half))
  }

  /**
   * Undoes a double add when another request carried the cart over at the same time. It removes
   * only what this request added, because the shopper may have edited the line since.
   */
  async function takeBackSurplus(added: Map<CartLine, number>): Promise<void> {
    const doubled = [...added].filter(([line]) => held(line) > wanted(line))
    if (!doubled.length) return
    // This goes on after a second login to the same account, which the cart's id shows.
    const { id } = cart
    await send(member.read)
    if (cart.id !== id) return
    const quantities = doubled
      .filter(([line]) => held(line) > wanted(line))
      .map(([line, own]): [string, number] => [
        linesByKey.get(line.key)?.id ?? '',
        Math.max(held(line) - own, wanted(line)),
      ])
    if (quantities.length) await send(() => member.setQuantities(quantities, cart))
  }

  await attempt(member.read)
  if (lines.some(isShort)) {
    if (await yieldToRival(engine, guest, from)) return undefined
    await attempt(member.read)
    await topUp(lines)
  }
  const lacks = (part: keyof Cart): boolean => !cart[part]
  // Setting a note also makes the cart that a coupon needs.
  if (note ? lacks('note') : coupon && lacks('id')) await attempt(() => member.setNote(note))
  if (coupon && lacks('coupon')) await attempt(() => member.applyCoupon(coupon.code))
  if (delivery && lacks('delivery')) await attempt(() => member.setDelivery(delivery, () => {}))

  const left = lines.filter((line) => held(line) < line.quantity).map((line) => line.name)
  // Wix returns a gift card's code masked, so the shopper has to enter it again.
  if (giftCard) left.push(`gift card ${giftCard.code}`)
  if (left.length) {
    await releaseLock(engine, guest, from)
    return notCarriedOver(left)
  }
  // An add that another tab sent just before the login can have arrived since the first read.
  const latest = await guest.read().catch(() => from)
  const carried = new Map(lines.map(({ key, quantity }) => [key, quantity]))
  if (latest.lines.some(({ key, quantity }) => quantity > (carried.get(key) ?? 0))) {
    return carryOver(engine, guestAuth, isSameMember)
  }
  // Delete the guest's cart, so that an old copy of the session cannot carry it over again. A
  // server render that cannot set cookies leaves such a copy.
  await guest.clear().catch(() => {})
  return undefined
}

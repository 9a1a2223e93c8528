import { expect } from 'vitest'
import { expectedCart } from './expected-cart'
import { STOCK } from './world'

const heldIn = (cart, product) =>
  cart?.lines.find(({ productId }) => productId === product)?.quantity ?? 0
const cartOf = (carts, owner) => carts.find(({ ownerId }) => ownerId === owner)
const changedCarts = ({ before, after }) => JSON.stringify(before) !== JSON.stringify(after)
const cartRequests = (log, store) =>
  log.filter((entry) => entry.store === store && entry.owner && entry.url.includes('/carts/'))

/** Takes a state or a sandbox cart. */
function brief(cart, { products }) {
  const lines = (cart?.lines ?? []).map((line) => [products.indexOf(line.productId), line.quantity])
  return JSON.stringify([lines, cart?.couponCode ?? cart?.coupon?.code, cart?.note || undefined])
}

/**
 * A state that is neither pending nor in error equals the platform's. Others can have changed the
 * cart since, so any version from the store's own last change onward will do.
 */
export function expectTruthfulState({ log }, shopper, store) {
  const state = store.cart.getState()
  for (const { productId } of state.lines) expect(shopper.products).toContain(productId)
  if (state.status !== 'ready' || state.pending || state.error) return
  const requests = cartRequests(log, store)
  const last = requests.at(-1)
  if (!last || last.sessionId !== store.client.auth.getSnapshot().id) return
  const since = requests.findLast(changedCarts)?.at ?? 0
  const versions = log
    .filter(({ at }) => at >= since)
    .map(({ after }) => brief(cartOf(after, last.owner), shopper))
  expect(versions, `${store.name} shows a cart as confirmed`).toContain(brief(state, shopper))
}

/** No line is touched that the shopper did not name. */
export function expectOnlyNamedLinesTouched({ log, ended }, shopper) {
  for (const { store, url, owner, at, before, after } of log) {
    if (store?.shopper !== shopper.name || !url.includes('/carts/')) continue
    const [old, next] = [cartOf(before, owner), cartOf(after, owner)]
    const waiting = ended.filter(
      (step) => step.store === store && step.startedAt < at && at < step.endedAt,
    )
    for (const product of shopper.products) {
      if (heldIn(old, product) === heldIn(next, product)) continue
      const named = waiting.some(
        (step) =>
          step.name === 'clear' || (/add|set|remove/.test(step.name) && step.product === product),
      )
      const guestHeld = log.some((entry) =>
        entry.after.some((cart) => cart.ownerId !== shopper.memberId && heldIn(cart, product)),
      )
      const carried =
        owner === shopper.memberId
          ? guestHeld && heldIn(next, product) > 0
          : !next && log.some((entry) => entry.at < at && entry.owner === shopper.memberId)
      expect(named || carried, `${store.name} touched a line with ${url}`).toBe(true)
    }
  }
}

/** An edit that resolved is never undone by us, and no add lands twice. */
export function expectEditsKept(world, shopper, cart) {
  const { quantities, notes, coupons } = expectedCart(world, shopper)
  for (const [pick, product] of shopper.products.entries()) {
    const held = Math.min(heldIn(cart, product), STOCK[pick])
    if (quantities[pick]) expect(quantities[pick], `product ${pick}`).toContain(held)
  }
  if (notes) expect(notes, 'the note').toContain(cart?.note || undefined)
  if (coupons) expect(coupons, 'the coupon').toContain(cart?.couponCode)
}

/** The platform's cart for whoever the store last spoke as. */
export function platformCart({ log, sandbox }, store) {
  return cartOf(sandbox.shop.carts(), cartRequests(log, store).at(-1)?.owner)
}

export function expectAgreement(world, shopper, store) {
  const actual = brief(platformCart(world, store), shopper)
  expect(brief(store.cart.getState(), shopper), store.name).toBe(actual)
}

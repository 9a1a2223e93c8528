import assert from 'node:assert'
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
 * A state that is neither pending nor in error equals Wix's. Others can have changed the
 * cart since, so any version from the store's own last change onward will do.
 */
export function expectTruthfulState({ log }, shopper, store) {
  const state = store.cart.getState()
  assert(state.lines.every(({ productId }) => shopper.products.includes(productId)))
  if (state.status !== 'ready' || state.pending || state.error) return
  const { loggedIn } = store.client.auth.getSnapshot()
  // Requests as the shopper's other self are a login's move, and not about the cart that is shown.
  const requests = cartRequests(log, store).filter(
    ({ late, owner }) => !late && loggedIn === (owner === shopper.memberId),
  )
  const last = requests.at(-1)
  if (!last || last.sessionId !== store.client.auth.getSnapshot().id) return
  const since = requests.findLast(changedCarts)?.at ?? 0
  const versions = log
    .filter(({ at }) => at >= since)
    .map(({ after }) => brief(cartOf(after, last.owner), shopper))
  const shown = brief(state, shopper)
  assert(versions.includes(shown), `${store.name} shows ${shown} as confirmed`)
}

/** No line is touched that the shopper did not name. */
export function expectOnlyNamedLinesTouched({ log, ended, struck }, shopper) {
  for (const { store, url, owner, at, before, after } of log) {
    if (store?.shopper !== shopper.name || !url.includes('/carts/')) continue
    const [old, next] = [cartOf(before, owner), cartOf(after, owner)]
    // One window may send another's edits. A request that failed can arrive late, and be undone.
    const disturbed =
      struck.some((each) => each.at < at) ||
      ended.some(({ name, startedAt }) => name === 'offline' && startedAt < at)
    const mayAct = (step) =>
      store.isWindow
        ? step.store.isWindow && (at < step.endedAt || step.reloaded || disturbed)
        : step.store === store && at < step.endedAt
    const waiting = ended.filter(
      (step) => step.shopper === shopper && step.startedAt < at && mayAct(step),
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
          : !heldIn(next, product) &&
            log.some((entry) => entry.at < at && entry.owner === shopper.memberId)
      assert(named || carried, `${store.name} touched a line with ${url}`)
    }
  }
}

/** Only an outage at Wix, a day's wait or the end of its cart makes a window give up an edit. */
export function expectNoneGivenUpOffline({ ended, struck }, shopper) {
  for (const { store, error, name } of ended.filter((step) => step.shopper === shopper)) {
    if (!store.isWindow || !error?.cause || !/EDIT_NOT_SAVED|OUTCOME_UNKNOWN/.test(error.code))
      continue
    assert(struck.length, `${store.name} gave up ${name} though no request met a fault`)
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

/** Wix's cart for whoever the store last spoke as. */
export function cartAtWix({ log, sandbox }, store) {
  return cartOf(sandbox.shop.carts(), cartRequests(log, store).at(-1)?.owner)
}

export function expectAgreement(world, shopper, store) {
  const actual = brief(cartAtWix(world, store), shopper)
  expect(brief(store.cart.getState(), shopper), store.name).toBe(actual)
}

import { vi } from 'vitest'
import { wait } from './weather'

const TOKEN_LIFETIME_MS = 14_400_000
export const ABORTED = new Error('aborted on purpose')
export const COUPONS = ['SAVE10', 'FIVEOFF', 'EXPIRED']

/** The id of the product's line as the window shows it, which may be out of date. */
const lineId = ({ store, product }) =>
  store.cart.getState().lines.find(({ productId }) => productId === product)?.id

function elsewhere({ world, shopper }, change) {
  return world.atWix({ elsewhere: shopper.name }, async () => {
    const own = ({ lines }) => shopper.products.includes(lines[0]?.productId)
    for (const { id } of world.sandbox.shop.carts().filter(own)) await change(id)
  })
}

/** What can happen. A step that gives no promise had nothing to act on, and is left out. */
export const STEPS = {
  add: ({ store, product, amount }) => store.cart.add({ productId: product, quantity: amount }),
  set: (step) => lineId(step) && step.store.cart.setQuantity(lineId(step), step.amount + 2),
  remove: (step) => lineId(step) && step.store.cart.remove(lineId(step)),
  coupon: ({ store, pick }) => store.cart.applyCoupon(COUPONS[pick]),
  note: ({ store, shopper, pick }) => store.cart.setNote(`${shopper.name} ${pick}`),
  clear: ({ store }) => store.cart.clear(),
  read: ({ store }) => store.cart.refresh(),
  estimate: ({ store }) => store.cart.estimate(),
  checkout: ({ store }) => store.cart.checkout({ returnUrl: 'https://shop.example/' }),
  logIn: (step) => step.shopper.logIn(step),
  logOut: ({ shopper }) => shopper.logOut(),
  // A cart with a line that is short of stock cannot be paid.
  payElsewhere: (step) =>
    elsewhere(step, (id) => step.world.sandbox.shop.payCart(id).catch(String)),
  clearElsewhere: (step) => elsewhere(step, step.world.sandbox.shop.deleteCart),
  async restock({ world, shopper, amount }) {
    world.sandbox.catalog.setStock(shopper.products[1], amount - 1)
  },
  // Either Wix alone thinks that tokens have expired, or the clients see it coming too.
  async expire({ world, pick }) {
    if (pick) world.sandbox.clock.advance(TOKEN_LIFETIME_MS)
    else vi.setSystemTime(Date.now() + TOKEN_LIFETIME_MS)
  },
  offline: ({ shopper, pick }) => shopper.browser.offlineUntil(wait([2000, 8000, 45_000][pick])),
  async reload({ shopper, store, listenTo }) {
    // Even a script's reload leaves the page a moment.
    await wait(1)
    const index = shopper.windows.indexOf(store)
    if (index < 0) return
    shopper.reload(index)
    listenTo(shopper, index)
  },
  abort({ store, pick }) {
    const controller = new AbortController()
    wait(pick * 20).then(() => controller.abort(ABORTED))
    const { signal } = controller
    return store.client.withOptions({ signal }).request({ path: '/stores/v3/provision/version' })
  },
}

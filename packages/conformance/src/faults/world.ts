import { createSandbox } from '@handcart/sandbox'
import { createShopper } from './shopper'
import { FAULTS, forecast, wait } from './weather'

/** Each shopper buys products of their own, so that a line tells whose it is. */
const SLUGS = {
  ada: ['stoneware-mug', 'canvas-tote', 'leather-notebook'],
  bob: ['pencil-pot-set', 'watering-can', 'ribbed-vase'],
}
/** The stock that each of a shopper's three products starts with. */
export const STOCK = [1000, 4, 1000]
const RUNS_PER_SANDBOX = 100

let runs = 0
let sandbox: Awaited<ReturnType<typeof createSandbox>>

/** Making a sandbox costs more than a run, so runs share one, with new shoppers each time. */
async function emptySandbox({ merges, refusedAdds }) {
  if (runs++ % RUNS_PER_SANDBOX === 0) sandbox = await createSandbox()
  sandbox.configure({ mergeCartsAtLogin: merges, refusedAdds, rotateRefreshTokens: true })
  for (const { id } of sandbox.shop.carts()) sandbox.shop.deleteCart(id)
  sandbox.clearRequests()
}

/**
 * Two shoppers on one sandbox. Request number n meets `weather[n]`. The timers are fake, so that a
 * seed gives the same interleaving on any machine.
 */
export async function createWorld(plan) {
  await emptySandbox(plan)
  const ids = new Map(sandbox.catalog.products().map(({ slug, id }) => [slug, id]))
  const ahead = forecast(plan.weather)
  /** Everything that reached Wix, in order, with the carts on either side of it. */
  const log = []
  /** The requests that met a fault. */
  const struck = []
  let moment = 0
  let carts = []
  let wixBusy = Promise.resolve()

  /** One at a time, so that each change to a cart can be put down to its cause. */
  function atWix(facts, work) {
    const result = wixBusy.then(async () => {
      const before = carts
      const answer = await work()
      const owner = facts.store && sandbox.requests.at(-1).caller?.id
      if (facts.method !== 'GET') carts = sandbox.shop.carts()
      // To the next page, a request that outlives its own is late too.
      const late = facts.fault === 'late' || facts.store?.tab?.closed
      log.push({ ...facts, late, at: ++moment, owner, before, after: carts })
      return answer
    })
    wixBusy = result.catch(() => {})
    return result
  }

  /** Takes a request through the weather. `arrive` is called if and when it reaches its server. */
  async function travel({ store, url, method, body }, arrive) {
    const { before = 10, after = 10, ...spell } = ahead.shift() ?? {}
    // A server's store ends with its request, so nothing would be left to look for a late one.
    const canBeLate = store.isWindow && url.includes('/carts/')
    const fault = spell.fault === 'late' && !canBeLate ? 'dropped' : (spell.fault ?? 'none')
    const sessionId = store.client?.auth.getSnapshot().id
    const request = { store, url, method, body, fault, sessionId }
    if (fault !== 'none') struck.push({ ...request, at: ++moment })
    await wait(before)
    const answer = FAULTS[fault](() => arrive(request), { ...spell, url })
    return Promise.resolve(answer).finally(() => wait(after))
  }

  const toWix = (store, url, init) =>
    travel({ store, url, ...init }, (request) =>
      atWix(request, () => sandbox.fetch(url, { ...init, signal: undefined })),
    )

  const shoppers = Object.entries(SLUGS).map(([name, slugs]) => {
    const products = slugs.map((slug) => ids.get(slug))
    for (const [pick, id] of products.entries()) sandbox.catalog.setStock(id, STOCK[pick])
    const email = `${name}${runs}@example.com`
    const network = { travel, toWix }
    return { ...createShopper({ name, email, setup: plan.setup, sandbox, network }), products }
  })
  return {
    plan,
    sandbox,
    shoppers,
    log,
    struck,
    atWix,
    /** A number that rises with every event, to tell which came first. */
    now: () => ++moment,
    calm: () => ahead.splice(0),
  }
}

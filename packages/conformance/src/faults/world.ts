import { createHash } from 'node:crypto'
import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { createCartStore } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'
import { createBrowser } from './browser'
import { FAULTS, forecast, wait } from './weather'

const PASSWORD = 'a-long-password'
const SHOP = 'https://shop.example/'
/** Each shopper buys products of their own, so that a line tells whose it is. */
const SLUGS = {
  ada: ['stoneware-mug', 'canvas-tote', 'leather-notebook'],
  bob: ['pencil-pot-set', 'watering-can', 'ribbed-vase'],
}
/** The stock that each of a shopper's three products starts with. */
export const STOCK = [1000, 4, 1000]
const RUNS_PER_SANDBOX = 100

// Web Crypto hashes on another thread, which would make the order of events depend on the machine.
const crypto = { sha256: (data) => createHash('sha256').update(data).digest() }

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
 * Two shoppers on one sandbox, each with two windows. Request number n meets `weather[n]`. The
 * timers are fake, so that a seed gives the same interleaving on any machine.
 */
export async function createWorld(plan) {
  await emptySandbox(plan)
  const { clientId } = sandbox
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
      const late = facts.fault === 'late' || facts.store?.tab.closed
      log.push({ ...facts, late, at: ++moment, owner, before, after: carts })
      return answer
    })
    wixBusy = result.catch(() => {})
    return result
  }

  function shopper(name) {
    const email = `${name}${runs}@example.com`
    const products = SLUGS[name].map((slug) => ids.get(slug))
    for (const [pick, id] of products.entries()) sandbox.catalog.setStock(id, STOCK[pick])
    const browser = createBrowser()
    const storage = browser.items

    function openStore(label, tab) {
      const store = { name: `${name}'s ${label}`, shopper: name, tab, isWindow: !!tab.close }
      async function fetch(url, init) {
        if (tab.closed || (store.isWindow && browser.spellsOffline)) {
          return FAULTS.dropped()
        }
        const { before = 10, after = 10, ...spell } = ahead.shift() ?? {}
        // A server's store ends with its request, so nothing would be left to look for a late one.
        const canBeLate = store.isWindow && url.includes('/carts/')
        const fault = spell.fault === 'late' && !canBeLate ? 'dropped' : (spell.fault ?? 'none')
        const { method, body } = init
        const request = { store, url, method, body, fault, sessionId: auth.getSnapshot().id }
        if (fault !== 'none') struck.push({ ...request, at: ++moment })
        const send = () => atWix(request, () => sandbox.fetch(url, { ...init, signal: undefined }))
        await wait(before)
        const answer = await Promise.resolve(FAULTS[fault](send, { ...spell, url })).finally(() =>
          wait(after),
        )
        return tab.closed ? FAULTS.dropped() : answer
      }
      const strategy = oauthStrategy({ clientId, storage: tab.storage, crypto })
      const client = createClient({ auth: strategy, fetch, retries: 0 })
      const { auth } = client
      return Object.assign(store, { client, cart: createCartStore(client) })
    }

    const openWindow = (index) => openStore(index ? 'second window' : 'window', browser.openTab())
    const windows = [openWindow(0), openWindow(1)]
    return {
      name,
      products,
      windows,
      browser,
      /** Every notice that one of the shopper's windows has shown, with the moment. */
      notices: new Map(),
      reload(index) {
        windows[index].tab.close()
        windows[index].cart.dispose()
        windows[index] = openWindow(index)
      },
      memberId: sandbox.members.add({ email, password: PASSWORD }).id,
      /** A server's store for one request, on a copy of the session as a cookie would be. */
      openRequest() {
        const key = `handcart.${clientId}`
        const copy = memoryStorage()
        if (!storage.getItem(key)) return undefined
        copy.setItem(key, storage.getItem(key))
        return openStore('server request', { storage: copy })
      },
      async logIn() {
        const flows = windows[0].client.use(signIn)
        const { url } = await flows.startLogin({ redirectUri: SHOP })
        const back = await sandbox.members
          .completeLogin(url, { email, password: PASSWORD })
          // The hosted page expires when the clock jumps, and the shopper gives up.
          .catch(() => `${SHOP}?error=access_denied`)
        await flows.finishLogin(back)
      },
      logOut: () => windows[0].client.use(signIn).logout(SHOP),
    }
  }

  const shoppers = [shopper('ada'), shopper('bob')]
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

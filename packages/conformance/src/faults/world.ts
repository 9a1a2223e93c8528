import { createHash } from 'node:crypto'
import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { createCartStore } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'
import { FAULTS, forecast } from './weather'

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

export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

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
  /** Everything that reached the platform, in order, with the carts on either side of it. */
  const log = []
  /** The requests that met a fault. */
  const struck = []
  let moment = 0
  let platformBusy = Promise.resolve()

  /** One at a time, so that each change to a cart can be put down to its cause. */
  function onPlatform(facts, work) {
    const result = platformBusy.then(async () => {
      const before = sandbox.shop.carts()
      const answer = await work()
      const owner = facts.store && sandbox.requests.at(-1).caller?.id
      log.push({ ...facts, at: ++moment, owner, before, after: sandbox.shop.carts() })
      return answer
    })
    platformBusy = result.catch(() => {})
    return result
  }

  function shopper(name) {
    const email = `${name}${runs}@example.com`
    const products = SLUGS[name].map((slug) => ids.get(slug))
    for (const [pick, id] of products.entries()) sandbox.catalog.setStock(id, STOCK[pick])
    const storage = memoryStorage()

    let tokenPages = 0

    /** Two gateway pages for one refresh token, with a visitor granted between, count as its refusal. */
    function nextSpell(url) {
      const spell = ahead.shift() ?? {}
      return spell.fault === 'gateway' && url.includes('/oauth2') && tokenPages++ ? {} : spell
    }

    function openStore(label, ownStorage = storage) {
      const store = { name: `${name}'s ${label}`, shopper: name }
      async function fetch(url, init) {
        const { fault = 'none', before = 10, after = 10, ...spell } = nextSpell(url)
        const { method, body } = init
        const request = { store, url, method, body, sessionId: auth.getSnapshot().id }
        if (fault !== 'none') struck.push({ ...request, fault, at: ++moment })
        const send = () => onPlatform(request, () => sandbox.fetch(url, init))
        await wait(before)
        return Promise.resolve(FAULTS[fault](send, { ...spell, url })).finally(() => wait(after))
      }
      const strategy = oauthStrategy({ clientId, storage: ownStorage, crypto })
      const client = createClient({ auth: strategy, fetch, retries: 0 })
      const { auth } = client
      return Object.assign(store, { client, cart: createCartStore(client) })
    }

    const windows = [openStore('window'), openStore('second window')]
    const flows = windows[0].client.use(signIn)
    return {
      name,
      products,
      windows,
      memberId: sandbox.members.add({ email, password: PASSWORD }).id,
      /** A server's store for one request, on a copy of the session as a cookie would be. */
      openRequest() {
        const key = `handcart.${clientId}`
        const copy = memoryStorage()
        if (!storage.getItem(key)) return undefined
        copy.setItem(key, storage.getItem(key))
        return openStore('server request', copy)
      },
      async logIn() {
        const { url } = await flows.startLogin({ redirectUri: SHOP })
        const back = await sandbox.members
          .completeLogin(url, { email, password: PASSWORD })
          // The hosted page expires when the clock jumps, and the shopper gives up.
          .catch(() => `${SHOP}?error=access_denied`)
        await flows.finishLogin(back)
      },
      logOut: () => flows.logout(SHOP),
    }
  }

  return {
    plan,
    sandbox,
    shoppers: [shopper('ada'), shopper('bob')],
    log,
    struck,
    onPlatform,
    /** A number that rises with every event, to tell which came first. */
    now: () => ++moment,
    calm: () => ahead.splice(0),
  }
}

import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { createCartStore } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'

const PASSWORD = 'a-long-password'
const SHOP = 'https://shop.example/'

export async function turns(count) {
  for (let turn = 0; turn < count; turn++) await new Promise((resolve) => setImmediate(resolve))
}

/** What each kind of fault does to one request. `send` lets it take effect. */
export const FAULTS = {
  none: (send) => send(),
  dropped: () => Promise.reject(new TypeError('fetch failed')),
  lost: (send) => send().then(() => FAULTS.dropped()),
  lostAs504: (send) => send().then(() => answer(504)),
  unauthorized: (send, path) => (path.includes('/oauth2') ? send() : answer(401)),
  limited: () => answer(429),
  down: () => answer(503),
}

function answer(status) {
  return Response.json({ message: 'Injected' }, { status, headers: { 'retry-after': '0' } })
}

/**
 * Two shoppers on one sandbox and one base client. Request number n meets `weather[n]`. Delays are
 * counted in turns of the event loop, so that a seed gives the same interleaving on any machine.
 */
export async function createWorld({ api, merges, weather }) {
  const sandbox = await createSandbox({ mergeCartsAtLogin: merges, rotateRefreshTokens: true })
  const { clientId } = sandbox
  const notebook = sandbox.catalog.products().find(({ slug }) => slug === 'leather-notebook')
  const ahead = [...weather]

  async function fetch(url, init) {
    const { fault = 'none', before = 0, after = 0 } = ahead.shift() ?? {}
    await turns(before)
    return Promise.resolve(FAULTS[fault](() => sandbox.fetch(url, init), url)).finally(() =>
      turns(after),
    )
  }
  const base = createClient({ auth: oauthStrategy({ clientId }), fetch, retries: 0 })

  function shopper(name) {
    const email = `${name}@example.com`
    const member = sandbox.members.add({ email, password: PASSWORD })
    const client = base
      .withOptions({ headers: { 'x-shopper': name } })
      .withAuth(oauthStrategy({ clientId, storage: memoryStorage() }))
    const cart = createCartStore(client, { api })
    const flows = client.use(signIn)
    return {
      name,
      client,
      cart,
      memberId: member.id,
      /** Each label makes a line of its own, which tells whose it is. */
      item: (label) => ({ productId: notebook.id, customText: { Monogram: `${name[0]}${label}` } }),
      requests: () => sandbox.requests.filter(({ headers }) => headers['x-shopper'] === name),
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
  return { sandbox, shoppers: [shopper('ada'), shopper('bob')], calm: () => ahead.splice(0) }
}

import { createSandbox } from '@handcart/sandbox'
import { signIn } from '../src/identity/index'
import { createClient, memoryStorage, oauthStrategy } from '../src/index'

export const MEMBER = { email: 'shopper@example.com', password: 'sandbox-password' }
export const CALLBACK = 'https://shop.example/callback'

/** A sandbox, and shorthands for shoppers on it. Their clients do not retry unless told to. */
export async function openShop(options = {}) {
  const sandbox = await createSandbox({ catalog: 'v1', ...options })
  const ids = Object.fromEntries(sandbox.catalog.products().map(({ slug, id }) => [slug, id]))
  const { clientId } = sandbox

  async function returnUrl(client, credentials = MEMBER, login = {}) {
    const { url } = await client.use(signIn).startLogin({ redirectUri: CALLBACK, ...login })
    return sandbox.members.completeLogin(url, credentials)
  }
  return {
    sandbox,
    clientId,
    ids,
    mug: { productId: ids['stoneware-mug'] },
    tote: { productId: ids['canvas-tote'] },
    shopper: (strategy = {}, settings = {}) =>
      createClient({
        auth: oauthStrategy({ clientId, storage: memoryStorage(), ...strategy }),
        modules: { signIn },
        fetch: sandbox.fetch,
        retries: 0,
        ...settings,
      }),
    returnUrl,
    logIn: async (client, credentials) =>
      client.use(signIn).finishLogin(await returnUrl(client, credentials)),
    grants: () =>
      sandbox.requests
        .filter(({ path }) => path === '/oauth2/token')
        .map(({ body }) => body.grantType ?? body.grant_type),
    sent: (part) => sandbox.requests.filter(({ path }) => path.includes(part)),
  }
}

/** A `fetch` that holds back the answers to matching requests until `release` is called. */
export function holding(fetch, part) {
  let release: () => void
  let arrive: () => void
  const released = new Promise((resolve) => {
    release = resolve
  })
  const arrived = new Promise((resolve) => {
    arrive = resolve
  })
  return {
    release,
    arrived,
    async fetch(url, init) {
      const response = await fetch(url, init)
      if (String(url).includes(part)) {
        arrive()
        await released
      }
      return response
    },
  }
}

/** Makes the stored access token look expired, as after hours away. */
export async function expire(client) {
  const tokens = await client.auth.getTokens()
  await client.auth.setTokens({ ...tokens, accessToken: { ...tokens.accessToken, expiresAt: 1 } })
}

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a rejection')),
    (error) => error,
  )

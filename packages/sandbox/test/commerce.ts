import { createSandbox } from '../src/index'

export const V1 = '/ecom/v1/carts/current'
export const V2 = '/ecom/v2/carts/current'
export const NEW_YORK = { country: 'US', subdivision: 'US-NY' }

/** A sandbox with raw HTTP callers for it. Each call resolves to `{ status, code, ...body }`. */
export async function openShop(options = {}) {
  const sandbox = await createSandbox({ catalog: 'v1', ...options })
  const { clientId } = sandbox

  function callerWith(headers) {
    async function send(method, path, body?) {
      const response = await sandbox.fetch(`https://www.wixapis.com${path}`, {
        method,
        headers: { 'content-type': 'application/json', ...headers },
        body: body && JSON.stringify(body),
      })
      const answer = await response.json()
      return { status: response.status, code: answer.details?.applicationError?.code, ...answer }
    }
    const post = (path, body = {}) => send('POST', path, body)
    const redirect = (body) => post('/_api/redirects-api/v1/redirect-session', body)
    return {
      post,
      withHeaders: (more) => callerWith({ ...headers, ...more }),
      redirect,
      get: (path) => send('GET', path),
      patch: (path, body) => send('PATCH', path, body),
      delete: (path) => send('DELETE', path),
      addV1: (...lineItems) => post(`${V1}/add-to-cart`, { lineItems }),
      addV2: (...catalogItems) => post(`${V2}/add-line-items`, { catalogItems }),
      async checkoutUrl(checkoutId, callbacks?) {
        const { redirectSession } = await redirect({ ecomCheckout: { checkoutId }, callbacks })
        return redirectSession.fullUrl
      },
    }
  }

  async function withGrant(grant) {
    const tokens = await callerWith({}).post('/oauth2/token', { clientId, ...grant })
    return callerWith({ authorization: tokens.access_token })
  }
  const newVisitor = () => withGrant({ grantType: 'anonymous' })

  /** Signs the visitor in through the hosted login, with RFC 7636's example of a PKCE pair. */
  async function signIn(visitor, login = { email: 'shopper@example.com' }) {
    const redirectUri = 'https://shop.example/callback'
    const authRequest = {
      clientId,
      redirectUri,
      codeChallenge: 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM',
      codeChallengeMethod: 'S256',
      responseMode: 'query',
      responseType: 'code',
      scope: 'offline_access',
      state: 'state-1',
    }
    const { redirectSession } = await visitor.redirect({ auth: { authRequest, prompt: 'login' } })
    const back = await sandbox.members.completeLogin(redirectSession.fullUrl, {
      password: 'sandbox-password',
      ...login,
    })
    return withGrant({
      grantType: 'authorization_code',
      redirectUri,
      code: new URL(back).searchParams.get('code'),
      codeVerifier: 'dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk',
    })
  }

  const product = (slug) => sandbox.catalog.products().find((each) => each.slug === slug)

  function item(slug, quantity = 1, options?) {
    const appId = '215238eb-22a5-4c36-9e7b-e7c08025e04e'
    const catalogItemId = product(slug)?.id ?? slug
    return { catalogReference: { appId, catalogItemId, options }, quantity }
  }

  async function buy(shopper, ...items) {
    const { cart } = await shopper.addV2(...items)
    return (await sandbox.shop.completeCheckout(await shopper.checkoutUrl(cart.id))).orderId
  }

  return {
    sandbox,
    visitor: await newVisitor(),
    merchant: callerWith({ authorization: sandbox.apiKey, 'wix-site-id': sandbox.siteId }),
    stranger: callerWith({}),
    newVisitor,
    signIn,
    product,
    item,
    buy,
    setStock: (slug, quantity) => sandbox.catalog.setStock(product(slug).id, quantity),
  }
}

/** A price summary with each price reduced to its amount. */
export function amounts(summary) {
  return Object.fromEntries(Object.entries(summary).map(([name, { amount }]) => [name, amount]))
}

/** The field that a 400 complains of. */
export function violatedField(answer) {
  return answer.details?.validationError?.fieldViolations[0].field
}

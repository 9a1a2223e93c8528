import { apiKeyStrategy, createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { currentCartV2 } from '@handcart/core/ecom'
import { redirects } from '@handcart/core/redirects'
import { createSandbox } from '@handcart/sandbox'
import { expect } from 'vitest'

/** What differs between any two runs. */
const OWN =
  /\.(_?id|revision|_?createdDate|_?updatedDate|purchaseFlowId|visitorId|contactId|checkoutId|cartId|orderId|checkoutUrl)$/
const isOwn = (path) => OWN.test(path) && !/lineItems|coupon|giftCard/.test(path)

/** What docs/migration.md lists as missing from every estimate. */
const NOT_IN_V2 =
  /additionalFees\.\d\.(price(Before|After)Tax|translatedName)|discountRule\._?id|applicationError\.description/

/** Every value by its dotted path. Absent, empty and false read alike on the wire. */
function fieldsOf(value, path = '') {
  // A sandbox names itself in URLs.
  if (typeof value === 'string') return value ? [[path, value.replace(/^https?:..[^/]+/, '')]] : []
  if (typeof value !== 'object' || !value) return value || value === 0 ? [[path, value]] : []
  return Object.entries(value).flatMap(([key, each]) => fieldsOf(each, `${path}.${key}`))
}

/**
 * Runs a scenario on a new sandbox and gives each step's result. `connect` gives the function that
 * makes a call, as in `call('currentCart', 'getCurrentCart', [])`.
 */
export async function play(scenario, { cartV1 }, connect) {
  const sandbox = await createSandbox({ catalog: 'v1', ...scenario.sandbox, cartV1 })
  const { apiKey, siteId, clientId } = sandbox
  const auth = scenario.merchant
    ? apiKeyStrategy({ apiKey, siteId })
    : oauthStrategy({ clientId, storage: memoryStorage() })
  const client = createClient({ auth, fetch: sandbox.fetch, headers: scenario.headers })
  const credentials = scenario.merchant
    ? { Authorization: apiKey, 'wix-site-id': siteId }
    : { Authorization: (await client.auth.ensureTokens()).accessToken.value }
  const call = await connect({ sandbox, client, headers: { ...credentials, ...scenario.headers } })
  const module = (name) =>
    new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...args) =>
            call(name, method, args),
      },
    )

  const products = sandbox.catalog.products()
  const idOf = (slug) => products.find((product) => product.slug === slug)?.id ?? slug
  const cart = module('currentCart')
  const steps = scenario.steps({
    sandbox,
    client,
    cart,
    byId: module('cart'),
    checkout: module('checkout'),
    v2: client.use(currentCartV2),
    item: (slug, quantity = 1, options = undefined) => ({
      catalogReference: {
        appId: '215238eb-22a5-4c36-9e7b-e7c08025e04e',
        catalogItemId: idOf(slug),
        options,
      },
      quantity,
    }),
    add: (...lineItems) => cart.addToCurrentCart({ lineItems }),
    setStock: (slug, quantity) => sandbox.catalog.setStock(idOf(slug), quantity),
    async pay(checkoutId) {
      const session = { ecomCheckout: { checkoutId } }
      const { fullUrl } = await client.use(redirects).createRedirectSession(session)
      await sandbox.shop.completeCheckout(fullUrl)
      const [{ priceSummary, lineItems }] = sandbox.shop.orders()
      return { priceSummary, quantities: lineItems.map((line) => line.quantity) }
    },
  })

  const failure = ({ details }) => ({
    code: details?.applicationError?.code ?? (details?.validationError && 'a field is not valid'),
    failed: true,
  })
  const results = []
  for (let step = steps.next(); !step.done; step = steps.next(results.at(-1))) {
    results.push(await step.value.catch(failure))
  }
  return results
}

export function expectSameResults(scenario, onV2, onV1) {
  const compared = (results) =>
    Object.fromEntries(
      fieldsOf(results).filter(
        ([path]) => !(isOwn(path) || NOT_IN_V2.test(path) || scenario.except?.test(path)),
      ),
    )
  expect(compared(onV2)).toEqual(compared(onV1))
  // A failure without a code is the test's own, and would be alike on both sides.
  expect(onV1.filter((result) => result?.failed && !result.code)).toEqual([])
  scenario.check?.(onV1)
}

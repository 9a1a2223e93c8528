import { createSandbox } from '@handcart/sandbox'
import { describe, expect, it } from 'vitest'
import { scenarios } from '../../../test/cart-v1-scenarios'
import { apiKeyStrategy, createClient, memoryStorage, oauthStrategy } from '../../index'
import { currentCart, currentCartOnV2, currentCartV2 } from '../index'

/** What differs between any two carts. */
const OWN =
  /\.(id|revision|createdDate|updatedDate|purchaseFlowId|buyerInfo\.visitorId|checkoutId)$/
const isOwn = (path) => OWN.test(path) && !/lineItems|coupon|giftCard/.test(path)

/** What docs/migration.md lists as missing from every estimate. */
const NOT_IN_V2 =
  /shippingInfo\.(region|carrierServiceOptions|selectedCarrierServiceOption\.logistics)|additionalFees\.\d\.(price(Before|After)Tax|translatedName)|discountRule\.id|applicationError\.description/

/** Every value by its dotted path. Absent, empty and false read alike on the wire. */
function fieldsOf(value, path = '') {
  if (typeof value !== 'object') return value || value === 0 ? [[path, value]] : []
  return Object.entries(value).flatMap(([key, each]) => fieldsOf(each, `${path}.${key}`))
}

async function run(module, { steps, sandbox: options, client: clientOptions, merchant }) {
  const sandbox = await createSandbox({ ...options, cartV1: module === currentCart })
  const auth = merchant
    ? apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId })
    : oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const client = createClient({ auth, fetch: sandbox.fetch, ...clientOptions })
  const products = sandbox.catalog.products()
  const idOf = (slug) => products.find((product) => product.slug === slug)?.id ?? slug
  const item = (slug, quantity = 1, options = undefined) => ({
    catalogReference: {
      appId: '215238eb-22a5-4c36-9e7b-e7c08025e04e',
      catalogItemId: idOf(slug),
      options,
    },
    quantity,
  })
  const cart = client.use(module)
  const results = []
  const tools = {
    client,
    cart,
    item,
    sandbox,
    v2: client.use(currentCartV2),
    add: (...lineItems) => cart.addToCurrentCart({ lineItems }),
    setStock: (slug, quantity) => sandbox.catalog.setStock(idOf(slug), quantity),
  }
  const failure = ({ kind, code, details }) => ({
    kind,
    code,
    wire: details?.applicationError?.code,
  })
  for (const step of steps(tools)) results.push(await step.catch(failure))
  return results
}

describe('currentCartOnV2 on a store without Cart V1, beside currentCart', () => {
  it.each(Object.entries(scenarios))('gives the same fields: %s', async (_, scenario) => {
    const compared = (results) =>
      Object.fromEntries(
        fieldsOf(results).filter(
          ([path]) => !(isOwn(path) || NOT_IN_V2.test(path) || scenario.except?.test(path)),
        ),
      )
    const onV1 = await run(currentCart, scenario)
    expect(compared(await run(currentCartOnV2, scenario))).toEqual(compared(onV1))
    scenario.check?.(onV1)
    expect(onV1.some((result) => result?.lineItems?.length || result?.code)).toBe(true)
  })
})

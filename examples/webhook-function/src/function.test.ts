import { apiKeyStrategy, createClient } from '@handcart/core'
import { products } from '@handcart/core/stores'
import { createSandbox, createSigner } from '@handcart/sandbox'
import { expect, it, onTestFinished, vi } from 'vitest'
import { createFunction } from './function'
import { buyMugs } from './shopper'

async function deploy(catalog: 'v1' | 'v3' = 'v1') {
  const sandbox = await createSandbox({ catalog })
  const record = vi.fn()
  const handle = createFunction({ publicKey: sandbox.publicKey, appId: sandbox.appId, record })
  onTestFinished(sandbox.webhooks.subscribe(handle, { timeoutMs: 30_000 }))
  const post = (path: string, body: string) =>
    handle(new Request(`https://app.example${path}`, { method: 'POST', body }))
  return { sandbox, record, post }
}

it.each(['v1', 'v3'] as const)(
  'records a purchase on a %s store, and acknowledges the other events',
  async (catalog) => {
    const { sandbox, record } = await deploy(catalog)
    await buyMugs(sandbox)
    await sandbox.webhooks.flush()

    expect(record.mock.calls).toEqual([
      [expect.stringMatching(/^Order \d+: 2 x Stoneware Mug for [\d.]+ USD$/)],
    ])
    const { deliveries } = sandbox.webhooks
    expect(deliveries.length).toBeGreaterThan(1)
    expect(deliveries.filter(({ state }) => state !== 'delivered')).toEqual([])
  },
)

it('gets an order again after failing to record it', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  const { sandbox, record } = await deploy()
  record.mockRejectedValueOnce(new Error('The database is down'))
  await buyMugs(sandbox)
  await sandbox.webhooks.flush()
  sandbox.clock.advance(60_000)
  await sandbox.webhooks.flush()

  const approval = sandbox.webhooks.deliveries.find(({ type }) => type.endsWith('order_approved'))
  expect(approval?.attempts.map(({ status }) => status)).toEqual([500, 200])
  expect(record).toHaveBeenCalledTimes(2)
})

it('hears of product changes in both catalog versions', async () => {
  const { sandbox, record, post } = await deploy()
  const merchant = createClient({
    auth: apiKeyStrategy(sandbox),
    fetch: sandbox.fetch,
    modules: { products },
  })
  const mug = sandbox.catalog.products()[0]?.id as string
  await merchant.products.deleteProduct(mug)
  await sandbox.webhooks.flush()
  const signer = await createSigner()
  await post(
    '/webhooks',
    await signer.signEvent({
      type: 'wix.stores.catalog.v3.product_updated',
      kind: 'updated',
      payload: { id: 'p3' },
    }),
  )

  expect(record.mock.calls.flat()).toEqual(
    [mug, 'p3'].map((id) => `Product ${id} changed: its page is stale`),
  )
})

it.each([
  [{ country: 'US', postalCode: '10001' }, 200, { shippingRates: [{ cost: { price: '8.50' } }] }],
  [{ country: 'FR', postalCode: '75001' }, 200, { shippingRates: [] }],
  [{ country: 'US' }, 400, { applicationError: { code: 'MISSING_POSTAL_CODE' } }],
])('quotes shipping to %j', async (shippingDestination, status, body) => {
  const { post } = await deploy()
  const signer = await createSigner()
  const call = await signer.signPluginCall({
    componentType: 'ECOM_SHIPPING_RATES',
    request: { lineItems: [{ quantity: 2 }, { quantity: 1 }], shippingDestination },
    metadata: { currency: 'USD' },
  })
  const answer = await post('/api/plugins/v1/getRates', call)
  expect([answer.status, await answer.json()]).toMatchObject([status, body])
})

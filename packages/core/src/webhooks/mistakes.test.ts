import { generateKeyPairSync } from 'node:crypto'
import { createSigner } from '@handcart/sandbox'
import { expect, it, onTestFinished, vi } from 'vitest'
import {
  createServicePlugins,
  createWebhooks,
  memoryDeliveryStore,
  redisDeliveryStore,
  toLambdaHandler,
  toNodeHandler,
} from './index'

const { publicKey, signEvent } = await createSigner()

it('warns once of tokens that its key did not sign', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const other = generateKeyPairSync('rsa', { modulusLength: 2048 }).publicKey
  const { handle } = createWebhooks({ publicKey: other.export({ type: 'spki', format: 'pem' }) })
  const token = await signEvent({ type: 'wix.ecom.v1.order_created', kind: 'created', payload: {} })
  const post = (body) => handle(new Request('https://shop.example/', { method: 'POST', body }))
  await post('not a token')
  expect(warn).not.toHaveBeenCalled()
  expect([(await post(token)).status, (await post(token)).status]).toEqual([401, 401])
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('publicKey'))
})

it('refuses half an event name, and an adapter without a handler', () => {
  const webhooks = createWebhooks({ publicKey })
  expect(() => webhooks.on('order_created', () => {})).toThrow('not a whole event type')
  expect(() => webhooks.on('ProductChanged', () => {})).toThrow('not a whole event type')
  expect(() => toNodeHandler(webhooks)).toThrow('webhooks.handle')
  expect(() => toLambdaHandler(webhooks)).toThrow('webhooks.handle')
})

it("names the adapter when it is given Node's own request", async () => {
  await expect(createWebhooks({ publicKey }).process({ rawHeaders: [] })).rejects.toThrow(
    'toNodeHandler',
  )
})

it.each(['AppInstalled', 'AppRemoved', 'PaidPlanPurchased'])(
  'subscribes to %s, which has no dot',
  async (type) => {
    const webhooks = createWebhooks({ publicKey })
    const handler = vi.fn()
    webhooks.on(type, handler)
    await webhooks.process(
      await signEvent({ type, kind: 'legacy', payload: { appId: 'app' }, instanceId: 'site' }),
    )
    expect(handler.mock.calls).toMatchObject([
      [{ type, instanceId: 'site', data: { appId: 'app' } }],
    ])
  },
)

it.each([
  ['waituntil', (extra) => createWebhooks({ publicKey, ...extra })],
  ['onerror', (extra) => createServicePlugins({ publicKey, appId: 'app', ...extra })],
  ['max', memoryDeliveryStore],
  ['keyPrefix', (extra) => redisDeliveryStore(async () => {}, extra)],
])('refuses the misspelt option %s', (name, create) => {
  expect(() => create({ [name]: 1 })).toThrow(`"${name}"`)
})

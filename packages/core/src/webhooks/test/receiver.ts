import { createSigner } from '@handcart/sandbox'
import { vi } from 'vitest'
import { createWebhooks, type WebhooksOptions } from '../index'

export const ORDER_CREATED = 'wix.ecom.v1.order_created'
export const signer = await createSigner()
export const { publicKey } = signer

export const nowInSeconds = () => Math.floor(Date.now() / 1000)

/** A new event each time, unless `id` is given. */
export const signOrder = ({ id = crypto.randomUUID() as string, claims = {}, by = signer } = {}) =>
  by.signEvent({ type: ORDER_CREATED, kind: 'created', id, payload: { id: 'order-1' } }, claims)

export const post = (body: BodyInit, path = '/webhooks', headers = {}) =>
  new Request(`https://app.example${path}`, {
    method: 'POST',
    body,
    headers,
    duplex: 'half',
  } as RequestInit)

/** Webhooks with one handler, for new orders. */
export function receiver(options: Partial<WebhooksOptions> = {}) {
  const handler = vi.fn()
  const onError = vi.fn()
  const webhooks = createWebhooks({ publicKey, onError, ...options })
  webhooks.on(ORDER_CREATED, handler)
  const deliver = async (body: BodyInit) => (await webhooks.handle(post(body))).status
  return { webhooks, handler, onError, deliver }
}

/** A promise that the test settles. */
export function gate() {
  let open!: () => void
  let fail!: (reason: Error) => void
  const passed = new Promise<void>((resolve, reject) => {
    open = resolve
    fail = reject
  })
  return { passed, open, fail }
}

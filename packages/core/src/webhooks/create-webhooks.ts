import type { HandcartError } from '../errors/error'
import { refuseUnknown } from '../values/arguments'
import type { RawBody } from './body'
import { decodeEvent } from './decode-event'
import { answerFor, requirePost, toHandcartError } from './failures'
import { checkHook, createFaultLog, notify } from './hooks'
import { memoryDeliveryStore } from './memory-delivery-store'
import { createRunOnce, identify } from './run-once'
import { ANY_TYPE, createSubscriptions, type EventHandler, runHandlers } from './subscriptions'
import type { UnlistedEvent } from './types/event'
import type { WebhookEvent } from './types/event-map'
import type { Webhooks, WebhooksOptions } from './types/webhooks'
import { createVerifier, VERIFY_OPTIONS, type VerifiedToken } from './verifier'

/**
 * Verifies Wix's webhooks and runs your handlers, once for each event.
 * Throws at once if the key is unusable.
 *
 * @example
 * const webhooks = createWebhooks({ publicKey })
 * webhooks.on('wix.ecom.v1.order_created', ({ entity }) => ship(entity))
 * export const POST = webhooks.handle
 */
export function createWebhooks(options: WebhooksOptions): Webhooks {
  const verifyToken = createVerifier(options)
  refuseUnknown(options, {
    ...VERIFY_OPTIONS,
    store: true,
    onError: true,
    waitUntil: true,
  })
  const { store = memoryDeliveryStore(), onError, waitUntil } = options
  checkHook(onError, 'onError')
  const logFault = createFaultLog()
  checkHook(waitUntil, 'waitUntil')
  const runOnce = createRunOnce(store)
  const subscriptions = createSubscriptions()

  const report = (error: HandcartError, event?: UnlistedEvent): Promise<void> =>
    notify(onError ?? logFault, error, event as WebhookEvent | undefined)

  async function dispatch(
    event: UnlistedEvent,
    token: VerifiedToken,
    onStart?: () => void,
  ): Promise<void> {
    const handlers = subscriptions.match(event.type)
    if (handlers.length === 0) return
    const { started, finished } = runOnce(
      await identify(event, token),
      () => runHandlers(handlers, event),
      (error) => report(error, event),
    )
    if (onStart) void started.then(onStart)
    await finished
  }

  async function answer(work: Promise<void>, event: UnlistedEvent): Promise<Response> {
    try {
      await work
      return new Response(null)
    } catch (thrown) {
      return refuse(thrown, event)
    }
  }

  async function refuse(thrown: unknown, event?: UnlistedEvent): Promise<Response> {
    const error = toHandcartError(thrown)
    await report(error, event)
    return answerFor(error)
  }

  return {
    on: (types: string | readonly string[], handler: unknown) =>
      subscriptions.add(types, handler as EventHandler),
    onAny: (handler) => subscriptions.add(ANY_TYPE, handler as EventHandler),

    verify: async (body) => decodeEvent((await verifyToken(body)).data) as WebhookEvent,

    async process(body: RawBody) {
      let event: UnlistedEvent | undefined
      try {
        const token = await verifyToken(body)
        event = decodeEvent(token.data)
        await dispatch(event, token)
        return event as WebhookEvent
      } catch (thrown) {
        const error = toHandcartError(thrown)
        await notify(onError, error, event as WebhookEvent | undefined)
        throw error
      }
    },

    async handle(request) {
      try {
        requirePost(request)
        const token = await verifyToken(request)
        const event = decodeEvent(token.data)
        if (!waitUntil) return answer(dispatch(event, token), event)
        // Acknowledged only once the handlers start, so that a failing store still brings a retry.
        return await new Promise<Response>((resolve) => {
          const acknowledge = (): void => resolve(new Response(null))
          waitUntil(answer(dispatch(event, token, acknowledge), event).then(resolve))
        })
      } catch (thrown) {
        return refuse(thrown)
      }
    },
  }
}

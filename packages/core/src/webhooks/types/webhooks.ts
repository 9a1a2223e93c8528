import type { HandcartError } from '../../errors/error'
import type { RawBody } from '../body'
import type { DeliveryStore } from '../delivery-store'
import type { VerifyOptions } from '../verifier'
import type { AppEvent, UnlistedEvent } from './event'
import type { WebhookEvent, WebhookEventType } from './event-map'

export interface WebhooksOptions extends VerifyOptions {
  /**
   * Remembers handled deliveries, so that repeats are skipped. The default is this process's
   * memory: an app with several instances, as any serverless one has, needs a shared store.
   */
  store?: DeliveryStore
  /**
   * Hears of every failure in `handle` and `process`, with the event once it is verified.
   * Without it, failures that `handle` answers with 500 go to `console.error`.
   */
  onError?: (error: HandcartError, event?: WebhookEvent) => unknown
  /**
   * Your host's way to keep work running after the answer. With it, `handle` answers 200 as the
   * handlers start, so Wix does not retry one that fails: only `onError` hears of that.
   */
  waitUntil?: (work: Promise<unknown>) => unknown
}

/** The methods need no `this`, so they can be passed around alone. */
export interface Webhooks {
  /** Subscribes to one or several types, and returns an unsubscribe. */
  on<Type extends WebhookEventType>(
    type: Type | readonly Type[],
    handler: (event: WebhookEvent<Type>) => unknown,
  ): () => void
  /** Subscribes to the app's installation on a site, or to its removal. */
  on(
    type: AppEvent['type'] | readonly AppEvent['type'][],
    handler: (event: AppEvent) => unknown,
  ): () => void
  /** Subscribes to a type that Handcart does not list. State its payload: `on<Contact>(…)`. */
  on<Payload = never>(
    type: [Payload] extends [never] ? WebhookEventType : string,
    handler: (event: UnlistedEvent<NoInfer<Payload>>) => unknown,
  ): () => void
  /** Subscribes to every event, those that Handcart does not list included. */
  onAny(handler: (event: WebhookEvent) => unknown): () => void
  /** Checks the token and decodes it. Runs no handler and records nothing. */
  verify(body: RawBody): Promise<WebhookEvent>
  /**
   * Verifies, then runs the handlers unless they have already succeeded for this event.
   * Rejects with 'JWT is not valid', 'Unexpected event type' or a handler's failure; the error's
   * `status` is what `handle` would have answered.
   */
  process(body: RawBody): Promise<WebhookEvent>
  /** `process` as a Web handler. It never rejects, and its answers have no body. */
  handle(request: Request): Promise<Response>
}

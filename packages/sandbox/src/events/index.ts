import { checkTarget, type WebhookTarget } from '../gateway/outbound'
import type { Caller, Context, PlatformEvent, Site } from '../kernel/context'
import type { Delivery, DeliveryAttempt } from './delivery'
import type { EventInput, SignedIdentity } from './envelope'
import { createOutbox, type Receiver } from './outbox'
import { createSigner } from './signer'

export type { WebhookTarget } from '../gateway/outbound'
export type { Delivery, DeliveryAttempt } from './delivery'
export type { EventInput, EventKind, SignedIdentity } from './envelope'
export type { Claims, PluginCallInput, Signer, SignerOptions } from './signer'
export { createSigner }

const WIX_TIMEOUT_MS = 1250

export interface SubscribeOptions {
  /** Only these event types. All by default. */
  types?: readonly string[]
  /** How long an answer may take, in real time. Wix's 1250 by default. */
  timeoutMs?: number
  /** Hears how each attempt at a delivery ended, retries included. */
  onAttempt?: (attempt: DeliveryAttempt, delivery: Delivery) => void
}

export interface WebhookControls {
  /** Delivers each event from now on, signed, to a URL or a Web handler. Returns an unsubscribe. */
  subscribe(target: WebhookTarget, options?: SubscribeOptions): () => void
  /** Resolves when every due delivery has been tried. Retries fall due as the clock advances. */
  flush(): Promise<void>
  /** The latest 1000, oldest first. */
  readonly deliveries: readonly Delivery[]
}

export interface Events {
  publicKey: string
  deliver(event: PlatformEvent, site: Site): void
  controls: WebhookControls
}

export function identityOf({ kind, id }: Caller): SignedIdentity {
  if (kind === 'visitor') return { identityType: 'ANONYMOUS_VISITOR', anonymousVisitorId: id }
  if (kind === 'member') return { identityType: 'MEMBER', memberId: id }
  // Guess: a change made with an API key is put down to the account's user.
  if (kind === 'apiKey') return { identityType: 'WIX_USER', wixUserId: id }
  return { identityType: 'APP', appId: id }
}

export async function createEvents(clock: Context['clock'], privateKey?: string): Promise<Events> {
  const signer = await createSigner({ now: () => clock.now(), privateKey })
  const outbox = createOutbox(clock)
  const receivers = new Set<Receiver & SubscribeOptions>()
  let sequence = 0

  function deliver({ type, kind, entityId, payload, caller }: PlatformEvent, site: Site): void {
    const interested = [...receivers].filter(({ types }) => types?.includes(type) ?? true)
    if (interested.length === 0 || !site.hasApp) return
    const eventId = kind === 'legacy' ? undefined : crypto.randomUUID()
    // Deleted carts and checkouts arrive without their entity.
    const bare = kind === 'deleted' && /\.(cart|checkout)_deleted$/.test(type)
    const event: EventInput = {
      type,
      kind,
      entityId,
      id: eventId,
      sequence: ++sequence,
      payload: bare ? undefined : payload,
      identity: caller && identityOf(caller),
      instanceId: site.instanceId,
      siteId: site.siteId,
    }
    // signEvent reads the payload before it yields, so later changes to the entity cannot reach it.
    const token = signer.signEvent(event)
    const about = { type, entityId, ...(eventId && { eventId }) }
    for (const receiver of interested) outbox.add(receiver, about, token)
  }

  return {
    publicKey: signer.publicKey,
    deliver,
    controls: {
      deliveries: outbox.deliveries,
      flush: outbox.flush,
      subscribe(target, { types, timeoutMs = WIX_TIMEOUT_MS, onAttempt } = {}) {
        checkTarget('webhooks.subscribe', target)
        if (!Number.isInteger(timeoutMs) || timeoutMs < 1) {
          throw new TypeError('timeoutMs must be a whole number above 0')
        }
        const receiver = { target, types, timeoutMs, onAttempt }
        receivers.add(receiver)
        return () => {
          receivers.delete(receiver)
          outbox.drop(receiver)
        }
      },
    },
  }
}

export type EventKind = 'created' | 'updated' | 'deleted' | 'action' | 'legacy'

/** Who caused an event or a plugin call. */
export type SignedIdentity =
  | { identityType: 'ANONYMOUS_VISITOR'; anonymousVisitorId: string }
  | { identityType: 'MEMBER'; memberId: string }
  | { identityType: 'WIX_USER'; wixUserId: string }
  | { identityType: 'APP'; appId: string }

export interface EventInput {
  /** The wire name, such as `wix.ecom.v1.order_created`. */
  type: string
  /** The envelope. The name does not tell it: `order_payment_status_updated` is an action. */
  kind: EventKind
  /** The entity, the action's body or the legacy event. A deletion may leave it out. */
  payload?: object
  /** Defaults to the payload's `id`, or else a random one. */
  entityId?: string
  /** The id that receivers de-duplicate by. Random by default; legacy events have none. */
  id?: string
  /** Sends the older `…AsJson` spelling, with a JSON string or an object as its value. */
  asJson?: 'string' | 'object'
  /** For updates: the values from before the change, by path. */
  modifiedFields?: Record<string, unknown>
  /** For deletions. */
  movedToTrash?: boolean
  /** Sent as `entityEventSequence`. */
  sequence?: number | bigint
  identity?: SignedIdentity
  /** The installation that the event is for. Defaults to the signer's, as does `siteId`. */
  instanceId?: string
  siteId?: string
}

const ENVELOPES = {
  created: ['createdEvent', 'entity'],
  updated: ['updatedEvent', 'currentEntity'],
  deleted: ['deletedEvent', 'deletedEntity'],
  action: ['actionEvent', 'body'],
} as const

// An action's name is `<entity>_<slug>`, and both halves can hold underscores.
const ACTION_NAME =
  /^(.*\.(?:abandoned_checkout|checkout_template|contact_tax_details|delivery_profile|inventory_item|order_payment_request|order_transactions|tax_exempt_group|[^._]+))_([^.]+)$/

/** The innermost layer of a webhook token. */
export function buildPayload(event: EventInput, now: number): object {
  const { type, kind, payload, asJson } = event
  if (kind === 'legacy') return payload ?? {}
  if (!Object.hasOwn(ENVELOPES, kind)) {
    throw new TypeError(`kind must be created, updated, deleted, action or legacy, not "${kind}"`)
  }
  const [envelope, field] = ENVELOPES[kind]
  const name = kind === 'action' ? ACTION_NAME.exec(type) : /^(.*)_([^_]+)$/.exec(type)
  return {
    id: event.id ?? crypto.randomUUID(),
    entityFqdn: name?.[1],
    slug: name?.[2],
    entityId: event.entityId ?? (payload && 'id' in payload ? payload.id : crypto.randomUUID()),
    eventTime: new Date(now).toISOString(),
    entityEventSequence: event.sequence?.toString(),
    triggeredByAnonymizeRequest: false,
    [envelope]: {
      [asJson ? `${field}AsJson` : field]: asJson === 'string' ? JSON.stringify(payload) : payload,
      modifiedFields: event.modifiedFields,
      movedToTrash: event.movedToTrash,
    },
  }
}

import { type Fields, malformed, readLayer, readOptionalLayer } from './layers'
import type { UnlistedEvent } from './types/event'

/** Each kind of domain event, and the field of its `<kind>Event` envelope that holds the content. */
const ENVELOPES = [
  ['created', 'createdEvent', 'entity'],
  ['updated', 'updatedEvent', 'currentEntity'],
  ['deleted', 'deletedEvent', 'deletedEntity'],
  ['action', 'actionEvent', 'body'],
] as const

const PAYLOAD_FIELDS = [
  'id',
  'entityId',
  'entityFqdn',
  'slug',
  'eventTime',
  'entityEventSequence',
  'originatedFrom',
  'triggeredByAnonymizeRequest',
]
const ENVELOPE_FIELDS = ['modifiedFields', 'movedToTrash', 'restoreInfo']

function put(event: Fields, field: string, value: unknown): void {
  if (value != null) event[field] = value
}

function addLegacy(event: Fields, payload: Fields): void {
  // Collection events are documented with both spellings.
  put(payload, 'collectionId', payload.collection_Id)
  const { inventoryItemId, productId, collectionId, cartId } = payload
  event.kind = 'legacy'
  put(event, 'entityId', inventoryItemId ?? productId ?? collectionId ?? cartId)
  event.data = payload
}

function addPayload(event: Fields, payload: Fields): void {
  const found = ENVELOPES.find(([, name]) => payload[name] != null)
  if (found) {
    const [kind, name, field] = found
    const envelope = readLayer(payload[name], name)
    const content = readOptionalLayer(envelope[field] ?? envelope[`${field}AsJson`], field)
    if (!content && (kind === 'created' || kind === 'updated'))
      throw malformed(`${field} is missing`)
    event.kind = kind
    for (const each of PAYLOAD_FIELDS) put(event, each, payload[each])
    for (const each of ENVELOPE_FIELDS) put(event, each, envelope[each])
    if (kind === 'action') event.data = content ?? {}
    else put(event, 'entity', content)
  } else {
    addLegacy(event, payload)
  }
}

/** Turns the `data` claim of a verified token into an event, whichever envelope it came in. */
export function decodeEvent(claim: unknown): UnlistedEvent {
  const { eventType, instanceId, identity, accountInfo, data } = readLayer(claim, 'data claim')
  if (typeof eventType !== 'string' || !eventType) throw malformed('eventType is missing')
  if (typeof instanceId !== 'string') throw malformed('instanceId is missing')
  const event: Fields = { type: eventType, instanceId }
  put(event, 'identity', readOptionalLayer(identity, 'identity'))
  put(event, 'accountInfo', readOptionalLayer(accountInfo, 'accountInfo'))
  addPayload(event, readOptionalLayer(data, 'payload') ?? {})
  return event as unknown as UnlistedEvent
}

import type { IdentityType } from '../enums'

/** Who caused it. The id that is set goes with `identityType`. */
export interface EventIdentity {
  identityType?: IdentityType
  anonymousVisitorId?: string
  memberId?: string
  wixUserId?: string
  appId?: string
}

/** What every event has, whichever envelope it came in. */
export interface EventBase {
  /** The app's installation on one site. `appStrategy` takes it, to call back into that site. */
  instanceId: string
  identity?: EventIdentity
  accountInfo?: { accountId?: string; parentAccountId?: string; siteId?: string }
  /** The same on every delivery of one event. Legacy events have none. */
  id?: string
  entityId?: string
  /** The entity's full name, such as `wix.ecom.v1.order`. */
  entityFqdn?: string
  /** What happened to it, such as `approved`. */
  slug?: string
  /** ISO 8601. */
  eventTime?: string
  /** Rises with each change to one entity. Compare it with `BigInt`, to spot a stale delivery. */
  entityEventSequence?: string
  /** The action behind the change. */
  originatedFrom?: string
  /** Whether a privacy request caused the change. */
  triggeredByAnonymizeRequest?: boolean
}

interface DomainEvent extends EventBase {
  id: string
  entityId: string
}

export interface CreatedEvent<Entity> extends DomainEvent {
  kind: 'created'
  entity: Entity
  data?: undefined
  /** Set when the entity came back from the trash. */
  restoreInfo?: { deletedDate?: string }
}

export interface UpdatedEvent<Entity> extends DomainEvent {
  kind: 'updated'
  /** The entity after the change. */
  entity: Entity
  data?: undefined
  /** The values from before the change, by path, such as `lineItems[0].quantity`. */
  modifiedFields?: Record<string, unknown>
}

export interface DeletedEvent<Entity> extends DomainEvent {
  kind: 'deleted'
  /** Only some types send it: rely on `entityId`. */
  entity?: Entity
  data?: undefined
  movedToTrash?: boolean
}

export interface ActionEvent<Data> extends DomainEvent {
  kind: 'action'
  entity?: undefined
  data: Data
}

/** The older form, which all of Catalog V1 uses. It has no event id, time or sequence. */
export interface LegacyEvent<Data> extends EventBase {
  kind: 'legacy'
  entity?: undefined
  data: Data
}

/** An event of any type. `kind` tells whether the payload is in `entity` or in `data`. */
export type UnlistedEvent<Payload = unknown> = { type: string } & (
  | CreatedEvent<Payload>
  | UpdatedEvent<Payload>
  | DeletedEvent<Payload>
  | ActionEvent<Payload>
  | LegacyEvent<Payload>
)

/** The app was installed on a site, or removed from it. `instanceId` is that installation. */
export interface AppEvent
  extends LegacyEvent<{
    appId: string
    /** On an installation, when the site is a copy of another. */
    originInstanceId?: string
  }> {
  type: 'AppInstalled' | 'AppRemoved'
}

import type { Context as HonoContext } from 'hono'
import type { Settings } from '../options'

/** Who a request's credentials belong to. */
export interface Caller {
  kind: 'visitor' | 'member' | 'apiKey' | 'app'
  id: string
}

/** Something that happened in the store, before it is wrapped and signed as a webhook. */
export interface PlatformEvent {
  type: string
  kind: 'created' | 'updated' | 'deleted' | 'action' | 'legacy'
  entityId: string
  /** The entity, the action's body or the legacy body. */
  payload: object
  caller?: Caller
}

/** What the rest of the store may know about a member. */
export interface MemberSummary {
  id: string
  contactId: string
  email: string
  firstName?: string
  lastName?: string
}

/** The site that a store is on. */
export interface Site {
  siteId: string
  /** The id of the app's installation on it. */
  instanceId: string
  /** False while the app is not installed. */
  hasApp: boolean
}

/** What every part of the sandbox shares. */
export interface Context {
  /** Changed in place by `sandbox.configure()`, so read a switch when it is needed. */
  settings: Settings
  site: Site
  clock: { now(): number }
  /** Base URL of hosted pages, without a trailing slash. */
  origin(): string
  /** Where the picture with this id can be loaded from. */
  pictureUrl(id: string): string
  emit(event: PlatformEvent): void
  /** Throws 401 unless the request carries valid credentials. */
  authenticate(c: HonoContext): Caller
  /** Throws 401 without valid credentials, and 403 for visitors and members. */
  requireMerchant(c: HonoContext): Caller
  /** An access token for whichever of the sandbox's sites has this installation of the app. */
  grantAppAccess(instanceId: string): string | undefined
  /** False once `addSite` has made a second. */
  isOnlySite(): boolean
  findMember(id: string): MemberSummary | undefined
}

export function isMerchant(caller: Caller): boolean {
  return caller.kind === 'apiKey' || caller.kind === 'app'
}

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

/** What every part of the sandbox shares. */
export interface Context {
  /** Changed in place by `sandbox.configure()`, so read a switch when it is needed. */
  settings: Settings
  clock: { now(): number }
  /** Base URL of hosted pages and pictures, without a trailing slash. */
  origin(): string
  emit(event: PlatformEvent): void
  /** Throws 401 unless the request carries valid credentials. */
  authenticate(c: HonoContext): Caller
  /** Throws 401 without valid credentials, and 403 for visitors and members. */
  requireMerchant(c: HonoContext): Caller
  findMember(id: string): MemberSummary | undefined
}

export function isMerchant(caller: Caller): boolean {
  return caller.kind === 'apiKey' || caller.kind === 'app'
}

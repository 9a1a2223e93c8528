import type { Input } from '../kernel/body'
import type { Caller, Context } from '../kernel/context'
import { createTickets, MINUTE_MS, type Tickets } from '../kernel/tickets'
import type { Directory, Member } from './directory'
import { createMailbox, type Mailbox } from './mailbox'
import type { Tokens } from './tokens'

/** A checked OAuth authorization request. */
export interface AuthRequest {
  responseMode: 'query' | 'fragment' | 'web_message'
  /** Only `web_message` does without. */
  redirectUri?: string
  /** The origin of the page that asked, where known. */
  origin?: string
  codeChallenge: string
  state?: string
  prompt?: string
  sessionToken?: string
  /** The name of the identity provider to go straight to. */
  provider?: string
}

/** One visit to the hosted login: with an OAuth request, or only with somewhere to return to. */
export interface LoginVisit {
  oauth?: AuthRequest
  returnUrl?: string
  visitorId?: string
}

/** A login that waits for a code from the mailbox. */
export interface Challenge {
  kind: 'verification' | 'secondFactor'
  member: Member
  wrongTries: number
}

export interface RealmParts {
  context: Context
  tokens: Tokens
  directory: Directory
  mergeCarts(visitorId: string, memberId: string): void
}

/** The state that all sign-in routes and pages share. */
export interface Realm extends RealmParts {
  mailbox: Mailbox
  /** By state token. */
  challenges: Tickets<Challenge>
  /** By session token. */
  logins: Tickets<Member>
  visits: Tickets<LoginVisit>
  /** By authorization code. */
  grants: Tickets<{ member: Member; oauth: AuthRequest; visitorId?: string }>
  /** By recovery token. */
  recoveries: Tickets<{ member: Member; returnUrl?: string }>
  /** By the cookie of the hosted pages. */
  browsers: Tickets<Member>
}

/** An identity call that answers JSON. */
export type Call = (realm: Realm, input: Input, caller: Caller) => object

export function createRealm(parts: RealmParts): Realm {
  const { clock } = parts.context
  return {
    ...parts,
    mailbox: createMailbox(clock),
    // Guess: session tokens and authorization codes work once and last 10 minutes, mailed codes and
    // login pages an hour, password links 3 hours, and the hosted pages' own session a day.
    logins: createTickets(clock, 10 * MINUTE_MS),
    grants: createTickets(clock, 10 * MINUTE_MS),
    challenges: createTickets(clock, 60 * MINUTE_MS),
    visits: createTickets(clock, 60 * MINUTE_MS),
    recoveries: createTickets(clock, 180 * MINUTE_MS),
    browsers: createTickets(clock, 24 * 60 * MINUTE_MS),
  }
}

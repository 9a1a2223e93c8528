import type { Member } from '../directory'
import type { AuthRequest, LoginVisit, Realm } from '../realm'

/** How a visit to the hosted login ends. */
export type Outcome = { member: Member } | { error: string; description: string }

export const CANCELLED: Outcome = {
  error: 'access_denied',
  description: 'The login was cancelled.',
}

/** The outcome of a visit that needs no form. `known` is whom the browser's cookie names. */
export function silentOutcome(
  realm: Realm,
  { oauth }: LoginVisit,
  known?: Member,
): Outcome | undefined {
  if (!oauth?.sessionToken && oauth?.prompt !== 'none') return undefined
  const member = oauth.sessionToken ? realm.logins.spend(oauth.sessionToken) : known
  // Guess: a bad session token, or `prompt: none` with nobody logged in, returns `login_required`.
  if (!member) return { error: 'login_required', description: 'No member is logged in.' }
  if (!member.awaitsApproval) return { member }
  return { error: 'access_denied', description: 'The member awaits approval.' }
}

/** What the app is told: a fresh code or the error, and its own state. */
export function authorizationResponse(
  realm: Realm,
  { oauth, visitorId }: LoginVisit & { oauth: AuthRequest },
  outcome: Outcome,
): Record<string, string> {
  const result: Record<string, string> =
    'member' in outcome
      ? { code: realm.grants.issue({ member: outcome.member, oauth, visitorId }) }
      : { error: outcome.error, error_description: outcome.description }
  return oauth.state === undefined ? result : { ...result, state: oauth.state }
}

/** Where the browser goes next, if the visit has anywhere to return to. */
export function returnUrlOf(realm: Realm, visit: LoginVisit, outcome: Outcome): string | undefined {
  const { oauth } = visit
  if (!oauth?.redirectUri) return visit.returnUrl
  const url = new URL(oauth.redirectUri)
  const response = new URLSearchParams(authorizationResponse(realm, { ...visit, oauth }, outcome))
  if (oauth.responseMode === 'fragment') url.hash = response.toString()
  else for (const [name, value] of response) url.searchParams.set(name, value)
  return url.href
}

import type { ShopperLogins } from '../../auth/session/shopper-logins'
import { sessionOf } from '../../auth/session/shopper-session'
import type { Grant } from '../../auth/token-endpoint'
import { usageError } from '../../errors/error'
import { localLogins } from './local-logins'
import type { LoginResult } from './types'

/** How far a shopper's login has come. It is kept in memory, until a logout. */
export interface LoginProgress {
  /** The result of the last step. */
  state?: LoginResult
  /** The address and profile of an account that was created here, and has not been signed in to yet. */
  registered?: string
  /** A success whose session token has yet to become a session. */
  unfinished?: LoginResult
  /** The grant obtained with a session token, kept in case its exchange fails in an outage. */
  exchange?: { sessionToken: string; grant: Grant }
  /** The callbacks of hosted logins, by their OAuth state. */
  callbacks?: Map<string, Promise<{ returnTo: string }>>
}

export function progressOf(session: ShopperLogins): LoginProgress {
  return session.loginProgress()
}

export function loginsOf({ auth }: { auth: unknown }): ShopperLogins {
  const session = sessionOf(auth)
  if (!session) throw usageError('signIn needs oauthStrategy or serverSessionStrategy')
  return session.logins(localLogins)
}

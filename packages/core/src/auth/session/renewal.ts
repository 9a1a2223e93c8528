import type { HandcartError } from '../../errors/error'
import { isRefusal } from '../../errors/outage'
import type { Send } from '../../http/types'
import { requestRenewal, requestVisitor } from '../token-endpoint'
import { type StoredSession, startSession } from './stored-session'

export interface RenewalRules {
  clientId: string
  /** Start a new visitor after any failed refresh, even in an outage. */
  alwaysFallBack: boolean
}

/**
 * Returns `stale` with fresh tokens, or a new visitor's session if its refresh token is invalid.
 * Any other failure rejects, so that an outage does not cost the shopper their session.
 * @param visitorWanted When false, an invalid token returns `undefined` instead of a visitor.
 */
export async function renewOrReplace(
  send: Send,
  { clientId, alwaysFallBack }: RenewalRules,
  stale: StoredSession | undefined,
  visitorWanted: boolean,
): Promise<StoredSession | undefined> {
  let unclear = false
  async function renew(): Promise<StoredSession | undefined> {
    try {
      if (!stale?.refreshToken.value) return undefined
      return { ...stale, ...(await requestRenewal(send, clientId, stale.refreshToken)) }
    } catch (error) {
      if (!alwaysFallBack && !isRefusal(error)) throw error
      // Only this code blames the token. Wix's other refusals may apply to the whole site.
      unclear = (error as HandcartError).code !== 'invalid_grant'
      return undefined
    }
  }

  const renewed = await renew()
  if (renewed || !(visitorWanted || unclear)) return renewed
  const visitor = startSession(await requestVisitor(send, clientId))
  // Getting a visitor proves that Wix serves this site, so try the token once more, and trust a
  // second refusal.
  const secondTry = unclear && !alwaysFallBack ? await renew() : undefined
  return secondTry ?? (visitorWanted ? visitor : undefined)
}

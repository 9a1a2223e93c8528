import type { HandcartError } from '../http/error'
import { isRefusal } from '../http/outage'
import type { Send } from '../http/types'
import { type StoredSession, startSession } from './stored-session'
import { requestRenewal, requestVisitor } from './token-endpoint'

export interface RenewalRules {
  clientId: string
  /** Any failed renewal gives way to a new visitor. */
  alwaysFallBack: boolean
}

/** Any 4xx but "try later". It may come from the platform, or from a gateway on the way. */
function mayBeRefusal(error: unknown): boolean {
  const { status = 0 } = error as HandcartError
  return status >= 400 && status < 500 && status !== 408 && status !== 429
}

/**
 * Gives `stale` with fresh tokens, or a new visitor's session when its refresh token is dead. Any
 * other failure rejects, and so leaves the session as it is.
 * @param visitorWanted When false, a dead token gives nothing in place of a visitor.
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
      if (!alwaysFallBack && !mayBeRefusal(error)) throw error
      unclear = !isRefusal(error)
      return undefined
    }
  }

  const renewed = await renew()
  if (renewed || !(visitorWanted || unclear)) return renewed
  const visitor = startSession(await requestVisitor(send, clientId))
  // Granting a visitor shows that the platform is reachable, so a second no is its own.
  const secondTry = unclear && !alwaysFallBack ? await renew() : undefined
  return secondTry ?? (visitorWanted ? visitor : undefined)
}

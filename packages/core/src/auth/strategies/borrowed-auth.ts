import { withinTime } from '../../async/abort'
import { type HandcartError, usageError } from '../../errors/error'
import { SHOPPER_TIMEOUT_MS } from '../../http/transport'
import type { Credentials } from '../../http/types'
import { cleanText, refuseUnknown } from '../../values/arguments'
import { fingerprint } from '../../values/fingerprint'
import { type ShopperSession, sessionEnded, withSession } from '../session/shopper-session'
import type { SessionView } from '../session/snapshot'
import { isMember } from '../session/stored-session'
import { openCartStorage } from '../storage/cart-storage'
import type { AuthStrategy } from '../strategy'
import type { SessionAuth, SessionSnapshot, Tokens } from '../types'
import { type BorrowedSource, officialSessionOf } from './official-session'

export interface BorrowedAuthOptions {
  /** The official client's id. With it, hooks find the data that a server prefetched. */
  clientId?: string | undefined
}

/** The official SDK announces no login or logout, so subscribers look this often. It sends nothing. */
const LOOK_EVERY_MS = 200

const storeKeys = /* @__PURE__ */ new WeakMap<object, string>()
let sourceCount = 0

/** A strategy does not tell its client id, so each source counts as a store of its own. */
function storeKeyOf(source: BorrowedSource): string {
  if (!storeKeys.has(source)) storeKeys.set(source, `borrowed:${++sourceCount}`)
  return storeKeys.get(source) as string
}

/** The official SDK keeps the refresh token through renewals, so it identifies the shopper. */
function shopperOf(tokens?: Tokens): string | undefined {
  return tokens?.refreshToken.value || tokens?.accessToken.value
}

function refuseLogin(): never {
  throw usageError(
    'With borrowedAuth, the official SDK owns the session. Log in and out through it',
  )
}

/** Asks the owner at every call, so that no one is ever given the previous shopper's snapshot. */
function viewOf(source: BorrowedSource): SessionView {
  let last: { shopper?: string; snapshot: SessionSnapshot } | undefined

  function getSnapshot(): SessionSnapshot {
    try {
      const tokens = officialSessionOf(source).tokens()
      const shopper = shopperOf(tokens)
      if (!last?.snapshot.ready || last.shopper !== shopper) {
        const role = tokens?.refreshToken.role ?? 'none'
        const id = shopper && fingerprint(shopper)
        const loggedIn = role === 'member'
        last = { shopper, snapshot: { ready: true, role, loggedIn, id, borrowed: true } }
      }
    } catch (cause) {
      const error = cause as HandcartError
      if (!last?.snapshot.error) {
        last = { snapshot: { ready: false, role: 'none', loggedIn: false, error, borrowed: true } }
      }
    }
    return last.snapshot
  }

  return {
    getSnapshot,
    async getSession() {
      const { role, loggedIn, error } = getSnapshot()
      if (error) throw error
      return { role, loggedIn }
    },
    subscribe(listener) {
      let heard = getSnapshot()
      const timer = setInterval(() => {
        if (heard === getSnapshot()) return
        heard = getSnapshot()
        listener()
      }, LOOK_EVERY_MS)
      // In Node, the timer would keep the process alive.
      ;(timer as { unref?(): void }).unref?.()
      return () => clearInterval(timer)
    },
  }
}

/**
 * Acts as the shopper of an official client or strategy, and follows their logins and logouts.
 * The official SDK stays the owner of the session, so Handcart's own login calls are refused.
 *
 * @example
 * ```ts
 * const client = createClient({ auth: borrowedAuth(wixClient) })
 * // In a Wix-managed Astro project, with `auth` from @wix/essentials:
 * const client = createClient({ auth: borrowedAuth(auth.getContextualAuth) })
 * ```
 */
export function borrowedAuth(
  source: BorrowedSource,
  options: BorrowedAuthOptions = {},
): AuthStrategy<SessionAuth> {
  refuseUnknown(options, { clientId: true })
  // A function or a client may have no session until a request comes, so they are checked then.
  if (typeof source !== 'function' && !('auth' in Object(source))) officialSessionOf(source)
  const { clientId } = options
  const storeKey = clientId === undefined ? storeKeyOf(source) : cleanText(clientId, 'clientId')
  const view = viewOf(source)

  return ({ settings: { timeoutMs = SHOPPER_TIMEOUT_MS } }) => {
    async function authorize(read: boolean, rejected?: Tokens): Promise<Credentials> {
      const owner = officialSessionOf(source)
      const before = rejected ?? owner.tokens()
      const asking = owner.headers(rejected?.accessToken.value)
      const headers = await withinTime(asking, timeoutMs, 'No token from the official SDK')
      const used = owner.tokens()
      // After a login or logout in the meantime, a write would change the wrong cart.
      const crossed = before && shopperOf(before) !== shopperOf(used)
      if (!read && crossed && (isMember(before) || isMember(used))) throw sessionEnded()
      return {
        headers: Object.fromEntries(new Headers(headers)),
        renew: () => authorize(read, used),
      }
    }

    const session: ShopperSession = {
      ...view,
      authorize: ({ read }) => authorize(read),
      sync: view.getSession,
      handOverGuest: async () => {},
      cartStorage: openCartStorage(storeKey, timeoutMs),
      logins: refuseLogin,
    }
    const auth: SessionAuth = { ...view, clear: async () => refuseLogin() }
    return { auth: withSession(auth, session), storeKey, authorize: session.authorize }
  }
}

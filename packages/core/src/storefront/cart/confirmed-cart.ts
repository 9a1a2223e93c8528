import { INTERNALS, sessionOf } from '../../auth/internals'
import { sessionEnded } from '../../auth/token-manager'
import type { AnyClient } from '../../client/types'
import { type Cart, type CartApi, NO_CART } from './api'
import { carryOver } from './guest-cart'

/**
 * An edit made before a guest's cart has come over could hide part of it, so edits fail while that
 * does. After this long they go ahead, or one unreadable cart would keep a member from buying.
 */
const PATIENCE_MS = 30_000

/** The platform's last answer about the cart, tied to the identity that it was for. */
export interface ConfirmedCart {
  /** The shopper's cart calls. */
  api: CartApi
  /** Missing until a read has succeeded for this shopper. */
  cart?: Cart
  /** False when the platform may hold something else, so that an edit must read first. */
  fresh: boolean
  /** Notices a change of identity. Gives a number that rises whenever the cart changes hands. */
  follow(): number
  /** Reads the cart, after carrying a guest's over. Resolves to what kept a line from coming along. */
  load(read?: () => Promise<Cart>): Promise<unknown>
}

/** `onShopperLeft` is called at a logout, and when another takes a member's place. */
export function createConfirmedCart(
  client: AnyClient,
  apiOf: (client: AnyClient) => CartApi,
  onShopperLeft: () => void,
): ConfirmedCart {
  const session = sessionOf(client.auth)
  const api = apiOf(client)
  let owner = session?.getSnapshot()
  let era = 0
  let stuckSince: number | undefined

  function follow(): number {
    const previous = owner
    owner = session?.getSnapshot()
    if (previous?.id === owner?.id) return era
    confirmed.fresh = false
    if (!previous?.id) return era
    // A guest's cart stays on show during a login, as it is about to be carried over.
    if (previous.loggedIn || !owner?.id) {
      confirmed.cart = owner?.id ? undefined : NO_CART
      onShopperLeft()
    }
    return ++era
  }

  async function load(read = api.read): Promise<unknown> {
    await session?.getSession()
    const started = follow()
    const member = (): CartApi => {
      if (follow() !== started) throw sessionEnded()
      return api
    }
    let problem: unknown
    let unfinished = false
    await session?.[INTERNALS]
      .handOverGuest(async (guest) => {
        problem = await carryOver(apiOf(client.withAuth(guest)), member)
      })
      .catch((error: unknown) => {
        problem = error
        unfinished = true
      })
    // Someone without a session has no cart, and finding that out is not worth a token.
    const asked = follow() === started && (!session || !!owner?.id)
    const cart = asked ? await read() : NO_CART
    if (follow() !== started || (!asked && owner?.id)) return load(read)
    confirmed.cart = cart
    stuckSince = unfinished ? (stuckSince ?? performance.now()) : undefined
    confirmed.fresh = stuckSince === undefined || performance.now() - stuckSince > PATIENCE_MS
    return problem
  }

  const confirmed: ConfirmedCart = { api, fresh: false, follow, load }
  return confirmed
}

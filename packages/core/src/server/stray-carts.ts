// A new shopper's parallel requests share no cookie yet, so each one that writes creates a visitor
// with a cart. The browser keeps them all, and later requests gather their lines into one cart.
// They also collect what reaches a guest's cart just after a login has moved it.
import { singleFlight } from '../async/concurrency'
import { isFormerGuest, isSpent, type Turn } from '../auth/session/cookie-history'
import type { CookieRecord } from '../auth/session/cookie-record'
import type { StoredSession } from '../auth/session/stored-session'
import type { Connection } from '../auth/strategy'
import { requestRenewal } from '../auth/token-endpoint'
import { type CurrentCartV2Methods, currentCartV2 } from '../ecom/current-cart-v2'
import { moveCart } from '../ecom/move-cart'
import { referenceKey } from '../ecom/reference-key'
import type { CartV2, CartV2LineItem } from '../ecom/types/cart-v2'
import type { CatalogItemInput } from '../ecom/types/cart-v2-inputs'
import type { HandcartError } from '../errors/error'
import { isInconclusive, isRefusal } from '../errors/outage'
import { createService, type ModuleContext, type ServicePrefixes } from '../http/module'
import type { Credentials } from '../http/types'

/** A request's cookies decide how many there are, so limit what one request can set off. */
const MAX_STRAYS = 16

function contextOf({ send, settings }: Connection, authorization?: string): ModuleContext {
  const { servicePrefixes } = settings as { servicePrefixes?: ServicePrefixes }
  return {
    auth: undefined,
    service: (name, options) =>
      createService(send, name, servicePrefixes, { authorization, ...options }),
  }
}

async function readCart(cart: CurrentCartV2Methods): Promise<Partial<CartV2>> {
  try {
    return await cart.getCurrentCart()
  } catch (error) {
    if (isRefusal(error) && (error as HandcartError).status === 404) return {}
    throw error
  }
}

async function linesOf(cart: CurrentCartV2Methods): Promise<CartV2LineItem[]> {
  return (await readCart(cart)).lineItems ?? []
}

function catalogItemsOf(lines: CartV2LineItem[]): CatalogItemInput[] {
  return lines.flatMap(({ source, quantityInfo }) => {
    const { catalogReference } = source ?? {}
    return catalogReference
      ? { catalogReference, quantity: quantityInfo?.requestedQuantity ?? 1 }
      : []
  })
}

function countOf({ catalogReference }: CatalogItemInput, lines: CartV2LineItem[]): number {
  const key = referenceKey(catalogReference)
  return (
    catalogItemsOf(lines).find((each) => referenceKey(each.catalogReference) === key)?.quantity ?? 0
  )
}

/**
 * Each line leaves the stray cart before it is added. Wix lets only one request remove a line, so
 * that no two add it. Unlike at a login, quantities add up: the shopper asked for each of them.
 */
async function moveLines(
  lines: CartV2LineItem[],
  stray: CurrentCartV2Methods,
  own: CurrentCartV2Methods,
): Promise<void> {
  const before = lines.length ? await linesOf(own) : []
  for (const line of lines) {
    const catalogItems = catalogItemsOf([line])
    const [item] = catalogItems
    if (!item) continue
    const taken = await stray.removeLineItemsFromCurrentCart([line.id]).then(
      () => true,
      async (error) => {
        if (isRefusal(error)) return false
        if (countOf(item, await linesOf(stray))) throw error
        return true
      },
    )
    if (!taken) continue
    await own.addLineItemsToCurrentCart({ catalogItems }).catch(async (error) => {
      // A line that Wix refuses, as when the stock does not cover both adds, cannot be had.
      const mayPassLater = isInconclusive(error) || (error as HandcartError).status === 401
      if (!mayPassLater) return
      const after = await linesOf(own).catch(() => before)
      if (countOf(item, after) > countOf(item, before)) return
      await stray.addLineItemsToCurrentCart({ catalogItems })
      throw error
    })
  }
}

/** Raises each line to the larger quantity, so a line that a page has sent again is not doubled. */
async function moveAsAtLogin(connection: Connection, from: string, to: string): Promise<void> {
  const as = (authorization: string): Credentials => ({ headers: { authorization } })
  await moveCart(contextOf(connection), as(from), as(to))
}

async function moveAll(connection: Connection, from: string, to: string): Promise<void> {
  const stray = currentCartV2(contextOf(connection, from))
  const { lineItems = [], note, coupons, deliveryInfo } = await readCart(stray)
  await moveLines(lineItems, stray, currentCartV2(contextOf(connection, to)))
  if (note || coupons?.length || deliveryInfo?.address) await moveAsAtLogin(connection, from, to)
}

/** Never rejects: after an outage the strays are still there, and the next request tries again. */
export async function gatherStrayCarts(
  record: CookieRecord,
  clientId: string,
  connection: Connection,
  session: StoredSession,
  canForget: () => boolean,
): Promise<void> {
  const { send, shared } = connection

  async function empty(stray: Turn): Promise<void> {
    const { refreshToken } = stray.session as StoredSession
    const tokens = await requestRenewal(send, clientId, refreshToken).catch((error) => {
      if ((error as HandcartError).code !== 'invalid_grant') throw error
    })
    const move = isFormerGuest(stray) ? moveAsAtLogin : moveAll
    if (tokens) await move(connection, tokens.accessToken.value, session.accessToken.value)
  }

  /** Parallel requests to one process wait for the same move, so that each shows the whole cart. */
  function emptyOnce(stray: Turn): Promise<void> {
    const name = `stray ${session.id} ${stray.session?.refreshToken.value}`
    if (!shared.has(name)) shared.set(name, singleFlight<void>())
    const share = shared.get(name) as ReturnType<typeof singleFlight<void>>
    return share(() => empty(stray).finally(() => shared.delete(name)))
  }

  try {
    for (const stray of (await record.strays()).slice(0, MAX_STRAYS)) {
      // Renders cannot remove the cookie, and would go on paying for it until the next write.
      const isLastLook = isSpent(stray)
      if (isFormerGuest(stray) && isLastLook && !canForget()) continue
      await emptyOnce(stray)
      if (isLastLook) await record.forget(stray)
    }
  } catch {}
}

import { HandcartError } from '../errors/error'
import { isRefusal } from '../errors/outage'
import type { ModuleContext } from '../http/module'
import type { Credentials } from '../http/types'
import { referenceKey } from './reference-key'
import type { CartV2, CartV2LineItem } from './types/cart-v2'

const CURRENT = '/ecom/v2/carts/current'
/** Wix's limit on the number of lines that one request changes or removes. */
export const MAX_BATCH = 100

/** What could not be moved. */
export interface LeftBehind {
  /** The lines that are sold out, short of stock or custom. */
  names: string[]
  coupon?: string
  /** Wix returns a gift card's code masked, so the shopper has to enter it again. */
  giftCard?: string
}

export interface MoveOptions {
  /** Leaves what cannot be moved in the old cart, so that a later move can report it. */
  keepLeftovers?: boolean
  /** Takes nothing out of the old cart. */
  copyOnly?: boolean
  /** The `performance.now()` after which no further request is sent. */
  deadline?: number
  /** Called and awaited before lines are added, which is the one step that can arrive twice. */
  beforeAdd?(lines: [key: string, quantity: number][]): unknown
}

type Verb = 'get' | 'read' | 'post' | 'patch' | 'delete'
type CartCall = (verb: Verb, action?: string, body?: object) => Promise<CartV2 | undefined>

/** Calls one shopper's current cart. A call gives `{}` for no cart, and nothing if Wix refuses it. */
function cartOf({ service }: ModuleContext, first: Credentials, deadline = Infinity): CartCall {
  let credentials = first
  return async function call(verb, action = '', body, renewed?: true): ReturnType<CartCall> {
    if (performance.now() > deadline)
      throw new HandcartError('timeout', 'The cart moved too slowly')
    try {
      const { authorization } = credentials.headers
      const ecom = service<{ cart: CartV2 }>('ecom', { authorization })
      if (verb === 'delete') return void (await ecom.delete(CURRENT, { unwrap: null }))
      return await ecom[verb](CURRENT + action, { body, unwrap: 'cart' })
    } catch (cause) {
      const { status, code = '' } = cause as HandcartError
      const next = status === 401 && !renewed && (await credentials.renew?.())
      if (next) {
        credentials = next
        return call(verb, action, body, true)
      }
      if (status === 401 || !isRefusal(cause)) throw cause
      return /CART_NOT_FOUND/.test(code) ? ({} as CartV2) : undefined
    }
  }
}

function keyOf({ source }: CartV2LineItem): string {
  return source?.catalogReference ? referenceKey(source.catalogReference) : ''
}

function requested({ quantityInfo }: Partial<CartV2LineItem> = {}): number {
  return quantityInfo?.requestedQuantity ?? quantityInfo?.confirmedQuantity ?? 0
}

function buyable(line: CartV2LineItem): number {
  if (!keyOf(line) || /OUT_OF|REMOVED/.test(line.status ?? '')) return 0
  return line.quantityInfo?.confirmedQuantity ?? requested(line)
}

function linesByKey(cart?: CartV2): Map<string, CartV2LineItem> {
  return new Map(cart?.lineItems?.map((line) => [keyOf(line), line]))
}

/**
 * Moves one shopper's cart into another's. Each line is raised to the larger of its two quantities,
 * so a move that an outage has interrupted can be run again, and adds nothing if Wix has merged the
 * carts itself. What has moved is then taken out of the old cart, so that it cannot move twice.
 */
export async function moveCart(
  context: ModuleContext,
  from: Credentials,
  to: Credentials,
  { keepLeftovers, copyOnly, deadline, beforeAdd }: MoveOptions = {},
): Promise<LeftBehind | undefined> {
  const source = cartOf(context, from, deadline)
  const target = cartOf(context, to, deadline)
  let [old, cart] = await Promise.all([source('read', '/refresh'), target('get')])
  if (!old) return { names: [] }
  if (!old.id) return undefined

  let held = linesByKey(cart)
  const has = (line: CartV2LineItem): number => requested(held.get(keyOf(line)))
  const isShort = (line: CartV2LineItem): boolean => has(line) < buyable(line)
  const isOver = (line: CartV2LineItem): boolean => has(line) > buyable(line)

  /** Keeps the resulting cart. False if Wix refuses the call. */
  async function send(...call: Parameters<CartCall>): Promise<boolean> {
    const answer = await target(...call)
    cart = answer ?? cart
    held = linesByKey(cart)
    return !!answer
  }

  async function setQuantities(lines: CartV2LineItem[], quantityOf = buyable): Promise<boolean> {
    const lineItems = lines.map((line) => ({
      lineItemId: held.get(keyOf(line))?.id,
      quantity: { newQuantity: quantityOf(line) },
    }))
    return !lines.length || send('post', '/update-line-items', { lineItems })
  }

  /** A surplus means that another move has added the same lines. */
  async function takeBackSurplus(lines: CartV2LineItem[]): Promise<void> {
    const [unmoved] = await Promise.all([source('get').then(linesByKey), send('get')])
    // Once that move has finished, the shopper can have edited the line, so only our add is undone.
    await setQuantities(lines.filter(isOver), (line) =>
      unmoved.has(keyOf(line)) ? buyable(line) : Math.max(has(line) - buyable(line), buyable(line)),
    )
  }

  async function add(lines: CartV2LineItem[]): Promise<boolean> {
    if (!lines.length) return true
    await beforeAdd?.(lines.map((line) => [keyOf(line), buyable(line)]))
    const catalogItems = lines.map((line) => ({
      catalogReference: line.source?.catalogReference,
      quantity: buyable(line),
    }))
    const added = await send('post', '/add-line-items', { catalogItems }).catch(async (failure) => {
      // Perhaps only the response was lost.
      await send('get')
      if (lines.some(isShort)) throw failure
      return true
    })
    if (lines.some(isOver)) await takeBackSurplus(lines)
    return added
  }

  /** One bad line fails a whole request, so a refused list is tried again in halves. */
  async function raise(lines: CartV2LineItem[]): Promise<void> {
    const short = lines.filter(isShort)
    const isNew = (line: CartV2LineItem): boolean => !has(line)
    const done =
      short.length <= MAX_BATCH &&
      (await setQuantities(short.filter(has))) &&
      (await add(short.filter(isShort).filter(isNew)))
    if (done || short.length < 2) return
    await raise(short.splice(0, short.length >> 1))
    await raise(short)
  }

  let moved: CartV2
  do {
    moved = old
    await raise(moved.lineItems ?? [])
    const { note, coupons: [coupon] = [], deliveryInfo: { address, method } = {} } = moved
    const lacksAddress = address && !cart?.deliveryInfo?.address
    const fields = {
      ...(note && !cart?.note && { note }),
      ...(lacksAddress && { deliveryInfo: { address } }),
    }
    if (Object.keys(fields).length || (coupon && !cart?.id)) {
      await send(cart?.id ? 'patch' : 'post', '', { cart: fields })
    }
    if (lacksAddress && method?.code) {
      const deliveryMethod = { code: method.code, appId: method.appId }
      await send('post', '/set-delivery-method', { deliveryMethod })
    }
    if (coupon && !cart?.coupons?.length) {
      await send('post', '/add-coupon', { coupon: { code: coupon.code } })
    }
    if (copyOnly) return undefined
    // A request that was sent just before the login can have changed the old cart meanwhile.
    old = (await source('get')) ?? moved
  } while (old.id && old.revision !== moved.revision)

  const lines = moved.lineItems ?? []
  const stays = (line: CartV2LineItem): boolean => !keyOf(line) || has(line) < requested(line)
  const left: LeftBehind = {
    names: lines.filter(stays).map(({ name }) => name?.translated || name?.original || ''),
    coupon: cart?.coupons?.length ? undefined : moved.coupons?.[0]?.code,
    giftCard: moved.paymentInfo?.giftCards?.[0]?.obfuscatedCode,
  }
  const hasLeftovers = left.names.length || left.coupon || left.giftCard
  if (hasLeftovers && keepLeftovers) {
    const ids = lines.filter((line) => !stays(line)).map(({ id }) => id)
    while (ids.length) {
      await source('post', '/remove-line-items', { lineItemIds: ids.splice(0, MAX_BATCH) })
    }
  } else await source('delete')
  return hasLeftovers ? left : undefined
}

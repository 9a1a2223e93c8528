// Wix's cart has no idempotency key. A request whose connection failed can still arrive, after the
// store has sent it again or moved on. Such a request is a stray, and the store watches for it.
import { applyEdits, type Edit, findLine, quantityOf } from '../edits/edits'
import { hasSetting } from '../edits/targets'
import { type Memo, type MemoOf, memosOf, type Stamp, stamp } from '../state/memos'
import { type Cart, NO_CART } from '../wire/cart'

/** A stray is forgotten at the first read after this time. */
const LATE_MS = 10_000
/** After this time without a read, a change is more likely to come from another device. */
const UNWATCHED_MS = 120_000

/** The strays that are left, and the edits that undo those which have arrived. */
export type StrayCheck = [strays: Memo[], repairs: Edit[]]

const isRemoval = ({ kind }: Edit): boolean => kind === 'remove' || kind === 'clear'

/** True if a request that has failed can still arrive after the time `askedAt`. */
export function mayLandAfter(askedAt: number, failure: Stamp): boolean {
  return askedAt - failure.at < LATE_MS
}

export function strayAdd(key: string, quantity: number, holds: number, at = Date.now()): Memo {
  return { ...stamp(), at, type: 'strayLine', key, quantity, adds: true, holds }
}

/** The strays of edits whose request failed at the time `at`, and which `cart` does not show. */
export function toStrays(edits: Edit[], cart: Cart, at: number): Memo[] {
  return edits.flatMap((edit): Memo[] => {
    if ('items' in edit) {
      return edit.items.map(({ key, quantity }) =>
        strayAdd(key, quantity, quantityOf(cart, key), at),
      )
    }
    const setting = { ...stamp(), at, type: 'straySetting', edit, cartId: cart.id } as const
    const isOtherCart = 'replacesIn' in edit && edit.replacesIn && edit.replacesIn !== cart.id
    if (edit.kind === 'coupon' && edit.code && edit.replaces && !isOtherCart) {
      // The request that failed may be the removal of the old coupon, or the one that puts it back.
      const old: Edit = { kind: 'coupon', code: edit.replaces }
      return [
        setting,
        { ...setting, id: stamp().id, edit: { kind: 'coupon' }, latest: old },
        { ...setting, id: stamp().id, edit: old },
      ]
    }
    if (edit.kind !== 'quantity') return [setting]
    const { key = '', quantity: holds = 0 } = findLine(cart, edit.target) ?? {}
    return [{ ...stamp(), at, type: 'strayLine', key, quantity: edit.quantity, adds: false, holds }]
  })
}

/** The strays of edits that no read could judge. They keep the store reading, and undo no line. */
export function toUnjudged(edits: Edit[], cart: Cart, at: number): Memo[] {
  return edits.map((edit) => ({ ...stamp(), at, type: 'straySetting', edit, cartId: cart.id }))
}

/** False for a removal or a clear that would find nothing. Both name what they delete by its id. */
function canChange(cart: Cart, stray: Memo): boolean {
  if (stray.type !== 'straySetting' || !isRemoval(stray.edit)) return true
  const { edit, cartId } = stray
  return !!cartId && cartId === cart.id && (!('target' in edit) || !!findLine(cart, edit.target))
}

/**
 * How long edits must wait for a stray removal or clear that could delete their result. Unlike other
 * strays it cannot be undone, since a read does not tell it from an order.
 */
export function msUntilSafe(memos: Memo[], edits: Edit[]): number {
  const keys = edits.flatMap((edit) => {
    if ('items' in edit) return edit.items.map(({ key }) => key)
    return 'target' in edit ? edit.target : []
  })
  const threats = memosOf(memos, 'straySetting').filter(({ edit }) =>
    edit.kind === 'remove' ? keys.includes(edit.target) : edit.kind === 'clear',
  )
  if (edits.every(isRemoval)) return 0
  return Math.max(0, ...threats.map(({ at }) => Math.min(at + LATE_MS - Date.now(), LATE_MS)))
}

/** Updates what the cart should hold, now that `applied` have changed the cart `before`. */
export function followEdits(strays: Memo[], before: Cart, applied: Edit[]): Memo[] {
  const expected = applyEdits(before, applied)
  const last = applied.at(-1)
  return strays.map((stray) => {
    if (stray.type === 'strayLine') {
      const { key } = stray
      const touched = last?.kind === 'clear' || findLine(expected, key) !== findLine(before, key)
      return touched ? { ...stray, id: stamp().id, holds: quantityOf(expected, key) } : stray
    }
    const { edit } = stray as MemoOf<'straySetting'>
    if (isRemoval(edit)) return stray
    const { kind } = edit
    // A clear takes off the coupon, gift card and note, as these edits without a value do.
    const latest = last?.kind === 'clear' ? ({ kind, note: '' } as Edit) : last
    return latest?.kind === kind ? { ...stray, id: stamp().id, latest } : stray
  })
}

/** True when some of one line's strays account exactly for its quantity being `seen`. */
function explains(strays: MemoOf<'strayLine'>[], holds: number, seen: number): boolean {
  const set = strays.filter(({ adds }) => !adds).map(({ quantity }) => quantity)
  const possible = new Set([holds, ...set])
  for (const { quantity } of strays.filter(({ adds }) => adds)) {
    for (const base of [...possible]) if (base + quantity <= seen) possible.add(base + quantity)
  }
  return seen !== holds && possible.has(seen)
}

/** Finds the strays that `cart` shows to have arrived. */
export function findArrived(all: Memo[], cart: Cart): StrayCheck {
  const strays = all.filter(({ at }) => Date.now() - at < UNWATCHED_MS)
  const lines = memosOf(strays, 'strayLine')
  const arrived: Memo[] = []
  const repairs: Edit[] = []
  for (const [key, { holds }] of new Map(lines.map((stray) => [stray.key, stray]))) {
    // They all stay watched, since a sum does not tell which of them have arrived.
    const onLine = lines.filter((stray) => stray.key === key)
    if (!explains(onLine, holds, quantityOf(cart, key))) continue
    const { name } = findLine(cart, key) ?? {}
    repairs.push({
      kind: holds ? 'quantity' : 'remove',
      target: key,
      quantity: holds,
      name,
      cartId: cart.id,
    })
  }
  for (const stray of memosOf(strays, 'straySetting')) {
    // A new cart lacks a coupon or a note without any stray having taken it off.
    if (cart.id !== stray.cartId && hasSetting(NO_CART, stray.edit)) continue
    if (!stray.latest || hasSetting(cart, stray.latest) || !hasSetting(cart, stray.edit)) continue
    // One stray explains the change, and others of its kind may still be on their way.
    if (repairs.some(({ kind }) => kind === stray.edit.kind)) continue
    arrived.push(stray)
    repairs.push(stray.latest)
  }
  return [strays.filter((stray) => !arrived.includes(stray)), repairs]
}

/** A note that is neither the stray's nor the latest edit's has been written by someone else. */
function followOthers(stray: MemoOf<'straySetting'>, cart: Cart): Memo {
  const { edit, latest } = stray
  if (!latest || edit.kind !== 'note' || hasSetting(cart, latest)) return stray
  const theirs: Edit = { kind: 'note', note: cart.note ?? '' }
  return hasSetting(cart, edit) ? stray : { ...stray, id: stamp().id, latest: theirs }
}

/**
 * Forgets old strays, and takes any other change for someone's own edit.
 * @param askedAt When the request for `cart` began. A slow response misses what has landed since.
 */
export function keepWatching(strays: Memo[], cart: Cart, askedAt: number): Memo[] {
  return strays
    .filter((stray) => mayLandAfter(askedAt, stray) && canChange(cart, stray))
    .map((stray) => {
      if (stray.type === 'straySetting') return followOthers(stray, cart)
      if (stray.type !== 'strayLine') return stray
      const holds = quantityOf(cart, stray.key)
      return holds === stray.holds ? stray : { ...stray, id: stamp().id, holds }
    })
}

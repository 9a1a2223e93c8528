import type { HandcartError } from '../../http/error'
import { isInconclusive } from '../../http/outage'
import { type Addition, type Cart, type CartApi, MAX_BATCH, NO_CART } from './api'
import { type AddEdit, type Edit, hasCoupon, isOtherCart, type LineEdit, lineOf } from './edits'
import type { Job } from './machine'

/** The first job, with the edits behind it that can share its request. */
export function nextBatch(jobs: Job[], batchSize: number): Job[] {
  const kind = jobs[0]?.edit?.kind ?? ''
  if (!['add', 'quantity', 'remove', 'note'].includes(kind)) return jobs.slice(0, 1)
  const lines = new Set<string>()
  const end = jobs.findIndex(({ edit }, index) => {
    // At the full size only the lines are limited, however many clicks there were on each.
    if (edit?.kind !== kind || (index >= batchSize && batchSize < MAX_BATCH)) return true
    if ('target' in edit) lines.add(edit.target)
    if ('items' in edit) for (const { key } of edit.items) lines.add(key)
    return lines.size > MAX_BATCH
  })
  return jobs.slice(0, end < 0 ? undefined : end || 1)
}

function mergeItems(edits: AddEdit[]): Addition[] {
  const merged = new Map<string, Addition>()
  for (const { key, catalogReference, quantity } of edits.flatMap((edit) => edit.items)) {
    merged.set(key, { catalogReference, quantity: quantity + (merged.get(key)?.quantity ?? 0) })
  }
  return [...merged.values()]
}

/** The coupon that an edit took off, kept for its later tries. */
const displacedCoupons = /* @__PURE__ */ new WeakMap<Edit, string>()

/** Cart V2 holds one coupon, so the old one has to make room, and comes back on a refusal. */
async function replaceCoupon(
  api: CartApi,
  cart: Cart,
  edit: Edit & { code?: string },
  onStep: (cart: Cart) => void,
): Promise<Cart> {
  if (cart.coupon && !api.isV1) {
    displacedCoupons.set(edit, cart.coupon.code)
    onStep(await api.removeCoupon(cart))
  }
  return api.applyCoupon(edit.code as string).catch(async (error: HandcartError) => {
    const old = displacedCoupons.get(edit)
    if (old) {
      await api.applyCoupon(old).then(onStep, (second: unknown) => {
        if (isInconclusive(second)) throw second
      })
    }
    throw error
  })
}

/**
 * Sends edits of one kind as one change, and gives the cart that results. `onStep` hears of the
 * carts on the way, when that takes several requests.
 */
export async function sendEdits(
  api: CartApi,
  cart: Cart,
  edits: Edit[],
  onStep: (cart: Cart) => void,
): Promise<Cart> {
  const last = edits.at(-1) as Edit
  switch (last.kind) {
    case 'add': {
      const additions = mergeItems(edits as AddEdit[])
      return additions.length ? api.add(additions) : cart
    }
    case 'coupon':
      if (hasCoupon(cart, last.code)) return cart
      return last.code ? replaceCoupon(api, cart, last, onStep) : api.removeCoupon(cart)
    case 'giftCard':
      if (last.code) return api.applyGiftCard(last.code)
      return cart.giftCard ? api.removeGiftCard(cart) : cart
    case 'delivery':
      return api.setDelivery(last.delivery, onStep)
    case 'note':
      return api.setNote(last.note)
    case 'clear':
      return cart.id && !isOtherCart(cart, last) ? api.clear().then(() => NO_CART) : cart
  }
  // A later quantity for a line replaces an earlier one, and a line that is gone needs no request.
  const quantities = new Map<string, number>()
  for (const edit of edits as LineEdit[]) {
    const line = lineOf(cart, edit)
    if (line) quantities.set(line.id, edit.quantity)
  }
  if (!quantities.size) return cart
  return last.kind === 'remove'
    ? api.remove([...quantities.keys()], cart)
    : api.setQuantities([...quantities], cart)
}

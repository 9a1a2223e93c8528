// A login can overtake a guest's request, which then has to be judged in the member's cart.
import { applyEdits, type Edit, quantityOf } from '../edits/edits'
import type { Cart } from '../wire/cart'

/** The part of the member's cart that the guest's cart accounts for. */
export function guestsShare(guest: Cart, member: Cart): Cart {
  const lines = member.lines.map((line) => ({
    ...line,
    quantity: Math.min(line.quantity, quantityOf(guest, line.key)),
  }))
  return { ...guest, id: member.id, lines }
}

/**
 * The add that gives the member's lines what the guest's would have held after `adds`. Sending those
 * again would be too much, where their lines have been collected from the guest's cart already.
 */
export function topUp(guest: Cart, adds: Edit[], member: Cart): Edit {
  const wanted = applyEdits(guest, adds)
  const all = adds.flatMap((edit) => ('items' in edit ? edit.items : []))
  const items = [...new Map(all.map((item) => [item.key, item])).values()]
    .map((item) => ({
      ...item,
      quantity: quantityOf(wanted, item.key) - quantityOf(member, item.key),
    }))
    .filter(({ quantity }) => quantity > 0)
  return { kind: 'add', items }
}

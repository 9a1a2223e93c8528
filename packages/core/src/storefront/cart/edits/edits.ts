import { sumAmounts } from '../../../money/decimal'
import type { Money } from '../../types'
import type { CartDelivery, CartLine } from '../types'
import { type Cart, NO_CART } from '../wire/cart'
import { referenceFields, times } from '../wire/to-lines'
import type { Item } from './items'

/**
 * A change that the shopper asked for. `target` is a line's key or id. `cartId` is the cart that
 * the shopper saw, and is set on edits that must not be applied to any other cart. A `repair` is the
 * store's own edit, which undoes a request that arrived late. Edits are saved as they are.
 */
export type Edit = { cartId?: string; repair?: boolean } & (
  | { kind: 'add'; items: Item[] }
  | { kind: 'quantity' | 'remove'; target: string; quantity: number; name?: string }
  /** `replaces` is the coupon that goes back on the cart `replacesIn` if Wix refuses the new one. */
  | { kind: 'coupon' | 'giftCard'; code?: string; replaces?: string; replacesIn?: string }
  | { kind: 'delivery'; delivery: CartDelivery }
  | { kind: 'note'; note: string }
  | { kind: 'clear' }
)

export type AddEdit = Extract<Edit, { items: unknown }>
export type LineEdit = Extract<Edit, { target: unknown }>

/** After a login the guest's lines are in the member's cart, so an edit names no cart. */
export function forAnyCart(edit: Edit): Edit {
  return { ...edit, cartId: undefined, replacesIn: undefined } as Edit
}

export function findLine({ lines }: Pick<Cart, 'lines'>, target: string): CartLine | undefined {
  return lines.find((line) => line.key === target || line.id === target)
}

export function quantityOf(cart: Cart, target: string): number {
  return findLine(cart, target)?.quantity ?? 0
}

/** Ignores amounts in a different currency from the first, which an item's preview can have. */
function sumMoney(added: (Money | undefined)[], taken?: Money): Money | undefined {
  const currency = added.find(Boolean)?.currency
  const term = (money: Money | undefined, count: number): [string, number] => [
    money && money.currency === currency ? money.amount : '0',
    count,
  ]
  if (currency === undefined) return undefined
  return {
    amount: sumAmounts([...added.map((money) => term(money, 1)), term(taken, -1)]),
    currency,
  }
}

export function newLine({ key, catalogReference, preview }: Item): CartLine {
  return {
    id: key,
    key,
    name: preview?.name ?? '',
    options: preview?.options ?? {},
    image: preview?.image,
    unitPrice: preview?.unitPrice,
    quantity: 0,
    availability: 'available',
    pending: true,
    ...referenceFields(catalogReference),
  }
}

/** The optimistic update: the cart as it will be if the edits succeed. */
export function applyEdits(base: Cart, edits: Edit[]): Cart {
  // Copy the cart once and mutate the copy, because a copy for each edit is slow for long queues.
  let cart = { ...base, lines: [...base.lines] }
  cart.subtotal ??= sumMoney(cart.lines.map((line) => line.total))

  function setQuantity(line: CartLine, quantity: number): void {
    const total = times(line.unitPrice, quantity)
    const index = cart.lines.indexOf(line)
    const edited = { ...line, quantity, total, totalBeforeDiscounts: undefined, pending: true }
    const changed = quantity ? [edited] : []
    cart.lines.splice(index < 0 ? cart.lines.length : index, 1, ...changed)
    cart.subtotal = sumMoney([cart.subtotal, total], line.total)
  }

  for (const edit of edits) {
    switch (edit.kind) {
      case 'add':
        for (const item of edit.items) {
          const line = findLine(cart, item.key) ?? newLine(item)
          setQuantity(line, line.quantity + item.quantity)
        }
        break
      case 'quantity':
      case 'remove': {
        const line = findLine(cart, edit.target)
        if (line) setQuantity(line, edit.quantity)
        break
      }
      case 'coupon':
        cart.coupon = edit.code ? { code: edit.code } : undefined
        break
      case 'giftCard':
        cart.giftCard = edit.code ? { code: `****-${edit.code.slice(-4)}` } : undefined
        break
      case 'delivery':
        cart.delivery = { ...cart.delivery, ...edit.delivery }
        break
      case 'note':
        cart.note = edit.note
        break
      case 'clear':
        cart = { ...NO_CART, lines: [] }
    }
  }
  return cart
}

import { type Cart, NO_CART } from './api'
import type { Item } from './items'
import type { CartLine } from './types'
import { referenceFields, times } from './wire-lines'

/** A change that the shopper asked for. `target` is a line's key or id. */
export type Edit =
  | { kind: 'add'; items: Item[] }
  | { kind: 'quantity'; target: string; quantity: number }
  | { kind: 'remove'; target: string }
  | { kind: 'coupon'; code?: string }
  | { kind: 'note'; note: string }
  | { kind: 'clear' }

export type EditOf<Kind extends Edit['kind']> = Extract<Edit, { kind: Kind }>

export function findLine({ lines }: Pick<Cart, 'lines'>, target: string): CartLine | undefined {
  return lines.find((line) => line.key === target || line.id === target)
}

function withQuantity(cart: Cart, line: CartLine, quantity: number): Cart {
  const changed = { ...line, quantity, total: times(line.unitPrice, quantity), pending: true }
  const lines = cart.lines.includes(line)
    ? cart.lines.map((each) => (each === line ? changed : each))
    : [...cart.lines, changed]
  return { ...cart, lines, subtotal: undefined }
}

function withItem(cart: Cart, { key, catalogReference, quantity, preview }: Item): Cart {
  const line = findLine(cart, key) ?? {
    ...referenceFields(catalogReference),
    id: key,
    key,
    name: preview?.name ?? '',
    options: preview?.options ?? {},
    image: preview?.image,
    unitPrice: preview?.unitPrice,
    quantity: 0,
    availability: 'available',
    pending: true,
  }
  return withQuantity(cart, line, line.quantity + quantity)
}

/** The cart as it will be if the edit succeeds. */
export function applyEdit(cart: Cart, edit: Edit): Cart {
  if (edit.kind === 'add') return edit.items.reduce(withItem, cart)
  if (edit.kind === 'note') return { ...cart, note: edit.note }
  if (edit.kind === 'clear') return NO_CART
  if (edit.kind === 'coupon')
    return { ...cart, coupon: edit.code ? { code: edit.code } : undefined }

  const line = findLine(cart, edit.target)
  if (!line) return cart
  return edit.kind === 'quantity'
    ? withQuantity(cart, line, edit.quantity)
    : { ...cart, lines: cart.lines.filter((each) => each !== line), subtotal: undefined }
}

import { variantValues } from '../describe'
import { changedSince, conflict, type Place } from '../failures'
import type { ProductChange } from '../plan-types'
import {
  byChoices,
  type Choices,
  choicesKey,
  isInStock,
  isOffered,
  isSame,
  labelOf,
  type OptionState,
  type Stock,
  type VariantState,
} from '../state'
import type { History } from './converge'
import type { CountLedger } from './counts'

export interface StockRules {
  productId?: string
  counts: CountLedger
  /** Units that have sold since the plan come off a new count. Otherwise they are a conflict. */
  followsOrders: boolean
}

interface Context extends StockRules {
  digits: number
  history: History
}

const AMOUNTS = ['price', 'compareAtPrice', 'cost']

function placeOf({ field, variant }: ProductChange): Place {
  return { field, ...(variant && { variant }) }
}

function nameOf({ field, variant }: ProductChange): string {
  return variant && labelOf(variant) ? `${field} of ${labelOf(variant)}` : field
}

function stockFor(
  change: ProductChange,
  held: VariantState,
  { productId = '', counts, followsOrders, history }: Context,
): Stock {
  const { from, to } = change as { from?: Stock; to: Stock }
  if (from !== undefined)
    return counts.resolve(
      [productId, held.id ?? ''],
      { from, to },
      held,
      followsOrders,
      placeOf(change),
    )
  // The plan creates this variant. Once it has its first count, a lower one is the work of orders.
  if (held.id && isInStock(to))
    counts.flipped.set([productId, held.id].join(), [productId, held.id])
  if (held.isUnstocked || held.stock === to) return to
  if (typeof held.stock === 'number' && typeof to === 'number' && held.stock < to) return held.stock
  if (history.wasSent && typeof held.stock === 'boolean') return to
  throw conflict(nameOf(change), from, held.stock, placeOf(change))
}

export function patchVariants(
  changes: ProductChange[],
  stored: VariantState[],
  options: OptionState[],
  context: Context,
): VariantState[] {
  const { digits, history } = context
  const variants = byChoices(stored.map((variant) => ({ ...variant })))
  const keyOf = ({ variant = {} }: ProductChange): string => choicesKey(variant)
  const gone = (change: ProductChange): Error =>
    changedSince(
      `The product has no ${labelOf(change.variant ?? {}) || 'single'} variant any more`,
      placeOf(change),
    )

  for (const change of changes.filter(({ field }) => field === 'variants')) {
    const held = variants.get(keyOf(change))
    const values = held && variantValues(held, digits)
    if (values && !history.wasSent && !isSame(values, change.from))
      throw conflict(nameOf(change), change.from, values, placeOf(change))
    variants.delete(keyOf(change))
  }
  for (const change of changes.filter(({ field }) => field === 'choices')) {
    const former = change.from as Choices
    const held = variants.get(choicesKey(former))
    if (!held && !variants.has(keyOf(change))) throw gone(change)
    variants.delete(choicesKey(former))
    if (held) variants.set(keyOf(change), { ...held, choices: change.to as Choices, former })
  }

  const added = new Set(
    changes.filter(({ field, from }) => field === 'price' && from === undefined).map(keyOf),
  )
  const held = new Map([...variants].map(([key, variant]) => [key, variantValues(variant, digits)]))
  for (const change of changes) {
    const { field, from, to } = change
    if (field === 'variants' || field === 'choices') continue
    const key = keyOf(change)
    if (!variants.has(key) && !added.has(key)) throw gone(change)
    const variant = variants.get(key) ?? {
      choices: change.variant ?? {},
      visible: true,
      price: 0,
      stock: true,
    }
    variants.set(key, variant)
    const values: Record<string, unknown> | undefined = held.get(key) && {
      ...held.get(key),
      visible: variant.visible,
    }
    if (field === 'stock') {
      variant.stock = values ? stockFor(change, variant, context) : (to as Stock)
      continue
    }
    const value = AMOUNTS.includes(field) && to !== undefined ? Number(to) : to
    const isHeld = (other: unknown): boolean =>
      AMOUNTS.includes(field)
        ? Object.is(Number(values?.[field]), Number(other))
        : isSame(values?.[field], other)
    // A variant without an id is one that V1 is still being given its values for.
    const isFree = !values || !variant.id
    if (!isFree && !isHeld(to) && !isHeld(from))
      throw conflict(nameOf(change), from, values[field], placeOf(change))
    if (field === 'price' && !isHeld(to)) variant.isOffSale = undefined
    Object.assign(variant, { [field]: value })
  }

  for (const variant of variants.values()) {
    const { choices, price, compareAtPrice } = variant
    const place = { variant: choices }
    if (!isOffered(choices, options))
      throw changedSince(`The variant ${labelOf(choices)} does not fit the planned options`, {
        ...place,
        field: 'variants',
      })
    if (compareAtPrice !== undefined && compareAtPrice <= price)
      throw changedSince(
        `The price would be ${price}, which is not below the compare-at price of ${compareAtPrice}`,
        { ...place, field: 'compareAtPrice' },
      )
  }
  return [...variants.values()]
}

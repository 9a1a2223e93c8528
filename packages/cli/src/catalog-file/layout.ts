import type { ProductDraft } from '@handcart/core/merchant'
import type { Row } from '../csv/row'

/** The rows that share a handle. */
export interface ProductRows {
  handle: string
  product: Row
  variants: Row[]
  media: Row[]
}

/** One row to write, by column name. */
export type Cells = Record<string, string | number | boolean | null | undefined>

/** Reports a part of a product that the layout has no place for. */
export type LeaveOut = (what: string) => undefined

/** 1 to `count`, for the columns that come in numbered sets. */
export function slots(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1)
}

export function numbered(count: number, names: string[]): string[] {
  return slots(count).flatMap((slot) => names.map((name) => name + slot))
}

/** Spreads items over numbered sets of columns. A list that does not fit is left out whole. */
export function inSlots<Item>(
  items: readonly Item[],
  count: number,
  cellsOf: (item: Item) => Cells,
  tooMany: () => undefined,
): Cells | undefined {
  if (items.length > count) return tooMany()
  return Object.fromEntries(
    items.flatMap((item, index) =>
      Object.entries(cellsOf(item)).map(([name, cell]) => [name + (index + 1), cell]),
    ),
  )
}

/** An empty list would clear the store's, where blank cells mean to leave it. */
export function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length ? items : undefined
}

/** @param digits - The decimals of the store's currency. */
export type WriteProduct = (draft: ProductDraft, leaveOut: LeaveOut, digits: number) => Cells[]

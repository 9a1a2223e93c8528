import type { DiscountType } from '../../stores/enums'
import type { CategoryDirectory, CategoryEntry } from './categories'
import type { ProductDraft } from './draft-types'
import type { Note, SaleNote } from './note'
import type { Round } from './rounds'
import type { ProductState, Stock } from './state'
import type { ProductChange, ProductWarning } from './types'

/** A Catalog V1 markdown, which holds for all of a product's variants. */
export interface Discount {
  type: DiscountType
  value: number
}

/** A product as the store has it. `Wire` is what the version's own code needs to write it. */
export interface Stored<Wire = unknown> {
  id: string
  state: ProductState
  /** The decimals of the store's currency. */
  digits: number
  note: Note
  wire: Wire
}

/** What is to become of one product. */
export interface Plan<Wire = unknown> {
  handle: string
  /** Absent for a product that is to be created. */
  stored?: Stored<Wire>
  /** Of a new product, once the store has answered. */
  createdId?: string
  wanted: ProductState
  changes: ProductChange[]
  /** The sale that the product's note is to hold. */
  sale?: SaleNote
  /** On V1, the discount that a sale sets or restores. */
  discount?: Discount
}

export type Warn = (field: keyof ProductDraft, message: string) => void

/** The stock of one variant, and whatever the version needs to write it. */
export interface StockSlot {
  sku: string
  stock: Stock
}

export interface StockWrite {
  warnings: ProductWarning[]
  write(round: Round): Promise<void>
}

/** One catalog version behind the calls that the manager needs. It lives for one run. */
export interface Store<Wire = unknown, Slot extends StockSlot = StockSlot> {
  /** True where every combination of choices is a variant, whether it is sold or not. */
  hasEveryCombination: boolean
  /** The currency of any one product. */
  readCurrency(): Promise<string | undefined>
  readCategories(): Promise<CategoryDirectory>
  /** The products that have these handles, or all. Each state has the handle that was asked for. */
  read(categories: CategoryDirectory, handles?: string[]): AsyncIterable<Stored<Wire>>
  /** Reads what `fit` must know of the store, beyond its products. */
  prepareFit?(): Promise<void>
  /** The nearest state that this version can hold. */
  fit(wanted: ProductState, stored: Stored<Wire> | undefined, warn: Warn): ProductState
  /** Writes everything but categories. */
  write(plans: Plan<Wire>[], round: Round): Promise<void>

  createCategory(category: CategoryEntry): Promise<{ id: string }>
  /** Adds products to a category or removes them. */
  writeMembers(
    action: 'add' | 'remove',
    categoryId: string,
    plans: Plan<Wire>[],
    round: Round,
  ): Promise<void>
  /** Runs once the products are in their categories. */
  writeMainCategories?(plans: Plan<Wire>[], round: Round): Promise<void>

  findStock(skus: string[]): Promise<Slot[]>
  planStock(updates: { slot: Slot; stock: Stock }[]): StockWrite

  /** Undoes the `running` sale, and starts one of `percent` if that is given. */
  planSale(
    stored: Stored<Wire>,
    running?: SaleNote,
    percent?: number,
  ): Pick<Plan, 'wanted' | 'sale' | 'discount'>
}

export function idOf({ stored, createdId }: Plan): string {
  return stored?.id ?? createdId ?? ''
}

export function touches({ changes }: Plan, ...fields: (keyof ProductDraft)[]): boolean {
  return changes.some(({ field }) => fields.includes(field))
}

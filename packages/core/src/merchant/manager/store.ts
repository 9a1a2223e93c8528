import type { DiscountType } from '../../stores/enums'
import type { Round } from './apply/round'
import type { CategoryDirectory, CategoryEntry } from './categories'
import type { Feature, ProductDraft } from './draft-types'
import type { Link, Note, RunningSale, SaleNote } from './note'
import type { ProductChange } from './plan-types'
import type { ProductState, Stock } from './state'

/** A Catalog V1 markdown, which holds for all of a product's variants. */
export interface Discount {
  type: DiscountType
  value: number
}

/** A product as the store has it. `Wire` is what the version's own code needs to write it. */
export interface Stored<Wire = unknown> {
  id: string
  state: ProductState
  currency?: string
  /** The decimals of the store's currency. */
  digits: number
  note: Note
  links: Link[]
  /** A write that takes several requests has not had its last one. */
  isUnfinished: boolean
  wire: Wire
}

/** What the store has for a product of a plan. */
export interface Found<Wire = unknown> {
  stored?: Stored<Wire>
  /** The read is known to be older than this run's own write. */
  isBehind?: boolean
  /** Another run created it. */
  isForeign?: boolean
  /** Products that this run created under a handle that another product had taken first. */
  duplicateIds?: string[]
}

/** What is to become of one product. Its prices are those that shoppers see. */
export interface Write<Wire = unknown> {
  handle: string
  /** Absent for a product that is to be created. */
  stored?: Stored<Wire>
  /** Of a new product, once the store has answered. */
  createdId?: string
  wanted: ProductState
  /** The decimals of the store's currency. */
  digits: number
  changes: ProductChange[]
  /** The sales that the product's note is to hold. */
  sale?: SaleNote
  /** Set by the end of a sale. Other writes keep the note's list. */
  ended?: Note['ended']
  /** On V1, the discount that a sale sets or restores. */
  discount?: Discount
}

export type Warn = (field: keyof ProductDraft, message: string) => void

export interface VariantIds {
  productId: string
  variantId: string
}

/** The stock of one variant at the default location. `Item` is what the version needs to write it. */
export interface StockSlot<Item = unknown> extends VariantIds {
  stock: Stock
  stockRevision?: string
  item?: Item
}

export interface StockWrite<Item = unknown> {
  sku: string
  slot: StockSlot<Item>
  stock: Stock
}

export interface ReadOptions {
  handles?: string[]
  /** Without it, the variants' stock is not to be believed. */
  withStock: boolean
}

/** One catalog version behind the calls that the manager needs. It lives for one run. */
export interface Store<Wire = unknown, Item = unknown> {
  version: 'v1' | 'v3'
  /** The currency of any one product. */
  readCurrency(): Promise<string | undefined>
  readCategories(): Promise<{ entries: CategoryEntry[]; builtInId?: string }>
  /** The products that have these handles, or all. Each state has the handle that was asked for. */
  read(categories: CategoryDirectory, options: ReadOptions): AsyncIterable<Stored<Wire>>
  /** What the product has that a draft cannot hold. */
  readFeatures(stored: Stored<Wire>): Promise<Feature[]>

  /** Reads what `fit` must know of the store, beyond the products that have these handles. */
  prepareFit(handles: string[], digits: number): Promise<void>
  /** The nearest state that this version can hold. */
  fit(wanted: ProductState, stored: Stored<Wire> | undefined, warn: Warn): ProductState
  /** The nearest stock that this version can hold for all of a product's variants. */
  fitStock(stock: Stock[], warn: Warn): Stock[]

  /** The product with the prices that it has under `sale`. */
  liftSale(stored: Stored<Wire>, sale: SaleNote): ProductState
  /** Lays sales over regular prices. Gives nothing if the version cannot hold both. */
  laySales(
    regular: ProductState,
    sales: RunningSale[],
    stored: Stored<Wire>,
    lifted?: SaleNote,
  ): Pick<Write, 'wanted' | 'sale' | 'discount'> | undefined

  /** Reads products anew: by id, or by handle for those that are to be created. */
  find(
    categories: CategoryDirectory,
    products: { handle: string; id?: string }[],
    options: { withStock: boolean; round: Round },
  ): Promise<Map<string, Found<Wire>>>
  /** Writes everything but categories. */
  write(writes: Write<Wire>[], round: Round): Promise<void>
  deleteProduct(id: string): Promise<void>

  createCategory(category: CategoryEntry): Promise<{ id: string; slug?: string }>
  deleteCategory(id: string): Promise<void>
  /** Adds products to a category or removes them. */
  writeMembers(
    action: 'add' | 'remove',
    categoryId: string,
    writes: Write<Wire>[],
    round: Round,
  ): Promise<void>
  /** Runs once the products are in their categories. */
  writeMainCategories?(writes: Write<Wire>[], round: Round): Promise<void>

  findSkus(skus: string[]): Promise<(StockSlot<Item> & { sku: string; handle?: string })[]>
  readStock(variants: VariantIds[]): Promise<StockSlot<Item>[]>
  /** Whether the variant is in stock, as a product page would say. */
  readAvailability(variant: VariantIds): Promise<boolean | undefined>
  /** The stock that each write comes to, where one variant's depends on the others'. */
  fitStockWrites(
    writes: StockWrite<Item>[],
    warn: (write: StockWrite<Item>, message: string) => void,
  ): StockWrite<Item>[]
  writeStock(writes: StockWrite<Item>[], round: Round): Promise<void>
}

export function idOf({ stored, createdId }: Write): string {
  return stored?.id ?? createdId ?? ''
}

export function touches(
  { changes }: Pick<Write, 'changes'>,
  ...fields: ProductChange['field'][]
): boolean {
  return changes.some(({ field }) => fields.includes(field))
}

/** The product with the prices that drafts speak of. */
export function withoutSale(store: Store, stored: Stored): ProductState {
  return stored.note.sale ? store.liftSale(stored, stored.note.sale) : stored.state
}

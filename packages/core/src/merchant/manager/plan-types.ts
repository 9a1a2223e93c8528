import type { ProductDraft } from './draft-types'

/** Why one product or SKU was not written, or not completely. */
export interface CatalogFailure {
  /** One of the manager's own, such as `INVALID_INPUT` and `CONFLICT`, or else Wix's. */
  code: string
  message: string
}

export interface ProductFailure extends CatalogFailure {
  handle: string
  /** The field at fault, where one is. For a value inside `variants`, it is the variant's field. */
  field?: ProductChange['field']
  /** The choices of the variant at fault. */
  variant?: Record<string, string>
  /** Where the value is or belongs in the draft, such as `['options', 0, 'choices', 2]`. */
  path?: (string | number)[]
  /** Where `message` starts with the path, the rest of it: "has 90 characters, and 80 is the limit". */
  problem?: string
}

export interface StockFailure extends CatalogFailure {
  sku: string
}

/** One field that differs. Values are as in a draft, and missing where there is none. */
export interface ProductChange {
  handle: string
  /** `variants` stands for a variant that is removed, and `choices` for one that is renamed. */
  field: keyof ProductDraft | 'choices'
  /** The variant's choices, where the product has options. */
  variant?: Record<string, string>
  from?: unknown
  to?: unknown
  /** Beside a new price: what shoppers pay for as long as the running sale lasts. */
  salePrice?: string
}

/** Something that was asked for and is not written. The rest of the product is. */
export interface ProductWarning {
  handle: string
  field: keyof ProductDraft
  message: string
  /** Marks the one warning that sums up `keptStock`. */
  code?: 'STOCK_KEPT'
}

/** Data that a plan would destroy. */
export interface ProductLoss {
  handle: string
  /**
   * - `variant`: one with stock, a SKU or a barcode is removed. Needs `allowDataLoss`.
   * - `sale`: a running sale ends. Needs `allowDataLoss`.
   * - `count`: the store's count is replaced, as `keepStock: false` asked.
   */
  kind: 'variant' | 'sale' | 'count'
  variant?: Record<string, string>
  message: string
}

export interface PlannedProduct {
  handle: string
  /** Wix's id. A product that is to be created has none. */
  id?: string
  action: 'create' | 'update' | 'none'
  changes: ProductChange[]
  /** An earlier run stopped in the middle of this product, and applying the plan completes it. */
  isUnfinished?: true
}

/** What `sync` would do. Plain JSON. You may take products out of it before you apply it. */
export interface SyncPlan {
  kind: 'sync'
  version: 'v1' | 'v3'
  /** That of its amounts, where the store has told it. */
  currency?: string
  products: PlannedProduct[]
  losses: ProductLoss[]
  /** The counts in which a draft differs from the store, and which stay as the store has them. */
  keptStock: ProductChange[]
  failed: ProductFailure[]
  warnings: ProductWarning[]
}

export interface StockChange {
  sku: string
  from: number | boolean
  to: number | boolean
}

/** What `setStock` would do. Plain JSON. */
export interface StockPlan {
  kind: 'setStock'
  version: 'v1' | 'v3'
  changes: (StockChange & { productId: string; variantId: string })[]
  unchanged: string[]
  failed: StockFailure[]
  warnings: ProductWarning[]
}

/** What `startSale` or `endSale` would do. Plain JSON. Its changes are to the prices that shoppers see. */
export interface SalePlan<Kind extends 'startSale' | 'endSale' = 'startSale' | 'endSale'> {
  kind: Kind
  version: 'v1' | 'v3'
  sale: { id?: string; percent: number }
  products: (PlannedProduct & { markdowns: Record<string, string> })[]
  failed: ProductFailure[]
}

export type ManagerPlan = SyncPlan | StockPlan | SalePlan<'startSale'> | SalePlan<'endSale'>

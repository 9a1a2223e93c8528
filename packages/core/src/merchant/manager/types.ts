import type { ProductDraft } from './draft-types'

/** Counts products, or for `setStock` SKUs. Unchanged and failed ones are done too. */
export interface CatalogProgress {
  done: number
  total: number
}

export interface CatalogRunOptions {
  /** Reads and compares, and writes nothing. The result tells what a real run would do. */
  dryRun?: boolean
  /** If it throws, the run rejects once the requests under way have ended. */
  onProgress?: (progress: CatalogProgress) => void
  /** Stops the run, which rejects with the signal's reason. Running it again finishes the job. */
  signal?: AbortSignal
}

/** Why one product or SKU was not written, or not completely. */
export interface CatalogFailure {
  /** `INVALID_INPUT` for what the manager's own checks refuse, or else Wix's code. */
  code: string
  message: string
}

export interface ProductFailure extends CatalogFailure {
  handle: string
  /** The field at fault, where one is. For a value inside `variants`, it is the variant's field. */
  field?: keyof ProductDraft
  /** The choices of the variant at fault. */
  variant?: Record<string, string>
  /** Where the value is or belongs in the draft, such as `['options', 0, 'choices', 2]`. */
  path?: (string | number)[]
  /** Where `message` starts with the path, the rest of it: "has 90 characters, and 80 is the limit". */
  problem?: string
}

/** One field that differs. Values are as in a draft, and missing where there is none. */
export interface ProductChange {
  handle: string
  /** A field of `ProductDraft`. `variants` stands for a variant that is removed. */
  field: keyof ProductDraft
  /** The variant's choices, where the product has options. */
  variant?: Record<string, string>
  from?: unknown
  to?: unknown
}

/** A value that the store cannot hold as it was given. The rest of the product is written. */
export interface ProductWarning {
  handle: string
  field: keyof ProductDraft
  message: string
}

/** Plain JSON. Each handle is in one of the first four lists, in the order of the drafts. */
export interface SyncResult {
  created: string[]
  updated: string[]
  unchanged: string[]
  failed: ProductFailure[]
  /** Of the created and updated products, field by field. */
  changes: ProductChange[]
  warnings: ProductWarning[]
}

/** A count, or for a variant that is not counted, whether it is in stock. */
export type StockCount =
  | { sku: string; quantity: number; inStock?: never }
  | { sku: string; inStock: boolean; quantity?: never }

/** Plain JSON. Each SKU is in one of the first three lists. */
export interface StockResult {
  updated: string[]
  unchanged: string[]
  /** Also with the codes `SKU_NOT_FOUND`, and `SKU_NOT_UNIQUE` where variants share the SKU. */
  failed: (CatalogFailure & { sku: string })[]
  changes: { sku: string; from: number | boolean; to: number | boolean }[]
  warnings: ProductWarning[]
}

/** Without `categories` and `handles`, a sale covers the whole catalog. */
export interface SaleOptions extends CatalogRunOptions {
  /** Above 0 and below 100. It is taken off the regular price, and a deeper markdown stays. */
  percent: number
  /** Names or slugs. A category covers its subcategories. */
  categories?: readonly string[]
  handles?: readonly string[]
}

/** Plain JSON, to keep for `endSale`. */
export interface Sale {
  percent: number
  /** `markdowns` holds what each product had before the sale, in a form of the manager's own. */
  products: { handle: string; markdowns: Record<string, string> }[]
  failed: ProductFailure[]
  /** The prices that this call changed. */
  changes: ProductChange[]
}

/** Plain JSON. `unchanged` products were no longer on sale. */
export type EndSaleResult = Pick<SyncResult, 'updated' | 'unchanged' | 'failed' | 'changes'>

/**
 * Manages a Catalog V1 or V3 store. Each method waits out rate limits, reports single products
 * that fail in its result, and rejects when the store cannot be reached or refuses the credentials.
 * Any of them can be run again after an interruption.
 */
export interface CatalogManager {
  /**
   * Creates and updates products until they match the drafts. It checks every draft before it
   * writes, writes only differences, and never deletes a product.
   */
  sync(
    drafts: Iterable<ProductDraft> | AsyncIterable<ProductDraft>,
    options?: CatalogRunOptions & {
      /** Leaves the stock of the variants that the store has. New ones get their draft's. */
      keepStock?: boolean
    },
  ): Promise<SyncResult>
  /**
   * Every product, hidden ones included, or with `handles` those of them that the store has.
   * Syncing these drafts changes nothing.
   */
  export(options?: {
    handles?: readonly string[]
    signal?: AbortSignal
  }): AsyncIterable<ProductDraft>
  /** Sets stock by SKU, at the store's default location. A quantity turns counting on. */
  setStock(
    counts: Iterable<StockCount> | AsyncIterable<StockCount>,
    options?: CatalogRunOptions,
  ): Promise<StockResult>
  /** Lowers prices and shows the regular ones struck through. Starting it twice changes nothing. */
  startSale(options: SaleOptions): Promise<Sale>
  /** Restores earlier prices and markdowns. A price that was edited during the sale stays. */
  endSale(sale: Sale, options?: CatalogRunOptions): Promise<EndSaleResult>
  /** Which catalog version the store runs. */
  getVersion(): Promise<'v1' | 'v3'>
  /** Such as `USD`. Unknown for a store without products whose key may not read the site's properties. */
  getCurrency(): Promise<string | undefined>
}

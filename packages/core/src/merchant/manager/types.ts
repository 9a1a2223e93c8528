import type { ProductDraft } from './draft-types'
import type {
  ProductChange,
  ProductFailure,
  ProductLoss,
  ProductWarning,
  SalePlan,
  StockChange,
  StockFailure,
  StockPlan,
  SyncPlan,
} from './plan-types'

export type Many<Item> = Iterable<Item> | AsyncIterable<Item>

/** Counts products, or for `setStock` SKUs. Unchanged and failed ones are done too. */
export interface CatalogProgress {
  done: number
  total: number
}

export interface CatalogRunOptions {
  /** Stops after the plan. The result tells what a real run would do. */
  dryRun?: boolean
  /** If it throws, the run rejects once the requests under way have ended. */
  onProgress?: (progress: CatalogProgress) => void
  /** Stops the run, which rejects with the signal's reason. Running it again finishes the job. */
  signal?: AbortSignal
}

export interface SyncOptions extends CatalogRunOptions {
  /**
   * By default, a draft's `stock` starts a new variant and leaves an existing one alone. `false`
   * writes it to both.
   */
  keepStock?: boolean
  /**
   * Lets the run remove variants that have stock, a SKU or a barcode, and end a running sale.
   * Without it, such a product fails with `WOULD_LOSE_DATA`.
   */
  allowDataLoss?: boolean
}

/** Plain JSON. Each handle is in one of the first four lists. */
export interface SyncResult {
  created: string[]
  updated: string[]
  unchanged: string[]
  failed: ProductFailure[]
  /** Of the created and updated products, field by field. */
  changes: ProductChange[]
  /** What the updated products lost. */
  losses: ProductLoss[]
  /** The counts in which a draft differs from the store, and which were left alone. */
  keptStock: ProductChange[]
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
  failed: StockFailure[]
  changes: StockChange[]
  warnings: ProductWarning[]
}

/** Without `categories` and `handles`, a sale covers the whole catalog. */
export interface SaleTerms {
  /** Above 0 and below 100. It is taken off the regular price, and a lower price stays. */
  percent: number
  /** Names or slugs. A category covers its subcategories. */
  categories?: readonly string[]
  handles?: readonly string[]
}

export interface SaleOptions extends SaleTerms, CatalogRunOptions {}

/** Plain JSON, to keep for `endSale`. */
export interface Sale {
  /** The same for the same terms. A record without it ends the sales of its `percent`. */
  id?: string
  percent: number
  /** `markdowns` holds what each product had before the sale, in a form of the manager's own. */
  products: { handle: string; id?: string; markdowns: Record<string, string> }[]
  failed: ProductFailure[]
  /** The prices that this call changed. */
  changes: ProductChange[]
}

/** Plain JSON. `unchanged` products keep their prices. */
export type EndSaleResult = Pick<SyncResult, 'updated' | 'unchanged' | 'failed' | 'changes'>

/**
 * Manages a Catalog V1 or V3 store. Each method waits out rate limits, reports single products
 * that fail in its result, and rejects when the store cannot be reached or refuses the credentials.
 * A write counts as done once a read shows it. Any call can be run again after an interruption.
 */
export interface CatalogManager {
  /** Reads the store and tells what `sync` would change. It writes nothing. */
  plan(
    drafts: Many<ProductDraft>,
    options?: Pick<SyncOptions, 'keepStock' | 'signal'>,
  ): Promise<SyncPlan>
  /** Tells what `setStock` would change. */
  plan(
    job: { setStock: Many<StockCount> },
    options?: Pick<SyncOptions, 'signal'>,
  ): Promise<StockPlan>
  /** Tells what `startSale` would change. */
  plan(
    job: { startSale: SaleTerms },
    options?: Pick<SyncOptions, 'signal'>,
  ): Promise<SalePlan<'startSale'>>
  /** Tells what `endSale` would change. */
  plan(job: { endSale: Sale }, options?: Pick<SyncOptions, 'signal'>): Promise<SalePlan<'endSale'>>
  /**
   * Writes the plan's changes and nothing else. A product in which one of those fields has changed
   * since fails with `CONFLICT`. `keepStock: false` also writes the plan's `keptStock`.
   */
  apply(plan: SyncPlan, options?: SyncOptions): Promise<SyncResult>
  apply(plan: StockPlan, options?: CatalogRunOptions): Promise<StockResult>
  apply(plan: SalePlan<'startSale'>, options?: CatalogRunOptions): Promise<Sale>
  apply(plan: SalePlan<'endSale'>, options?: CatalogRunOptions): Promise<EndSaleResult>
  /**
   * Plans and applies, and plans a product again after a conflict. It checks every draft before it
   * writes, and never deletes a product that the store had.
   */
  sync(drafts: Many<ProductDraft>, options?: SyncOptions): Promise<SyncResult>
  /**
   * Every product, hidden ones included, at its prices without any running sale. Syncing these
   * drafts changes nothing.
   */
  export(options?: {
    /** Only those of these products that the store has. */
    handles?: readonly string[]
    /** `false` leaves out `notCopied`, which on Catalog V1 takes a request for each product. */
    notCopied?: boolean
    signal?: AbortSignal
  }): AsyncIterable<ProductDraft>
  /**
   * Sets stock by SKU, at the store's default location. A quantity turns counting on. Units that
   * sell during the call come off the new count.
   */
  setStock(counts: Many<StockCount>, options?: CatalogRunOptions): Promise<StockResult>
  /** Lowers prices and shows the regular ones struck through. Starting it twice changes nothing. */
  startSale(options: SaleOptions): Promise<Sale>
  /** Ends this sale and leaves others running. A price that was edited in the dashboard stays. */
  endSale(sale: Sale, options?: CatalogRunOptions): Promise<EndSaleResult>
  /** Which catalog version the store runs. */
  getVersion(): Promise<'v1' | 'v3'>
  /** Such as `USD`. Unknown for a store without products whose key may not read the site's properties. */
  getCurrency(): Promise<string | undefined>
}

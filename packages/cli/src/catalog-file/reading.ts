import type { CatalogManager, ProductDraft } from '@handcart/core/merchant'
import type { ProductRows } from './layout'

/** The store that a file is read for. */
export interface Destination extends Pick<CatalogManager, 'getCurrency'> {
  /** Every product, or those with these handles. */
  export(handles?: string[]): AsyncIterable<ProductDraft>
}

export function destinationOf(manager: CatalogManager, signal?: AbortSignal): Destination {
  return {
    getCurrency: () => manager.getCurrency(),
    export: (handles) => manager.export({ handles, notCopied: false, signal }),
  }
}

/** A draft, with the rows that it came from. `rows.variants` is in the order of its variants. */
export interface FileProduct {
  draft: ProductDraft
  rows: ProductRows
}

export interface Reading {
  products: FileProduct[]
  notes: string[]
}

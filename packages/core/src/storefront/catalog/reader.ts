import type { CatalogSource, SourceContext } from './source'
import type { Catalog, CatalogCallOptions } from './types'
import type { ReadSettings } from './version'

/** Runs a read on the store's catalog version. Not public API. */
export type CatalogReader = <Result>(
  work: (source: CatalogSource, context: SourceContext) => Promise<Result>,
  call?: CatalogCallOptions,
  settings?: Pick<ReadSettings, 'pinned' | 'needsProbe'>,
) => Promise<Result>

// A registered symbol, so that it also works between two copies of the package.
const READER = Symbol.for('handcart.catalogReader')

/** Lets functions such as `productFeed` make reads that the catalog has no method for. */
export function withReader(catalog: Catalog, reader: CatalogReader): Catalog {
  return Object.assign(catalog, { [READER]: reader })
}

export function readerOf(catalog: Catalog): CatalogReader | undefined {
  return Object(catalog)[READER]
}

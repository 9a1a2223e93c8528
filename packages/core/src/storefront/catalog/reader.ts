import { outlastRateLimit } from '../../http/rate-limit'
import type { Bookmark } from './cursor'
import { missingPages } from './paging'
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

export interface ReaderPage<Item> {
  items: Item[]
  next?: Bookmark
}

/** Yields the items of page after page, all from one catalog version, and waits out rate limits. */
export async function* readPages<Item>(
  read: CatalogReader,
  signal: AbortSignal | undefined,
  readPage: (
    source: CatalogSource,
    context: SourceContext,
    place: Bookmark,
  ) => Promise<ReaderPage<Item>>,
): AsyncGenerator<Item> {
  let next: Bookmark | undefined = {}
  while (next) {
    const place: Bookmark = next
    async function work(source: CatalogSource, context: SourceContext): Promise<ReaderPage<Item>> {
      const { items, next } = await readPage(source, context, place)
      return { items, next: next && { ...next, version: context.version } }
    }
    const page = await outlastRateLimit(
      () => read(work, { signal }, { pinned: place.version }),
      signal,
    )
    if (place.after && page.next?.after === place.after) throw missingPages()
    yield* page.items
    next = page.next
  }
}

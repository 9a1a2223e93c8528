import { type CountLedger, createLedger } from './apply/counts'
import { type CategoryDirectory, createDirectory } from './categories'
import type { Store } from './store'

/** What the plan and the writes of one call share. */
export interface Run {
  store: Store
  signal?: AbortSignal
  counts: CountLedger
  /** Read once. Categories that the run creates are entered in it. */
  categories(): Promise<CategoryDirectory>
  currency(): Promise<string | undefined>
}

/** Asks for the store's version only when called, so that bad arguments are refused before any request. */
export type OpenRun = () => Promise<Run>

export function createRun(
  store: Store,
  readSiteCurrency: () => Promise<string | undefined>,
  signal?: AbortSignal,
): Run {
  let categories: Promise<CategoryDirectory> | undefined
  return {
    store,
    signal,
    counts: createLedger(),
    categories() {
      categories ??= store
        .readCategories()
        .then(({ entries, builtInId }) =>
          createDirectory(entries, builtInId, store.version === 'v3'),
        )
      return categories
    },
    currency: async () => (await store.readCurrency()) ?? readSiteCurrency(),
  }
}

import type { Context } from '../kernel/context'
import type { Collection, Product } from './model'
import { quirk } from './quirks'
import { SlugTable } from './slug-table'

/** One call or job that changes the catalog. */
interface Write {
  at: number
}

interface Lagging {
  products: SlugTable<Product>
  collections: SlugTable<Collection>
}

/** Keeps reads behind the writes of the API. Orders and the sandbox's controls show at once. */
export interface Lag {
  /** Runs a write whose changes reads show `readLag` after `at`. Only its synchronous part lags. */
  behind<T>(write: () => T, at?: number): T
  /** The tables as a list, or a read of one row, finds them. Valid until the next change. */
  tablesFor(read: 'list' | 'get'): Lagging
}

/** Gives a function that returns `live` with each row as it was before the writes not yet shown. */
function follow<Row extends { id: string; slug: string }>(
  live: SlugTable<Row>,
  current: () => Write | undefined,
  isShown: (write: Write) => boolean,
): () => SlugTable<Row> {
  const unseen = new Map<string, { write: Write; before: Row | undefined }[]>()
  const changed = new Set<string>()
  // It shares the rows that are up to date, and is made only when a read first needs it.
  let copy: SlugTable<Row> | undefined

  function withdraw(id: string): void {
    const row = copy?.get(id)
    if (row) copy?.remove(row)
    changed.add(id)
  }

  live.watch(({ id }) => {
    withdraw(id)
    const write = current()
    const versions = (unseen.get(id) ?? []).filter((version) => !isShown(version.write))
    if (write && !isShown(write) && versions.at(-1)?.write !== write) {
      versions.push({ write, before: structuredClone(live.get(id)) })
    }
    if (write && versions.length > 0) unseen.set(id, versions)
    else unseen.delete(id)
  })

  return () => {
    for (const [id, versions] of unseen) {
      const left = versions.filter(({ write }) => !isShown(write))
      if (left.length < versions.length) withdraw(id)
      if (left.length > 0) unseen.set(id, left)
      else unseen.delete(id)
    }
    if (unseen.size === 0) return live
    if (!copy) for (const { id } of live.all()) changed.add(id)
    copy ??= new SlugTable()
    for (const id of changed) {
      const [oldest] = unseen.get(id) ?? []
      const row = oldest ? oldest.before : live.get(id)
      if (row) copy.add(row)
    }
    changed.clear()
    return copy
  }
}

export function createLag({ settings, clock }: Context, live: Lagging): Lag {
  let current: Write | undefined
  const isShown = ({ at }: Write): boolean => clock.now() >= at + quirk(settings, 'readLag')
  const products = follow(live.products, () => current, isShown)
  const collections = follow(live.collections, () => current, isShown)

  // Which categories a product is under depends on the tree as well as on its own row.
  let lagging: SlugTable<Product> | undefined
  live.collections.watch(() => lagging?.forgetQueries())

  return {
    behind(write, at = clock.now()) {
      const outer = current
      current = { at }
      try {
        return write()
      } finally {
        current = outer
      }
    },
    tablesFor(read) {
      if (read === 'get' && !quirk(settings, 'getsLag')) return live
      const tables = { products: products(), collections: collections() }
      if (tables.products !== live.products) lagging = tables.products
      return tables
    },
  }
}

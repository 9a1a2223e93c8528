import type { Product } from '../../../stores/types/product'
import { readNote } from '../note'
import type { V1Reads } from './read'

/** Follows the products that are added to a store, since V1 cannot be asked for a handle. */
export interface Arrivals {
  /** Takes a read of the whole catalog as its starting point. */
  start(products: Product[]): void
  /** @param waitedMs - After a pause it reads all since the start again, as a late one may be among them. */
  update(waitedMs: number): Promise<void>
  idsOf(handle: string): string[]
}

export function followArrivals(reads: V1Reads): Arrivals {
  const ids = new Map<string, Set<string>>()
  let first: { numericId?: string } | undefined
  let newest: string | undefined
  let updatedAt = 0

  function add(products: Product[]): void {
    for (const { id, slug = '', seoData, numericId } of products) {
      const handle = readNote(seoData).handle ?? slug
      ids.set(handle, (ids.get(handle) ?? new Set<string>()).add(id))
      newest = numericId
    }
  }

  const arrivals: Arrivals = {
    start(products) {
      add(products)
      first = { numericId: newest }
    },
    async update(waitedMs) {
      if (!first) return arrivals.start(await reads.products())
      if (waitedMs !== updatedAt) newest = first.numericId
      updatedAt = waitedMs
      add(await reads.products(newest ? { numericId: { $gt: newest } } : {}))
    },
    idsOf: (handle) => [...(ids.get(handle) ?? [])],
  }
  return arrivals
}

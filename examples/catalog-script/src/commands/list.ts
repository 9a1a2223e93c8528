import { findCollectionId, rowsOf } from '../catalog'
import { count, note, print } from '../output'
import type { Store } from '../store'

/** Prints each product as it arrives, so that a catalog of any size fits in memory. */
export async function list(store: Store, slug?: string): Promise<void> {
  const collectionId = slug === undefined ? undefined : await findCollectionId(store, slug)
  let listed = 0
  for await (const { id, name, price, stock } of rowsOf(store, collectionId)) {
    print(id, name, price, stock)
    listed++
  }
  note(`Listed ${count(listed, 'product')}.`)
}

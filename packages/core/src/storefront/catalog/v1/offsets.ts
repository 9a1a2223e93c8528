import { missingPages } from '../paging'

/** Where the page after `items` starts, unless they were the last of `total`. */
export function nextOffset(offset: number, items: unknown[], total = 0): number | undefined {
  const next = offset + items.length
  if (next >= total) return undefined
  // Past its offset ceiling, Catalog V1 may answer with an empty page.
  if (!items.length) throw missingPages()
  return next
}

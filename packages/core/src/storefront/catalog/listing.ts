import { refuseUnknown } from '../../http/arguments'
import { toBase64Url } from '../../http/base64-url'
import { usageError } from '../../http/error'
import { type ListProductsOptions, ProductSort } from './types'
import type { Version } from './version'

const MAX_LIMIT = 100
const MAX_SEARCH_LENGTH = 100

/** A checked request for one page. It is all text, as it travels inside cursors. */
export interface Listing {
  search?: string
  categoryId?: string
  minPrice?: string
  maxPrice?: string
  sort?: string
  limit: string
  /** An offset on Catalog V1, and the platform's cursor on V3. */
  position?: string
  /** The catalog version that `position` belongs to. */
  version?: Version
}

export function toCursor(listing: Listing): string {
  return toBase64Url(String(new URLSearchParams({ ...listing })))
}

function fromCursor(cursor: string): Partial<Listing> {
  try {
    const fields = new URLSearchParams(atob(cursor.replaceAll('-', '+').replaceAll('_', '/')))
    if (/^v(1 \d+|3 .+)$/.test(`${fields.get('version')} ${fields.get('position') ?? ''}`)) {
      return Object.fromEntries(fields)
    }
  } catch {
    // Text that is not base64 gets the same error as any other.
  }
  throw usageError('cursor must be the nextCursor of a page')
}

/** Cursors come back through URLs, so what they hold is checked like any other input. */
export function toListing({ cursor, ...options }: ListProductsOptions): Listing {
  refuseUnknown(options, 'search, categoryId, minPrice, maxPrice, sort, limit, cursor')
  const { search, categoryId, minPrice, maxPrice, sort } = options
  const given = cursor ? fromCursor(cursor) : { search, categoryId, minPrice, maxPrice, sort }
  const fields = { ...given, limit: options.limit ?? (given as Listing).limit ?? 24 }
  // Blank values, as an empty form field gives, mean no condition.
  const listing = Object.fromEntries(
    Object.entries(fields)
      .map(([name, value]) => [name, String(value ?? '').trim()])
      .filter(([, value]) => value),
  ) as Listing

  if (!/^[1-9]\d*$/.test(listing.limit) || +listing.limit > MAX_LIMIT) {
    throw usageError(`limit must be a whole number from 1 to ${MAX_LIMIT}`)
  }
  if (listing.search && listing.search.length > MAX_SEARCH_LENGTH) {
    throw usageError(`search must be at most ${MAX_SEARCH_LENGTH} characters`)
  }
  for (const name of ['minPrice', 'maxPrice'] as const) {
    if (!/^\d+(\.\d+)?$/.test(listing[name] ?? '0')) {
      throw usageError(`${name} must be a decimal amount, at least 0`)
    }
  }
  const sorts: string[] = Object.values(ProductSort)
  if (listing.sort && !sorts.includes(listing.sort)) {
    throw usageError(`sort must be one of ${sorts.join(', ')}`)
  }
  return listing
}

import { HandcartError } from '../../errors/error'
import { toBase64Url } from '../../values/base64-url'
import type { ListProductsOptions } from './types'
import type { Version } from './version'

/** Where a page starts. */
export interface Bookmark {
  /** The catalog version that the rest belongs to. */
  version?: Version
  offset?: number
  /** Wix's cursor on Catalog V3. On V1, the `numericId` of the product before the page. */
  after?: string
}

const JSON_FIELDS = ['ids', 'categoryIds', 'brands', 'choices']

/** Cursors outlive releases in links, so a field keeps its name and form. */
export function toCursor({ offset, after, ...rest }: Bookmark): string {
  const placeOnV3 = after ? { position: after } : { offset }
  const place = rest.version === 'v3' ? placeOnV3 : { position: offset, after }
  const fields = Object.entries({ ...rest, ...place }).flatMap(([name, value]) =>
    value ? [[name, typeof value === 'string' ? value : JSON.stringify(value)]] : [],
  )
  return toBase64Url(String(new URLSearchParams(fields)))
}

/** The options that the cursor holds, still unchecked, and its place. */
export function fromCursor(cursor: string): [ListProductsOptions, Bookmark] {
  try {
    const text = atob(cursor.replaceAll('-', '+').replaceAll('_', '/'))
    const {
      version,
      position,
      after,
      offset = position,
      ...options
    } = Object.fromEntries(
      [...new URLSearchParams(text)].map(([name, value]) => [
        name,
        JSON_FIELDS.includes(name) ? JSON.parse(value) : value,
      ]),
    )
    // On V3 a position is Wix's cursor, except in a list by ids.
    if (version === 'v3' && position && !options.ids) return [options, { version, after: position }]
    if (/^v[13] \d+ \d+$/.test(`${version} ${offset} ${after ?? 0}`)) {
      return [options, { version, offset: +offset, after }]
    }
  } catch {
    // Text that is not base64 gets the same error as any other.
  }
  const details = { field: 'cursor' }
  throw new HandcartError('usage', 'cursor must be the nextCursor of a page', { details })
}

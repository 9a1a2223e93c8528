import { base64url } from 'jose'
import { isObject, violation } from '../kernel/body'
import type { Rank } from './order'

/** What a request asks for, not yet checked. A cursor carries it from page to page. */
export type Criteria = Partial<Record<'filter' | 'sort' | 'search', unknown>>

/** Points beside a rank, not at an index, so rows may come and go between two pages. */
export interface Cursor {
  schema: string
  criteria: Criteria
  direction: 'after' | 'before'
  rank: Rank
}

export function encodeCursor(cursor: Cursor): string {
  return base64url.encode(JSON.stringify(cursor))
}

function parse(text: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(base64url.decode(text)))
  } catch {
    return undefined
  }
}

export function decodeCursor(text: string, schema: string, path: string): Cursor {
  const cursor = parse(text)
  if (
    isObject(cursor) &&
    cursor.schema === schema &&
    isObject(cursor.criteria) &&
    Array.isArray(cursor.rank)
  ) {
    return cursor as unknown as Cursor
  }
  throw violation(path, `is not a cursor that a query of ${schema} returned`, 'FORMAT')
}

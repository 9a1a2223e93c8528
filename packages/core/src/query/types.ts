/** A filter in Wix's query language, such as `{ name: { $startsWith: 'B' } }`. */
export type Filter = Record<string, unknown>

export const SortOrder = { ASC: 'ASC', DESC: 'DESC' } as const
export type SortOrder = (typeof SortOrder)[keyof typeof SortOrder]

export interface Sorting {
  fieldName: string
  /** Defaults to `ASC`. */
  order?: SortOrder
}

export interface Paging {
  limit?: number
  offset?: number
}

export interface CursorPaging {
  limit?: number
  /** A cursor remembers its filter and sort, so send neither beside it. */
  cursor?: string
}

/** A query as it goes over the wire, for services that page by cursor only. */
export interface CursorQuery {
  filter?: Filter
  sort?: Sorting[]
  cursorPaging?: CursorPaging
}

/** A query as it goes over the wire. Give `paging` or `cursorPaging`, not both. */
export interface Query extends CursorQuery {
  paging?: Paging
}

export interface Cursors {
  next?: string
  prev?: string
}

export interface PagingMetadata {
  /** Items in this answer. */
  count?: number
  offset?: number
  /** Matches over all pages. */
  total?: number
  cursors?: Cursors
  hasNext?: boolean
}

/** One page of matches. Only `items`, `totalCount` and `cursors` survive JSON. */
export interface QueryPage<Item> {
  items: Item[]
  /** Matches over all pages, where the service counts them. V3 services do not. */
  totalCount: number | undefined
  /** In cursor mode, what to give `skipTo` to resume in another request or process. */
  cursors: Cursors
  hasNext(): boolean
  hasPrev(): boolean
  /** Rejects on the last page. */
  next(): Promise<QueryPage<Item>>
  /** Rejects on the first page. */
  prev(): Promise<QueryPage<Item>>
}

type FieldOf<Fields, Value> = {
  [Field in keyof Fields]: Fields[Field] extends Value ? Field : never
}[keyof Fields]
type Scalar<Fields> = Exclude<keyof Fields, FieldOf<Fields, string[]>>
type Ordered<Fields> = FieldOf<Fields, string | number | Date>

/**
 * An immutable query: each step returns a new one, and nothing is sent before `find()` or a loop.
 * Conditions add up with "and". A step throws a usage error on `undefined`, which JSON would drop
 * and so widen the query to everything.
 *
 * `for await` yields every match, holds one page at a time and waits out rate limits. Without a
 * sort, the loop may delete or edit what it reads. A V1 query with a sort of its own ends in an
 * error past 10,000 items, or when its matches change in number or order under it.
 *
 * @typeParam Fields - The filterable fields and the type of their values.
 * @typeParam Sortable - The names of the sortable fields.
 */
export interface QueryBuilder<Item, Fields, Sortable extends string> extends AsyncIterable<Item> {
  /** The query that `find()` sends. */
  readonly query: Query
  eq<Field extends Scalar<Fields>>(field: Field, value: Fields[Field]): this
  ne<Field extends Scalar<Fields>>(field: Field, value: Fields[Field]): this
  gt<Field extends Ordered<Fields>>(field: Field, value: Fields[Field]): this
  ge<Field extends Ordered<Fields>>(field: Field, value: Fields[Field]): this
  lt<Field extends Ordered<Fields>>(field: Field, value: Fields[Field]): this
  le<Field extends Ordered<Fields>>(field: Field, value: Fields[Field]): this
  /** Includes `from` and excludes `to`. */
  between<Field extends Ordered<Fields>>(field: Field, from: Fields[Field], to: Fields[Field]): this
  in<Field extends Scalar<Fields>>(field: Field, values: readonly Fields[Field][]): this
  startsWith(field: FieldOf<Fields, string>, text: string): this
  /** Wix does not declare this operator for every field, and may refuse it. */
  endsWith(field: FieldOf<Fields, string>, text: string): this
  /** Wix does not declare this operator for every field, and may refuse it. */
  contains(field: FieldOf<Fields, string>, text: string): this
  hasSome(field: FieldOf<Fields, string[]>, values: readonly string[]): this
  hasAll(field: FieldOf<Fields, string[]>, values: readonly string[]): this
  /** @param exists - Defaults to `true`. */
  exists(field: keyof Fields, exists?: boolean): this
  isEmpty(field: keyof Fields): this
  isNotEmpty(field: keyof Fields): this
  /** Adds the conditions of `other`. Its sort and paging are ignored, as in `or` and `not`. */
  and(other: this): this
  /** Matches the conditions so far, or those of `other`. A side without conditions is left out. */
  or(other: this): this
  /** Leaves out what `other` matches. */
  not(other: this): this
  ascending(...fields: Sortable[]): this
  descending(...fields: Sortable[]): this
  /**
   * The page size: 1 to 100, or to 1000 for categories. Defaults to 50, and to 100 in a loop,
   * which it does not end: use `break` for that.
   */
  limit(limit: number): this
  /** Pages by cursor, from `cursor` or the start. A cursor stands in for the filter and sort. */
  skipTo(cursor?: string): this
  find(): Promise<QueryPage<Item>>
}

/** A query that pages by offset unless `skipTo` is called. */
export interface OffsetQueryBuilder<Item, Fields, Sortable extends string>
  extends QueryBuilder<Item, Fields, Sortable> {
  /** How many matches to pass over. Wix may refuse offsets near 10,000. */
  skip(offset: number): this
}

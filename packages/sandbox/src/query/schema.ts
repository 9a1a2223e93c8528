/** A field's value as filters and sorts see it. Dates are milliseconds, and `null` is absence. */
export type Value = string | number | boolean | null

export interface ScalarField<Row> {
  type: 'string' | 'number' | 'date' | 'boolean'
  read(row: Row): Value | undefined
  /** By default a field can be filtered by but not sorted by. */
  use?: 'filter and sort' | 'sort only'
  /** Refuses `{ $gte, $lte }` in one condition. */
  oneOperator?: boolean
}

/** A list of strings, or (`items`) of objects that are matched by their `id`. */
export interface ListField<Row> {
  type: 'list' | 'items'
  read(row: Row): string[]
}

export type Field<Row> = ScalarField<Row> | ListField<Row>
export type Fields<Row> = Record<string, Field<Row>>
export type Predicate<Row> = (row: Row) => boolean

export interface Sorting {
  fieldName: string
  order: 'ASC' | 'DESC'
}

/** What one endpoint lets a caller ask of a table. */
export interface Schema<Row> {
  name: string
  fields: Fields<Row>
  /** Unique to each row and never changed. It breaks ties, and is the order when none is given. */
  sequence(row: Row): number
  /** The field that exposes `sequence`, if one does. */
  sequenceField?: string
  defaultSort?: Sorting[]
  /** The paging modes that the endpoint reads, its default first. */
  paging: ['offset' | 'cursor', ...('offset' | 'cursor')[]]
  /** Default 100. */
  maxLimit?: number
  /** Turns a request's free-text search into a test. */
  search?(details: unknown, path: string): Predicate<Row>
}

export function isScalar<Row>(field: Field<Row>): field is ScalarField<Row> {
  return field.type !== 'list' && field.type !== 'items'
}

export function findField<Row>(fields: Fields<Row>, name: string): Field<Row> | undefined {
  return Object.hasOwn(fields, name) ? fields[name] : undefined
}

export function filterable<Row>(
  type: ScalarField<Row>['type'],
  read: ScalarField<Row>['read'],
): ScalarField<Row> {
  return { type, read }
}

export function sortable<Row>(
  type: ScalarField<Row>['type'],
  read: ScalarField<Row>['read'],
): ScalarField<Row> {
  return { type, read, use: 'filter and sort' }
}

/** Absent values come first. Guess: text is ordered by code unit, so case matters. */
export function compareValues(a: Value, b: Value): number {
  if (a === b) return 0
  if (a === null) return -1
  if (b === null) return 1
  return a < b ? -1 : 1
}

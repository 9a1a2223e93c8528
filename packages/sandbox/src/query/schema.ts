import { notModelled } from '../kernel/errors'

/** A field's value as filters and sorts see it. Dates are milliseconds, and `null` is absence. */
export type Value = string | number | boolean | null

export interface ScalarField<Row> {
  type: 'string' | 'number' | 'date' | 'boolean'
  read(row: Row): Value | undefined
  /** By default a field can be filtered by but not sorted by. */
  sorts?: boolean
  /** Refuses `{ $gte, $lte }` in one condition. */
  oneOperator?: boolean
  /** Rows that equal a value are looked up, not scanned for. For text that few rows share. */
  indexed?: boolean
}

export interface ListField<Row> {
  type: 'list'
  read(row: Row): string[]
}

/** A list of objects with fields of their own, for `$matchItems`. */
export interface ItemsField<Row> {
  type: 'items'
  read(row: Row): unknown[]
  fields: Fields<unknown>
}

export type Field<Row> = ScalarField<Row> | ListField<Row> | ItemsField<Row>
export type Fields<Row> = Record<string, Field<Row>>
export type Predicate<Row> = (row: Row) => boolean

export interface Sorting {
  fieldName: string
  order: 'ASC' | 'DESC'
}

/** What one endpoint lets a caller ask of a table. */
export interface Schema<Row> {
  name: string
  /** The language in which the fields read translated text. */
  language?: string
  fields: Fields<Row>
  /** Fields that Wix has and the sandbox lacks. They get 501, not 400. */
  unmodelled?: string[]
  /** Unique to each row and never changed. It breaks ties, and is the order when none is given. */
  sequence(row: Row): number
  /** The field that exposes `sequence`, if one does. */
  sequenceField?: string
  defaultSort?: Sorting[]
  /** The paging modes that the endpoint reads, its default first. */
  paging: ['offset' | 'cursor', ...('offset' | 'cursor')[]]
  /** Default 100. */
  maxLimit?: number
  /** Turns a request's free-text search into a test. Only searches have it, and aggregations. */
  search?(details: unknown, path: string): Predicate<Row>
}

export function isScalar<Row>(field: Field<Row>): field is ScalarField<Row> {
  return field.type !== 'list' && field.type !== 'items'
}

export type FieldSet<Row> = Pick<Schema<Row>, 'name' | 'fields' | 'unmodelled'>

export function findField<Row>(
  { name: owner, fields, unmodelled }: FieldSet<Row>,
  name: string,
): Field<Row> | undefined {
  if (unmodelled?.includes(name)) throw notModelled(`the field "${name}" of ${owner}`)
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
  return { type, read, sorts: true }
}

export function indexed<Row>(field: ScalarField<Row>): ScalarField<Row> {
  return { ...field, indexed: true }
}

export function listOf<Row>(read: ListField<Row>['read']): ListField<Row> {
  return { type: 'list', read }
}

export function itemsOf<Row, Item>(
  read: (row: Row) => Item[],
  fields: Fields<Item>,
): ItemsField<Row> {
  return { type: 'items', read, fields }
}

/** Absent values come first. Guess: text is ordered by code unit, so case matters. */
export function compareValues(a: Value, b: Value): number {
  if (a === b) return 0
  if (a === null) return -1
  if (b === null) return 1
  return a < b ? -1 : 1
}

import type { Input } from '../../../kernel/body'
import type { Caller } from '../../../kernel/context'
import type { Schema } from '../../../query/schema'
import type { Table } from '../../../query/table'
import { notFound } from '../../access'
import type { Entity, Product } from '../../model'
import type { CatalogState } from '../../state'
import { conflict } from '../input'

/** What tells one kind of small entity from another. They are all stored and served alike. */
export interface Kind<Row extends Entity> {
  state: CatalogState
  table: Table<Row>
  /** As in a sentence: `info section`. */
  noun: string
  /** As in a request: `infoSection`. */
  key: string
  /** The type of its events, less `_created` and the like. */
  event: string
  schema: Schema<Row>
  /** The values of `fields` that it knows. */
  fields: readonly string[]
  /** What no two rows may share. It must be the same function every time. */
  uniqueKey?(row: Row): string | undefined
  /** Checks the fields that a request sets. With `isNew`, they make a whole row. */
  read(entity: Input, path: string, isNew: boolean): Partial<Row>
  view(row: Row, fields: string[]): object
  /** Throws if a row, as it would be, breaks a rule that spans fields. */
  check?(row: Row): void
  /** Brings products in line with a row that has changed. */
  afterUpdate?(row: Row): void
  /** Throws if the row may not go, and otherwise takes it off its products. */
  beforeDelete?(row: Row): void
}

const usedIds = ({
  brand,
  ribbon,
  infoSections,
  options,
  modifiers,
}: Product): (string | undefined)[] =>
  [brand, ribbon, ...infoSections, ...options, ...modifiers].map((part) => part?.id)

export function usersOf({ products }: CatalogState, { id }: Entity): Product[] {
  return [...products.where(usedIds, id)]
}

/** Guess: a change that comes from a shared entity leaves a product's revision alone. */
export function changeUsers(
  state: CatalogState,
  row: Entity,
  fieldsOf: (product: Product) => Partial<Product>,
): void {
  for (const product of usersOf(state, row)) {
    state.products.update(product, () => Object.assign(product, fieldsOf(product)))
  }
}

export function rowWithId<Row extends Entity>(kind: Kind<Row>, id: string): Row {
  const row = kind.table.get(id)
  if (!row) throw notFound(kind.noun, id)
  return row
}

function check<Row extends Entity>({ table, uniqueKey, noun, check }: Kind<Row>, row: Row): void {
  check?.(row)
  const holder = uniqueKey && table.find(uniqueKey, uniqueKey(row) ?? null)
  // Guess: a brand, ribbon, info section or option whose name is taken gets `ALREADY_EXISTS`.
  if (holder && holder.id !== row.id)
    throw conflict('ALREADY_EXISTS', `Another ${noun} has that name.`)
}

function announce<Row extends Entity>(
  { state, event, view }: Kind<Row>,
  caller: Caller,
  kind: 'created' | 'updated' | 'deleted',
  row: Row,
): void {
  state.context.emit({
    type: `${event}_${kind}`,
    kind,
    entityId: row.id,
    payload: view(row, []),
    caller,
  })
}

export function createRow<Row extends Entity>(
  kind: Kind<Row>,
  caller: Caller,
  fields: Partial<Row>,
): Row {
  const row = { ...fields, ...kind.state.newEntity() } as Row
  check(kind, row)
  kind.table.add(row)
  announce(kind, caller, 'created', row)
  return row
}

export function updateRow<Row extends Entity>(
  kind: Kind<Row>,
  caller: Caller,
  row: Row,
  fields: Partial<Row>,
): Row {
  check(kind, { ...row, ...fields })
  const stamp = { revision: row.revision + 1, updatedAt: kind.state.context.clock.now() }
  kind.table.update(row, () => Object.assign(row, fields, stamp))
  kind.afterUpdate?.(row)
  announce(kind, caller, 'updated', row)
  return row
}

export function deleteRow<Row extends Entity>(kind: Kind<Row>, caller: Caller, row: Row): void {
  kind.beforeDelete?.(row)
  kind.table.remove(row)
  announce(kind, caller, 'deleted', row)
}

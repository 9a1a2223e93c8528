import type { Hono } from 'hono'
import { optionalObject, optionalString, required } from '../../../kernel/body'
import type { Caller } from '../../../kernel/context'
import { sortable } from '../../../query/schema'
import { endpointsOf } from '../../access'
import type { Entity, Label } from '../../model'
import type { CatalogState } from '../../state'
import { entityFields, entityView } from '../entity'
import { optionalName } from '../input'
import { EVENT_PREFIX } from '../stock-events'
import { changeUsers, createRow, type Kind, rowWithId, usersOf } from './kind'
import { namedEntityRoutes } from './routes'

type Row = Entity & Label
type LabelKey = 'brand' | 'ribbon'

const TRAITS = {
  brand: {
    maxLength: 50,
    countField: 'ASSIGNED_PRODUCTS_COUNT',
    countKey: 'assignedProductsCount',
  },
  ribbon: { maxLength: 30, countField: 'ASSIGNED_PRODUCT_COUNT', countKey: 'assignedProductCount' },
}

const nameOf = (row: Row): string | undefined => row.name

function labelKind(state: CatalogState, key: LabelKey): Kind<Row> {
  const { maxLength, countField, countKey } = TRAITS[key]
  return {
    state,
    table: state[`${key}s`],
    noun: key,
    key,
    event: EVENT_PREFIX + key,
    schema: {
      name: `${key}s`,
      paging: ['cursor'],
      sequence: (row) => row.numericId,
      fields: { ...entityFields, name: sortable('string', nameOf) },
    },
    fields: [countField],
    uniqueKey: nameOf,
    read: ({ name }, path) => ({
      name: required(optionalName(name, `${path}.name`, maxLength), `${path}.name`),
    }),
    view: (row, fields) => ({
      ...entityView(row),
      name: row.name,
      [countKey]: fields.includes(countField) ? usersOf(state, row).length : undefined,
    }),
    afterUpdate: (row) =>
      changeUsers(state, row, () => ({ [key]: { id: row.id, name: row.name } })),
    // A product loses a deleted ribbon, and keeps the id of a deleted brand.
    beforeDelete: (row) =>
      changeUsers(state, row, () => ({ [key]: key === 'brand' ? { id: row.id } : undefined })),
  }
}

function obtain(kind: Kind<Row>, caller: Caller, name: string): Row {
  return kind.table.find(nameOf, name) ?? createRow(kind, caller, { name })
}

/**
 * A product's brand or ribbon, by id or by name. Guess: `null` and `{}` both clear a brand or a
 * ribbon.
 */
export function readLabel(key: LabelKey, value: unknown, path: string): Partial<Label> | undefined {
  if (value === undefined) return undefined
  const { id, name } = optionalObject(value, path) ?? {}
  return {
    id: optionalString(id, `${path}.id`),
    name: optionalName(name || undefined, `${path}.name`, TRAITS[key].maxLength),
  }
}

export function linkLabel(
  state: CatalogState,
  caller: Caller,
  key: LabelKey,
  given: Partial<Label>,
): Label | undefined {
  const kind = labelKind(state, key)
  const row = given.id ? rowWithId(kind, given.id) : given.name && obtain(kind, caller, given.name)
  return row ? { id: row.id, name: row.name } : undefined
}

export function labelRoutes(state: CatalogState, key: LabelKey): Hono {
  const kind = labelKind(state, key)
  return namedEntityRoutes(`${key}s`, kind, endpointsOf(state, 'v3'), {
    one: `${key}Name`,
    many: `${key}Names`,
    read(value, path) {
      const name = required(optionalName(value, path, TRAITS[key].maxLength), path)
      return (caller) => obtain(kind, caller, name)
    },
  })
}

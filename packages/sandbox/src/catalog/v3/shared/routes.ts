import { Hono } from 'hono'
import {
  type Input,
  optionalBoolean,
  readList,
  readStrings,
  requireObject,
} from '../../../kernel/body'
import { allMatches } from '../../../query/matches'
import { findPage, pageView } from '../../../query/page'
import type { Call, Endpoints } from '../../access'
import { runBulk } from '../../bulk'
import type { Entity } from '../../model'
import { readFields } from '../fields'
import { checkRevision, readEach, readTarget, type Target } from '../input'
import { createRow, deleteRow, type Kind, rowWithId, updateRow } from './kind'

export const BULK = { min: 1, max: 100 }

export function viewFor<Row extends Entity>(
  kind: Kind<Row>,
  { input }: Call,
): (row: Row) => object {
  const fields = readFields(input, kind.fields)
  return (row) => kind.view(row, fields)
}

type Update<Row> = Target & { fields: Partial<Row> }

function readUpdate<Row extends Entity>(
  kind: Kind<Row>,
  value: unknown,
  path: string,
  id?: string,
): Update<Row> {
  const entity: Input = requireObject(value, path)
  return { ...readTarget(entity, path, id), fields: kind.read(entity, path, false) }
}

function update<Row extends Entity>(
  kind: Kind<Row>,
  { caller }: Call,
  { id, revision, fields }: Update<Row>,
): Row {
  const row = rowWithId(kind, id)
  checkRevision(row, revision)
  return updateRow(kind, caller, row, fields)
}

/** Query, count, get, create, update and delete. */
export function entityRoutes<Row extends Entity>(
  kind: Kind<Row>,
  { read, write }: Endpoints,
): Hono {
  const { key } = kind
  const one = (find: (call: Call) => Row) => (call: Call) => ({
    [key]: viewFor(kind, call)(find(call)),
  })
  const at = (call: Call): Row => rowWithId(kind, call.param('id'))
  const create = ({ input, caller }: Call): Row =>
    createRow(kind, caller, kind.read(requireObject(input[key], key), key, true))
  const patch = (call: Call): Row =>
    update(kind, call, readUpdate(kind, call.input[key], key, call.param('id')))
  const query = (call: Call): object =>
    pageView(`${key}s`, findPage(kind, call.input.query), viewFor(kind, call))
  return new Hono()
    .on(['GET', 'POST'], '/query', read(query))
    .on(
      ['GET', 'POST'],
      '/count',
      read(({ input }) => ({ count: allMatches(kind, input).length })),
    )
    .get('/:id', read(one(at)))
    .post('/', write(one(create)))
    .patch('/:id', write(one(patch)))
    .delete(
      '/:id',
      write((call) => deleteRow(kind, call.caller, at(call))),
    )
}

/** `itemKey` is where a result holds its entity. */
export function bulkEntityRoutes<Row extends Entity>(
  kind: Kind<Row>,
  { write }: Endpoints,
  itemKey = 'item',
): Hono {
  const { key } = kind
  const list = `${key}s`

  function outcomeFor(call: Call): (row: Row) => object {
    const view = viewFor(kind, call)
    const withEntity = optionalBoolean(call.input.returnEntity, 'returnEntity')
    return (row) => ({ id: row.id, [itemKey]: withEntity ? view(row) : undefined })
  }

  function create(call: Call): object {
    const outcome = outcomeFor(call)
    const entries = readEach(call.input[list], list, BULK, (entity, path) =>
      kind.read(entity, path, true),
    )
    return runBulk(
      entries,
      () => ({}),
      (fields) => outcome(createRow(kind, call.caller, fields)),
    )
  }

  function updateAll(call: Call): object {
    const outcome = outcomeFor(call)
    const entries = readEach(call.input[list], list, BULK, (entry, path) =>
      readUpdate(kind, entry[key], `${path}.${key}`),
    )
    return runBulk(
      entries,
      ({ id }) => ({ id }),
      (entry) => outcome(update(kind, call, entry)),
    )
  }

  return new Hono().post('/create', write(create)).post('/update', write(updateAll))
}

/** How a request to get or create names an entity, alone (`one`) and in bulk (`many`). */
export interface Obtaining<Row> {
  one: string
  many: string
  /** Checks an entry, and gives the step that finds or makes its row. */
  read(value: unknown, path: string): (caller: Call['caller']) => Row
}

/** All the routes of brands, ribbons or info sections, below `/stores/v3`. */
export function namedEntityRoutes<Row extends Entity>(
  path: string,
  kind: Kind<Row>,
  endpoints: Endpoints,
  { one, many, read }: Obtaining<Row>,
): Hono {
  const { write } = endpoints

  function obtain(call: Call): object {
    return { [kind.key]: viewFor(kind, call)(read(call.input[one], one)(call.caller)) }
  }

  function obtainAll(call: Call): object {
    const view = viewFor(kind, call)
    const steps = readList(call.input[many], many, BULK).map((each, i) =>
      read(each, `${many}[${i}]`),
    )
    return runBulk(
      steps,
      () => ({}),
      (step) => {
        const row = step(call.caller)
        return { id: row.id, item: view(row) }
      },
    )
  }

  function deleteAll({ input, caller }: Call): object {
    const ids = readStrings(input[`${kind.key}Ids`], `${kind.key}Ids`, BULK)
    return runBulk(
      ids,
      (id) => ({ id }),
      (id) => deleteRow(kind, caller, rowWithId(kind, id)),
    )
  }

  return new Hono()
    .post(`/${path}/get-or-create`, write(obtain))
    .post(`/bulk/${path}/get-or-create`, write(obtainAll))
    .post(`/bulk/${path}/delete`, write(deleteAll))
    .route(`/${path}`, entityRoutes(kind, endpoints))
    .route(`/bulk/${path}`, bulkEntityRoutes(kind, endpoints))
}

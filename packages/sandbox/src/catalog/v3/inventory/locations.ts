import { Hono } from 'hono'
import { optionalString } from '../../../kernel/body'
import { findPage, pageView } from '../../../query/page'
import { filterable, type Schema } from '../../../query/schema'
import { Table } from '../../../query/table'
import { endpointsOf, notFound } from '../../access'
import { twinId } from '../../ids'
import { DEFAULT_LOCATION_ID, SECOND_LOCATION_ID } from '../../locations'
import type { Entity } from '../../model'
import type { CatalogState } from '../../state'
import { entityFields, entityView } from '../entity'

const isDefault = ({ id }: Entity): boolean => id === DEFAULT_LOCATION_ID

const schema: Schema<Entity> = {
  name: 'locations',
  paging: ['cursor'],
  sequence: (location) => location.numericId,
  fields: { ...entityFields, defaultLocation: filterable('boolean', isDefault) },
}

function view(location: Entity): object {
  return {
    ...entityView(location),
    wixLocationId: twinId(location.id),
    ...(isDefault(location)
      ? { name: 'Online store', locationType: 'VIRTUAL', defaultLocation: true }
      : { name: 'Warehouse', locationType: 'PHYSICAL', defaultLocation: false }),
  }
}

/** The location that a request names, or else the default one. */
export function readLocation(value: unknown, field: string): string {
  const id = optionalString(value, field) || DEFAULT_LOCATION_ID
  if (id === DEFAULT_LOCATION_ID || id === SECOND_LOCATION_ID) return id
  throw notFound('location', id)
}

export function locationRoutes(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v3')
  const now = state.context.clock.now()
  const table = new Table<Entity>()
  for (const id of [DEFAULT_LOCATION_ID, SECOND_LOCATION_ID]) {
    table.add({ id, numericId: table.size, revision: 1, createdAt: now, updatedAt: now })
  }

  function one(id: string): object {
    const location = table.get(id)
    if (!location) throw notFound('location', id)
    return { storesLocation: view(location) }
  }

  return new Hono()
    .on(
      ['GET', 'POST'],
      '/query',
      read(({ input }) =>
        pageView('storesLocations', findPage({ table, schema }, input.query), view),
      ),
    )
    .get(
      '/default',
      read(() => one(DEFAULT_LOCATION_ID)),
    )
    .get(
      '/:id',
      read(({ param }) => one(param('id'))),
    )
}

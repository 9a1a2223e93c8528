import { type Fields, filterable, indexed, sortable } from '../../query/schema'
import type { Entity } from '../model'

type Stamped = Omit<Entity, 'numericId'>

/** The fields that every entity of the newer APIs starts with. */
export function entityView({
  id,
  revision,
  createdAt,
  updatedAt,
}: Stamped): { id: string } & Record<string, string> {
  return {
    id,
    revision: String(revision),
    createdDate: new Date(createdAt).toISOString(),
    updatedDate: new Date(updatedAt).toISOString(),
  }
}

export const entityFields: Fields<Stamped> = {
  id: indexed(filterable('string', (row) => row.id)),
  createdDate: sortable('date', (row) => row.createdAt),
  updatedDate: sortable('date', (row) => row.updatedAt),
}

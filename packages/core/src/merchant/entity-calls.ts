import type { ModuleContext } from '../http/module'
import { cursorQuery } from '../query/methods'
import type { CursorQuery, PagingMetadata, QueryBuilder } from '../query/types'
import type { BulkResponse, Identified, ReturnEntityOptions, Revision } from './types/bulk'

export interface EntityOptions<Field extends string> {
  /** Parts to add to the default ones. */
  fields?: readonly Field[]
}

type Dated = { id: string; createdDate: string | Date; updatedDate: string | Date }

/** The calls that brands, ribbons, info sections and customizations all have. */
export interface EntityCalls<Entity, Input, One extends string, Field extends string, Filters> {
  create(entity: Input): Promise<Entity>
  get(id: string, options?: EntityOptions<Field>): Promise<Entity>
  update(
    id: string,
    entity: Revision<Partial<Input>>,
    options?: EntityOptions<Field>,
  ): Promise<Entity>
  delete(id: string): Promise<void>
  query: {
    /** Starts a query. */
    (
      options?: EntityOptions<Field>,
    ): QueryBuilder<Entity, Filters & Dated, keyof (Filters & Dated) & string>
    /** Sends `query` as it is. */
    (
      query: CursorQuery,
      options?: EntityOptions<Field>,
    ): Promise<{ [List in `${One}s`]?: Entity[] } & { pagingMetadata?: PagingMetadata }>
  }
  bulkCreate(
    entities: readonly Input[],
    options?: ReturnEntityOptions,
  ): Promise<BulkResponse<Entity>>
  bulkUpdate(
    entities: readonly Record<One, Identified<Partial<Input>>>[],
    options?: ReturnEntityOptions & EntityOptions<Field>,
  ): Promise<BulkResponse<Entity>>
}

/** Each module gives these calls its own names, and types them with `Calls`. */
export function entityCalls<Calls extends Record<keyof AnyCalls, unknown>>(
  { service, signal }: ModuleContext,
  path: 'brands' | 'ribbons' | 'info-sections' | 'customizations',
  one: string,
): Calls {
  const stores = service<Record<string, object>>('stores')
  const { get, read, post, patch } = stores
  const list = `${one}s`
  const entity = `/v3/${path}/{id}` as const
  const calls: AnyCalls = {
    create: (fields) => post(`/v3/${path}`, { body: { [one]: fields }, unwrap: one }),
    get: (id, query) => get(entity, { params: { id }, query, unwrap: one }),
    update: (id, fields, options) =>
      patch(entity, {
        params: { id },
        body: { ...options, [one]: { ...fields, id } },
        unwrap: one,
      }),
    delete: (id) => stores.delete(entity, { params: { id }, unwrap: null }),
    query: cursorQuery(
      (query, options) => read(`/v3/${path}/query`, { body: { ...options, query } }),
      { list, signal },
    ),
    bulkCreate: (entities, options) =>
      post(`/v3/bulk/${path}/create`, { body: { ...options, [list]: entities } }),
    bulkUpdate: (entities, options) =>
      post(`/v3/bulk/${path}/update`, { body: { ...options, [list]: entities } }),
  }
  return calls as Calls
}

type AnyCalls = EntityCalls<object, object, string, string, object>

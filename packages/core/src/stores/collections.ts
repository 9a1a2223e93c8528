import type { Module } from '../http/module'
import { offsetQuery } from '../query/methods'
import type { Query } from '../query/types'
import type { Collection } from './types/product'
import type { CollectionsQueryBuilder, QueryCollectionsResponse } from './types/reads'

export interface CollectionsMethods {
  /** Rejects with status 404 when there is no such collection. */
  getCollection(id: string): Promise<Collection>
  getCollectionBySlug(slug: string): Promise<Collection>
  /** Starts a query. A loop without a sort runs in the order of the ids. */
  queryCollections(): CollectionsQueryBuilder
  /** Sends `query` as it is. */
  queryCollections(query: Query): Promise<QueryCollectionsResponse>
}

export const collections: Module<CollectionsMethods> = ({ service, signal }) => {
  const { get, read } = service<{ collection: Collection }>('storesReader')
  return {
    getCollection: (id) => get('/v2/collections/{id}', { params: { id }, unwrap: 'collection' }),
    getCollectionBySlug: (slug) =>
      get('/v2/collections/slug/{slug}', { params: { slug }, unwrap: 'collection' }),
    queryCollections: offsetQuery((query) => read('/v2/collections/query', { body: { query } }), {
      list: 'collections',
      key: 'id',
      signal,
    }),
  }
}

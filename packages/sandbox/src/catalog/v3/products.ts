import { Hono } from 'hono'
import { optionalBoolean, optionalObject, readList } from '../../kernel/body'
import { notModelled } from '../../kernel/errors'
import { findMatches } from '../../query/matches'
import { findPage } from '../../query/page'
import type { Schema } from '../../query/schema'
import {
  type Call,
  endpointsOf,
  found,
  isVisible,
  productAt,
  requireMerchantFor,
  shownTo,
} from '../access'
import type { Product } from '../model'
import type { CatalogState } from '../state'
import { projection, readFields } from './fields'
import { productView } from './product-view'
import { querySchema, searchSchema } from './schemas'

export function v3Products(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v3')
  const table = state.products
  const searchable = searchSchema(state.money)

  function one(call: Call, product: Product): object {
    return {
      product: productView(state, projection(state, readFields(call, 'one'), true), product),
    }
  }

  function many(call: Call, schema: Schema<Product>, key: 'query' | 'search'): object {
    const show = projection(state, readFields(call, 'many'), false)
    const page = findPage({ table, schema, shown: shownTo(call.caller) }, call.input[key], key)
    return {
      products: page.items.map((row) => productView(state, show, row)),
      pagingMetadata: page.metadata,
    }
  }

  function search(call: Call): object {
    const { aggregations } = optionalObject(call.input.search, 'search') ?? {}
    if (readList(aggregations, 'search.aggregations').length > 0)
      throw notModelled('search aggregations')
    return many(call, searchable, 'search')
  }

  function count({ input, caller }: Call): object {
    const withHidden = optionalBoolean(input.returnNonVisibleProducts, 'returnNonVisibleProducts')
    if (withHidden) requireMerchantFor(caller, 'hidden products')
    const source = { table, schema: searchable, shown: withHidden ? undefined : isVisible }
    const { start, end } = findMatches(source, { filter: input.filter, search: input.search }, '')
    return { count: end - start }
  }

  return new Hono()
    .on(
      ['GET', 'POST'],
      '/query',
      read((call) => many(call, querySchema, 'query')),
    )
    .on(['GET', 'POST'], '/search', read(search))
    .on(['GET', 'POST'], '/count', read(count))
    .get(
      '/slug/:slug',
      read((call) => {
        const slug = call.param('slug')
        return one(call, found(table.getBySlug(slug), call.caller, 'product', slug))
      }),
    )
    .get(
      '/:id',
      read((call) => one(call, productAt(state, call))),
    )
}

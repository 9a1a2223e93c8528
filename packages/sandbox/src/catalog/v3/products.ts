import { Hono } from 'hono'
import { optionalBoolean } from '../../kernel/body'
import { perLanguage } from '../../kernel/locale'
import { allMatches } from '../../query/matches'
import { findPage, pageView } from '../../query/page'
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
import { readProjection } from './fields'
import { listedProductView, productView } from './product-view'
import { querySchema, searchSchema } from './schemas'

export function v3Products(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v3')
  const { tablesFor } = state.lag
  const searchable = perLanguage((language) => searchSchema(state, language))

  function one(call: Call, product: Product): object {
    return { product: productView(readProjection(state, call), product) }
  }

  function many(call: Call, schema: Schema<Product>, key: 'query' | 'search'): object {
    const show = readProjection(state, call)
    const table = tablesFor('list').products
    const page = findPage({ table, schema, shown: shownTo(call.caller) }, call.input[key], key)
    return pageView('products', page, (row) => listedProductView(show, row))
  }

  function count({ input, caller, locale }: Call): object {
    const withHidden = optionalBoolean(input.returnNonVisibleProducts, 'returnNonVisibleProducts')
    if (withHidden) requireMerchantFor(caller, 'hidden products')
    const table = tablesFor('list').products
    const source = { table, schema: searchable(locale), shown: withHidden ? undefined : isVisible }
    return { count: allMatches(source, input).length }
  }

  return new Hono()
    .on(
      ['GET', 'POST'],
      '/query',
      read((call) => many(call, querySchema, 'query')),
    )
    .on(
      ['GET', 'POST'],
      '/search',
      read((call) => many(call, searchable(call.locale), 'search')),
    )
    .on(['GET', 'POST'], '/count', read(count))
    .get(
      '/slug/:slug',
      read((call) => {
        const slug = call.param('slug')
        const product = tablesFor('get').products.getBySlug(slug)
        return one(call, found(product, call.caller, 'product', slug))
      }),
    )
    .get(
      '/:id',
      read((call) => one(call, productAt(tablesFor('get'), call))),
    )
}

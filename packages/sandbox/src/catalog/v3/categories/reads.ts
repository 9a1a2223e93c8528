import { Hono } from 'hono'
import { type Input, optionalBoolean, optionalObject, violation } from '../../../kernel/body'
import { allMatches, type Source } from '../../../query/matches'
import { findPage, pagedQuery, pageView } from '../../../query/page'
import { filterable, indexed, type Schema, sortable } from '../../../query/schema'
import { readTextSearch, type Searchable } from '../../../query/text-search'
import { type Call, endpointsOf, found, isVisible, requireMerchantFor, shownTo } from '../../access'
import type { Collection } from '../../model'
import type { CatalogState } from '../../state'
import { STORES_APP_ID } from '../../store-types'
import { entityFields } from '../entity'
import { searchSchema } from '../schemas'
import { managingAppId, requireTree, TREE, viewFor } from './view'

const searchable: Searchable<Collection> = {
  name: (category) => category.name,
  description: (category) => category.description,
}

const schema: Schema<Collection> = {
  name: 'categories',
  paging: ['cursor'],
  maxLimit: 1000,
  sequence: (category) => category.numericId,
  search: (details, path) => readTextSearch(searchable, details, path),
  fields: {
    ...entityFields,
    slug: indexed(filterable('string', (category) => category.slug)),
    visible: filterable('boolean', (category) => category.visible),
    name: sortable('string', (category) => category.name),
    managingAppId: sortable('string', managingAppId),
    'treeReference.appNamespace': filterable('string', () => TREE.appNamespace),
    'treeReference.treeKey': filterable('string', () => null),
    'parentCategory.id': sortable('string', (category) => category.parentId),
    'parentCategory.index': sortable('number', (category) => category.position),
  },
}

/** No filter at all is accepted, and so is an empty one beside a cursor. */
function refuseEmptyFilter(input: Input): void {
  const { filter, cursorPaging } = optionalObject(input.query, 'query') ?? {}
  const given = optionalObject(filter, 'query.filter')
  const hasCursor = optionalObject(cursorPaging, 'query.cursorPaging')?.cursor
  if (given && Object.keys(given).length === 0 && !hasCursor) {
    throw violation('query.filter', 'must not be empty', 'REQUIRED_FIELD')
  }
}

export function v3CategoryReads(state: CatalogState): Hono {
  // Guess: a V1 site refuses category reads, as it does V3 product calls.
  const { read } = endpointsOf(state, 'v3')

  const { tablesFor } = state.lag
  const productSchema = searchSchema(state)
  const viewOf = (call: Call): ReturnType<typeof viewFor> =>
    viewFor({ ...state, products: tablesFor('list').products }, call)

  function sourceFor({ input, caller }: Call): Source<Collection> {
    const field = 'returnNonVisibleCategories'
    const withHidden = optionalBoolean(input[field], field)
    if (withHidden) requireMerchantFor(caller, 'hidden categories')
    return {
      table: tablesFor('list').collections,
      schema,
      shown: withHidden ? undefined : isVisible,
    }
  }

  function many(call: Call, key: 'query' | 'search'): object {
    const view = viewOf(call)
    refuseEmptyFilter(call.input)
    return pageView('categories', findPage(sourceFor(call), call.input[key], key), view)
  }

  function count(call: Call): object {
    requireTree(call.input)
    return { count: allMatches(sourceFor(call), call.input).length }
  }

  function one(call: Call, key: string, category: Collection | undefined): object {
    return { category: viewOf(call)(found(category, call.caller, 'category', key)) }
  }

  /** Guess: a category's items come in the order in which their products were made. */
  function listItems(call: Call): object {
    const { input, caller, param } = call
    requireTree(input)
    const { id } = found(
      tablesFor('get').collections.get(param('id')),
      caller,
      'category',
      param('id'),
    )
    const isDeep = optionalBoolean(
      input.includeItemsFromSubcategories,
      'includeItemsFromSubcategories',
    )
    const filter = {
      [`${isDeep ? 'all' : 'direct'}CategoriesInfo.categories`]: { $matchItems: [{ id }] },
    }
    const page = findPage(
      { table: tablesFor('list').products, schema: productSchema, shown: shownTo(caller) },
      pagedQuery(filter, input.cursorPaging),
    )
    return pageView('items', page, (product) => ({
      catalogItemId: product.id,
      appId: STORES_APP_ID,
    }))
  }

  return new Hono()
    .get('/:id/list-items', read(listItems))
    .on(
      ['GET', 'POST'],
      '/query',
      read((call) => many(call, 'query')),
    )
    .on(
      ['GET', 'POST'],
      '/search',
      read((call) => many(call, 'search')),
    )
    .on(['GET', 'POST'], '/count', read(count))
    .get(
      '/slug/:slug',
      read((call) =>
        one(call, call.param('slug'), tablesFor('get').collections.getBySlug(call.param('slug'))),
      ),
    )
    .get(
      '/:id',
      read((call) =>
        one(call, call.param('id'), tablesFor('get').collections.get(call.param('id'))),
      ),
    )
}

import { Hono } from 'hono'
import {
  type Input,
  optionalBoolean,
  optionalObject,
  readList,
  requireEnum,
  requireObject,
  violation,
} from '../../kernel/body'
import { findPage } from '../../query/page'
import { filterable, type Schema, sortable } from '../../query/schema'
import { type Call, endpointsOf, found, isVisible, requireMerchantFor } from '../access'
import { allProductsId } from '../ids'
import { imageOf } from '../images'
import { memberCounter } from '../membership'
import type { Collection } from '../model'
import type { CatalogState } from '../state'
import { STORES_APP_ID } from '../store-types'
import { richContentView } from './rich-text'

const NAMESPACE = '@wix/stores'
const FIELDS = ['BREADCRUMBS_INFO', 'DESCRIPTION', 'RICH_CONTENT_DESCRIPTION'] as const

function managingAppId(category: Collection): string | undefined {
  return category.id === allProductsId('v3') ? STORES_APP_ID : undefined
}

const schema: Schema<Collection> = {
  name: 'categories',
  paging: ['cursor'],
  maxLimit: 1000,
  sequence: (category) => category.numericId,
  fields: {
    id: filterable('string', (category) => category.id),
    slug: filterable('string', (category) => category.slug),
    visible: filterable('boolean', (category) => category.visible),
    name: sortable('string', (category) => category.name),
    createdDate: sortable('date', (category) => category.createdAt),
    updatedDate: sortable('date', (category) => category.updatedAt),
    managingAppId: sortable('string', managingAppId),
    'treeReference.appNamespace': filterable('string', () => NAMESPACE),
    // Every category is at the top of the one tree.
    'treeReference.treeKey': filterable('string', () => null),
    'parentCategory.id': sortable('string', () => null),
    'parentCategory.index': sortable('number', (category) => category.numericId - 1),
  },
}

function requireFilterOrCursor(input: Input): void {
  const { filter, cursorPaging } = optionalObject(input.query, 'query') ?? {}
  const hasFilter = Object.keys(optionalObject(filter, 'query.filter') ?? {}).length > 0
  if (!hasFilter && !optionalObject(cursorPaging, 'query.cursorPaging')?.cursor) {
    throw violation('query.filter', 'must not be empty', 'REQUIRED_FIELD')
  }
}

export function v3Categories(state: CatalogState): Hono {
  // Guess: a V1 site refuses these as it does V3 product calls.
  const { read } = endpointsOf(state, 'v3')
  const countMembers = memberCounter(state)

  /** Checks what every category call has in common. */
  function viewFor({ input }: Call): (category: Collection) => object {
    const { appNamespace } = requireObject(input.treeReference, 'treeReference')
    requireEnum(appNamespace, 'treeReference.appNamespace', [NAMESPACE])
    const fields = readList(input.fields, 'fields').map((each, i) =>
      requireEnum(each, `fields[${i}]`, FIELDS),
    )
    return (category) => ({
      id: category.id,
      revision: '1',
      createdDate: new Date(category.createdAt).toISOString(),
      updatedDate: new Date(category.updatedAt).toISOString(),
      name: category.name,
      slug: category.slug,
      visible: category.visible,
      image: category.picture && imageOf(state.context, category.picture),
      itemCounter: countMembers(category),
      description: fields.includes('DESCRIPTION') ? category.description : undefined,
      richContentDescription: fields.includes('RICH_CONTENT_DESCRIPTION')
        ? richContentView(category.description ?? '')
        : undefined,
      breadcrumbsInfo: fields.includes('BREADCRUMBS_INFO') ? { breadcrumbs: [] } : undefined,
      parentCategory: { index: category.numericId - 1 },
      treeReference: { appNamespace: NAMESPACE },
      managingAppId: managingAppId(category),
    })
  }

  function query(call: Call): object {
    const { input, caller } = call
    const view = viewFor(call)
    requireFilterOrCursor(input)
    const withHidden = optionalBoolean(
      input.returnNonVisibleCategories,
      'returnNonVisibleCategories',
    )
    if (withHidden) requireMerchantFor(caller, 'hidden categories')
    const source = { table: state.collections, schema, shown: withHidden ? undefined : isVisible }
    const page = findPage(source, input.query)
    return { categories: page.items.map(view), pagingMetadata: page.metadata }
  }

  function one(call: Call, key: string, category: Collection | undefined): object {
    return { category: viewFor(call)(found(category, call.caller, 'category', key)) }
  }

  return new Hono()
    .on(['GET', 'POST'], '/query', read(query))
    .get(
      '/slug/:slug',
      read((call) =>
        one(call, call.param('slug'), state.collections.getBySlug(call.param('slug'))),
      ),
    )
    .get(
      '/:id',
      read((call) => one(call, call.param('id'), state.collections.get(call.param('id')))),
    )
}

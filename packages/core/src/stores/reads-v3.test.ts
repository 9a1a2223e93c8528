import { describe } from 'vitest'
import { describeCalls } from '../../test/wire'
import { catalogVersioning, categories, productsV3 } from './index'

const product = { id: 'mug', name: 'Mug' }
const category = { id: 'mugs', name: 'Mugs' }
const fields = ['CURRENCY', 'MEDIA_ITEMS_INFO']
const query = { filter: { slug: 'mug' }, cursorPaging: { limit: 1 } }
const itemsOf = async (builder) => (await builder.find()).items

describe('productsV3', () => {
  const listing = { products: [product], pagingMetadata: { hasNext: false } }
  const queries = { request: 'POST /stores/v3/products/query', answer: listing }
  const search = { search: { expression: 'mug', fuzzy: true }, cursorPaging: { limit: 10 } }
  describeCalls(productsV3, [
    {
      name: 'getProduct',
      call: (api) => api.getProduct('mug', { fields }),
      request: 'GET /stores/v3/products/mug?fields=CURRENCY&fields=MEDIA_ITEMS_INFO',
      answer: { product },
      result: product,
    },
    {
      name: 'getProductBySlug',
      call: (api) => api.getProductBySlug('blue-mug', { fields }),
      request: 'GET /stores/v3/products/slug/blue-mug?fields=CURRENCY&fields=MEDIA_ITEMS_INFO',
      answer: { product },
      result: product,
    },
    {
      name: 'queryProducts',
      call: (api) => itemsOf(api.queryProducts()),
      body: { query: { filter: {}, cursorPaging: { limit: 50 } } },
      result: [product],
      ...queries,
    },
    {
      name: 'queryProducts with fields and steps',
      call: (api) =>
        itemsOf(api.queryProducts({ fields }).eq('visible', true).descending('createdDate')),
      body: {
        fields,
        query: {
          filter: { visible: true },
          sort: [{ fieldName: 'createdDate', order: 'DESC' }],
          cursorPaging: { limit: 50 },
        },
      },
      result: [product],
      ...queries,
    },
    {
      name: 'queryProducts with a plain query and fields',
      call: (api) => api.queryProducts(query, { fields }),
      body: { query, fields },
      result: listing,
      ...queries,
    },
    {
      name: 'queryProducts with a plain query alone',
      call: (api) => api.queryProducts(query),
      body: { query },
      result: listing,
      ...queries,
    },
    {
      name: 'countProducts',
      call: (api) => api.countProducts({ filter: { visible: true } }),
      request: 'POST /stores/v3/products/count',
      body: { filter: { visible: true } },
      answer: { count: 3 },
      result: { count: 3 },
    },
    {
      name: 'searchProducts',
      call: (api) => api.searchProducts(search, { fields }),
      request: 'POST /stores/v3/products/search',
      body: { search, fields },
      answer: listing,
      result: listing,
    },
  ])
})

describe('categories', () => {
  const treeReference = { appNamespace: '@wix/stores' }
  const listing = { categories: [category] }
  const queries = { request: 'POST /categories/v1/categories/query', answer: listing }
  const builds = (name, build, sent, tree = treeReference) => ({
    name,
    call: (api) => itemsOf(build(api)),
    body: { treeReference: tree, query: sent },
    result: [category],
    ...queries,
  })
  const otherTree = { appNamespace: '@acme/menu', treeKey: 'lunch' }
  describeCalls(categories, [
    builds(
      'queryCategories in a given tree',
      (api) => api.queryCategories({ treeReference: otherTree }).eq('slug', 'mugs'),
      { filter: { slug: 'mugs' }, cursorPaging: { limit: 50 } },
      otherTree,
    ),
    builds(
      'queryCategories never sends an empty filter',
      (api) => api.queryCategories().limit(1000),
      {
        filter: { name: { $exists: true } },
        cursorPaging: { limit: 1000 },
      },
    ),
    builds(
      'queryCategories keeps the tree beside a cursor',
      (api) => api.queryCategories().skipTo('on'),
      {
        cursorPaging: { cursor: 'on', limit: 50 },
      },
    ),
    {
      name: 'queryCategories with a plain query',
      call: (api) => api.queryCategories(query, { returnNonVisibleCategories: true }),
      body: { treeReference, query, returnNonVisibleCategories: true },
      result: listing,
      ...queries,
    },
    {
      name: 'getCategoryBySlug',
      call: (api) => api.getCategoryBySlug('mugs'),
      request: 'GET /categories/v1/categories/slug/mugs?treeReference.appNamespace=%40wix%2Fstores',
      answer: { category },
      result: category,
    },
  ])
})

describe('catalogVersioning', () => {
  describeCalls(catalogVersioning, [
    {
      name: 'getCatalogVersion',
      call: (api) => api.getCatalogVersion(),
      request: 'GET /stores/v3/provision/version',
      answer: { catalogVersion: 'V3_CATALOG' },
      result: { catalogVersion: 'V3_CATALOG' },
    },
  ])
})

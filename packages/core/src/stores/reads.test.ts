import { describe } from 'vitest'
import { describeCalls } from '../../test/wire'
import { collections, products } from './index'

const product = { id: 'mug', name: 'Mug', createdDate: '2030-01-01T00:00:00.000Z' }
const collection = { id: 'summer', name: 'Summer' }
const variant = { id: 'mug-blue', choices: { Color: 'Blue' } }
const query = {
  filter: { name: { $startsWith: 'B' } },
  sort: [{ fieldName: 'name', order: 'ASC' }],
  paging: { limit: 10, offset: 0 },
}
const whole = (answer) => ({ answer, result: answer })

describe('products', () => {
  const variantsQuery = {
    choices: { Size: 'M' },
    paging: { limit: 20, offset: 0 },
    includeMerchantSpecificData: true,
  }
  describeCalls(products, [
    {
      name: 'getProduct',
      call: (api) => api.getProduct('mug'),
      request: 'GET /stores-reader/v1/products/mug',
      answer: { product },
      result: product,
    },
    {
      name: 'getProduct with costs',
      call: (api) => api.getProduct('mug', { includeMerchantSpecificData: true }),
      request: 'GET /stores-reader/v1/products/mug?includeMerchantSpecificData=true',
      answer: { product },
      result: product,
    },
    {
      name: 'queryProducts with a plain query',
      call: (api) => api.queryProducts(query),
      request: 'POST /stores-reader/v1/products/query-platformized',
      body: { query },
      ...whole({ products: [product], metadata: { count: 1, offset: 0, total: 1 } }),
    },
    {
      name: 'getCollectionBySlug escapes the slug',
      call: (api) => api.getCollectionBySlug('été/sale?'),
      request: 'GET /stores-reader/v1/collections/slug/%C3%A9t%C3%A9%2Fsale%3F',
      answer: { collection },
      result: collection,
    },
    {
      name: 'getProductOptionsAvailability',
      call: (api) => api.getProductOptionsAvailability('mug', { Size: 'M' }),
      request: 'POST /stores-reader/v1/products/mug/productOptionsAvailability',
      body: { options: { Size: 'M' } },
      ...whole({ selectedVariant: { sku: 'M' }, availableForPurchase: true }),
    },
    {
      name: 'queryProductVariants',
      call: (api) => api.queryProductVariants('mug', variantsQuery),
      request: 'POST /stores-reader/v1/products/mug/variants/query',
      body: variantsQuery,
      ...whole({ variants: [variant], totalResults: 1 }),
    },
    {
      name: 'queryProductVariants by id',
      call: (api) => api.queryProductVariants('mug', { variantIds: ['blue'] }),
      request: 'POST /stores-reader/v1/products/mug/variants/query',
      body: { variantIds: ['blue'] },
      ...whole({ variants: [variant] }),
    },
    {
      name: 'queryStoreVariants',
      call: (api) => api.queryStoreVariants({ cursorPaging: { limit: 20, cursor: 'on' } }),
      request: 'POST /stores-reader/v1/variants/query',
      body: { query: { cursorPaging: { limit: 20, cursor: 'on' } } },
      ...whole({ variants: [variant], metadata: { cursors: { next: 'more' } } }),
    },
    {
      name: 'getStoreVariant',
      call: (api) => api.getStoreVariant('mug-blue'),
      request: 'GET /stores-reader/v1/variants/mug-blue',
      answer: { variant },
      result: variant,
    },
  ])
})

describe('collections', () => {
  const listing = { collections: [collection], metadata: { total: 21 } }
  describeCalls(collections, [
    {
      name: 'getCollection',
      call: (api) => api.getCollection('summer'),
      request: 'GET /stores-reader/v2/collections/summer',
      answer: { collection },
      result: collection,
    },
    {
      name: 'getCollectionBySlug',
      call: (api) => api.getCollectionBySlug('summer-sale'),
      request: 'GET /stores-reader/v2/collections/slug/summer-sale',
      answer: { collection },
      result: collection,
    },
    {
      name: 'queryCollections',
      call: async (api) => {
        const page = await api.queryCollections().eq('name', 'Summer').limit(10).skip(20).find()
        return [page.items, page.totalCount]
      },
      request: 'POST /stores-reader/v2/collections/query',
      body: { query: { filter: { name: 'Summer' }, paging: { offset: 20, limit: 10 } } },
      answer: listing,
      result: [[collection], 21],
    },
    {
      name: 'queryCollections with a plain query',
      call: (api) => api.queryCollections(query),
      request: 'POST /stores-reader/v2/collections/query',
      body: { query },
      ...whole(listing),
    },
  ])
})

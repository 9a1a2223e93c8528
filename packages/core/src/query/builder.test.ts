import { describe, expect, it } from 'vitest'
import { describeCalls, wireClient } from '../../test/wire'
import { products, productsV3 } from '../stores/index'

const FIRST_PAGE = { offset: 0, limit: 50 }
const PRICE = 'priceData.price'
const start = () => wireClient().use(products).queryProducts()

function sends(name, build, query) {
  return {
    name,
    call: async (api) => (await build(api.queryProducts()).find()).items,
    request: 'POST /stores-reader/v1/products/query-platformized',
    body: { query },
    answer: { products: [{ id: 'mug' }] },
    result: [{ id: 'mug' }],
  }
}
const filters = (name, build, filter) => sends(name, build, { filter, paging: FIRST_PAGE })

describe('conditions', () => {
  describeCalls(products, [
    filters('none', (q) => q, {}),
    filters('eq', (q) => q.eq('name', 'Café ☕'), { name: 'Café ☕' }),
    filters('eq with a zero', (q) => q.eq(PRICE, 0), { [PRICE]: 0 }),
    filters('ne', (q) => q.ne('productType', 'digital'), { productType: { $ne: 'digital' } }),
    filters('gt', (q) => q.gt(PRICE, 10), { [PRICE]: { $gt: 10 } }),
    filters('ge', (q) => q.ge(PRICE, 10), { [PRICE]: { $gte: 10 } }),
    filters('lt', (q) => q.lt(PRICE, 20), { [PRICE]: { $lt: 20 } }),
    filters('le', (q) => q.le(PRICE, 20), { [PRICE]: { $lte: 20 } }),
    filters('a Date', (q) => q.gt('createdDate', new Date(Date.UTC(2030, 0))), {
      createdDate: { $gt: '2030-01-01T00:00:00.000Z' },
    }),
    filters('between', (q) => q.between(PRICE, 10, 20), {
      $and: [{ [PRICE]: { $gte: 10 } }, { [PRICE]: { $lt: 20 } }],
    }),
    filters('in', (q) => q.in('id', ['a', 'b']), { id: { $in: ['a', 'b'] } }),
    filters('startsWith', (q) => q.startsWith('name', 'Blu'), { name: { $startsWith: 'Blu' } }),
    filters('endsWith', (q) => q.endsWith('name', 'Mug'), { name: { $endsWith: 'Mug' } }),
    filters('contains', (q) => q.contains('name', 'ue'), { name: { $contains: 'ue' } }),
    filters('hasSome', (q) => q.hasSome('collectionIds', ['a']), {
      collectionIds: { $hasSome: ['a'] },
    }),
    filters('hasAll', (q) => q.hasAll('collectionIds', ['a', 'b']), {
      collectionIds: { $hasAll: ['a', 'b'] },
    }),
    filters('exists', (q) => q.exists('sku'), { sku: { $exists: true } }),
    filters('exists with false', (q) => q.exists('sku', false), { sku: { $exists: false } }),
    filters('isEmpty', (q) => q.isEmpty('sku'), { sku: null }),
    filters('isNotEmpty', (q) => q.isNotEmpty('sku'), { sku: { $ne: null } }),
  ])
})

describe('combined conditions', () => {
  describeCalls(products, [
    filters('a chain is one flat list', (q) => q.eq('slug', 'a').eq('sku', 'b').eq('id', 'c'), {
      $and: [{ slug: 'a' }, { sku: 'b' }, { id: 'c' }],
    }),
    filters('and', (q) => q.eq('slug', 'a').and(q.gt(PRICE, 5).limit(1)), {
      $and: [{ slug: 'a' }, { [PRICE]: { $gt: 5 } }],
    }),
    filters('or', (q) => q.eq('slug', 'a').or(q.eq('slug', 'b')).or(q.eq('slug', 'c')), {
      $or: [{ slug: 'a' }, { slug: 'b' }, { slug: 'c' }],
    }),
    filters('or on an empty query', (q) => q.or(q.eq('slug', 'b')), { slug: 'b' }),
    filters('a condition after or', (q) => q.eq('id', 'a').or(q.eq('id', 'b')).eq('sku', 'c'), {
      $and: [{ $or: [{ id: 'a' }, { id: 'b' }] }, { sku: 'c' }],
    }),
    filters('not', (q) => q.not(q.eq('slug', 'a')), { $not: { slug: 'a' } }),
    filters('not after a condition', (q) => q.eq('sku', 'b').not(q.eq('slug', 'a')), {
      $and: [{ sku: 'b' }, { $not: { slug: 'a' } }],
    }),
  ])
})

describe('sorting and paging', () => {
  const byName = [{ fieldName: 'name', order: 'ASC' }]
  describeCalls(products, [
    sends('sorts add up in order', (q) => q.descending('lastUpdated').ascending('name', 'id'), {
      filter: {},
      sort: [
        { fieldName: 'lastUpdated', order: 'DESC' },
        ...byName,
        { fieldName: 'id', order: 'ASC' },
      ],
      paging: FIRST_PAGE,
    }),
    sends('limit', (q) => q.limit(10), { filter: {}, paging: { offset: 0, limit: 10 } }),
    sends('skip', (q) => q.skip(20), { filter: {}, paging: { offset: 20, limit: 50 } }),
    sends('skipTo with no cursor starts', (q) => q.eq('sku', 'a').ascending('name').skipTo(), {
      filter: { sku: 'a' },
      sort: byName,
      cursorPaging: { limit: 50 },
    }),
    sends(
      'a cursor replaces the filter and sort',
      (q) => q.eq('sku', 'a').ascending('name').limit(10).skipTo('cursor-1'),
      { cursorPaging: { cursor: 'cursor-1', limit: 10 } },
    ),
  ])
})

describe('immutability', () => {
  it('leaves a query as it was when steps branch from it', () => {
    const base = start().eq('sku', 'a').eq('slug', 'b').ascending('name')
    const before = structuredClone(base.query)
    base.gt(PRICE, 5).descending('price').limit(5).skip(10)
    base.or(base).not(base).skipTo('cursor-1')
    expect(base.query).toEqual(before)
    expect(base.eq('id', 'c').query.filter).toEqual({
      $and: [{ sku: 'a' }, { slug: 'b' }, { id: 'c' }],
    })
  })

  it('does not follow later edits to a list', () => {
    const ids = ['a']
    const query = start().in('id', ids)
    ids.push('b')
    expect(query.query.filter).toEqual({ id: { $in: ['a'] } })
  })
})

describe('bad input', () => {
  it.each([
    ['undefined', (q) => q.eq('slug', undefined), 'The filter on slug has no value'],
    ['an open range', (q) => q.between(PRICE, 1), 'The filter on priceData.price has no value'],
    ['limit 0', (q) => q.limit(0), 'limit must be a whole number from 1 to 100, not 0'],
    ['limit 101', (q) => q.limit(101), 'not 101'],
    ['limit NaN', (q) => q.limit(Number.NaN), 'not NaN'],
    ['skip -1', (q) => q.skip(-1), 'skip must be a whole number'],
    ['skip 1.5', (q) => q.skip(1.5), 'not 1.5'],
  ])('refuses %s at the step', (_, step, message) => {
    expect(() => step(start())).toThrow(message)
  })

  it.each([Number.NaN, Infinity, new Date('never')])('refuses to send %s', async (value) => {
    await expect(start().gt(PRICE, value).find()).rejects.toMatchObject({
      kind: 'usage',
      message: `"$gt" is ${value}, which JSON cannot carry`,
    })
  })

  it('refuses an offset where paging is by cursor', () => {
    expect(() => wireClient().use(productsV3).queryProducts().skip(5)).toThrow('Use skipTo')
  })
})

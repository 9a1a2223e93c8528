import { describe, expect, it } from 'vitest'
import { answerInTurn, collect } from '../../test/scripted'
import { useNock, wireClient } from '../../test/wire'
import { products, productsV3 } from '../stores/index'

useNock()
const client = () => wireClient({ products, productsV3 }, { retries: 0 })
const start = () => client().products.queryProducts().limit(2)
const page = (total, ...keys) => ({
  products: keys.map((key) => ({ numericId: String(key) })),
  metadata: { total },
})
const keysOf = async (query) => (await collect(query)).map(({ numericId }) => +numericId)
const byKey = { fieldName: 'numericId', order: 'ASC' }
const limited = (seconds) => [429, {}, { 'retry-after': String(seconds) }]

describe('a loop without a sort', () => {
  it('asks for what follows the last key', async () => {
    const sent = answerInTurn(page(5, 1, 2), page(3, 3, 4), page(1, 5))
    expect(await keysOf(start().eq('sku', 'x'))).toEqual([1, 2, 3, 4, 5])
    const after = (key) => ({ $and: [{ sku: 'x' }, { numericId: { $gt: key } }] })
    expect(sent).toEqual(
      [{ sku: 'x' }, after('2'), after('4')].map((filter) => ({
        query: { filter, sort: [byKey], paging: { offset: 0, limit: 2 } },
      })),
    )
  })

  it('reads 100 at a time, and no page ahead', async () => {
    const sent = answerInTurn(page(500, 1, 2), page(498, 3))
    for await (const _ of client().products.queryProducts()) break
    expect(sent.map(({ query }) => query.paging)).toEqual([{ offset: 0, limit: 100 }])
  })

  it('applies skip to the first page only', async () => {
    const sent = answerInTurn(page(6, 4, 5), page(1, 6))
    expect(await keysOf(start().skip(3))).toEqual([4, 5, 6])
    expect(sent.map(({ query }) => query.paging.offset)).toEqual([3, 0])
  })

  it('is not misled by edits to the items', async () => {
    const sent = answerInTurn(page(3, 1, 2), page(1, 3))
    for await (const product of start()) product.numericId = '99'
    expect(sent[1].query.filter).toEqual({ numericId: { $gt: '2' } })
  })

  it('fails when Wix ignores the key', async () => {
    answerInTurn(page(5, 1, 2), page(5, 1, 2))
    await expect(collect(start())).rejects.toThrow('Cannot read every match: paging is stuck')
  })
})

describe('a loop with a sort', () => {
  it('goes down by key when sorted by the key', async () => {
    const sent = answerInTurn(page(3, 3, 2), page(1, 1))
    expect(await keysOf(start().descending('numericId'))).toEqual([3, 2, 1])
    expect(sent[1].query.filter).toEqual({ numericId: { $lt: '2' } })
  })

  it('pages by offset, with the key to break ties', async () => {
    const sent = answerInTurn(page(3, 3, 1), page(3, 2))
    expect(await keysOf(start().descending('price'))).toEqual([3, 1, 2])
    const sort = [{ fieldName: 'price', order: 'DESC' }, byKey]
    expect(sent).toEqual(
      [0, 2].map((offset) => ({ query: { filter: {}, sort, paging: { offset, limit: 2 } } })),
    )
  })

  it.each([
    ['the count changes', page(3, 4)],
    ['an item comes again', page(4, 4, 1)],
  ])('fails when %s', async (_, second) => {
    answerInTurn(page(4, 1, 2), second)
    await expect(collect(start().ascending('price'))).rejects.toThrow('they changed')
  })

  it('fails when a page is empty before the end', async () => {
    answerInTurn(page(4, 1, 2), page(4))
    await expect(collect(start().ascending('price'))).rejects.toThrow('paging is stuck')
  })
})

describe('a loop by cursor', () => {
  const more = (next, ...keys) => ({ ...page(0, ...keys), pagingMetadata: { cursors: { next } } })

  it('follows the cursors, through an empty page too', async () => {
    const sent = answerInTurn(more('a', 1), more('b'), more(undefined, 2))
    expect(await keysOf(client().productsV3.queryProducts().eq('visible', true))).toEqual([1, 2])
    expect(sent.map(({ query }) => query)).toEqual([
      { filter: { visible: true }, cursorPaging: { limit: 100 } },
      { cursorPaging: { cursor: 'a', limit: 100 } },
      { cursorPaging: { cursor: 'b', limit: 100 } },
    ])
  })

  it('fails when a cursor repeats', async () => {
    answerInTurn(more('a', 1), more('a', 1))
    await expect(collect(client().productsV3.queryProducts())).rejects.toThrow('paging is stuck')
  })

  it('fails when a V1 service counts more and gives no cursor', async () => {
    answerInTurn(page(5, 1, 2))
    await expect(collect(start().skipTo())).rejects.toThrow('paging is stuck')
  })
})

describe('a loop under a rate limit', () => {
  it('waits, then goes on where it was', async () => {
    answerInTurn(page(3, 1, 2), limited(0), limited(0), page(1, 3))
    expect(await keysOf(start())).toEqual([1, 2, 3])
  })

  it('gives up after ten waits', async () => {
    const sent = answerInTurn(...Array(12).fill(limited(0)))
    await expect(collect(start())).rejects.toMatchObject({ status: 429 })
    expect(sent).toHaveLength(11)
  })

  it('does not wait for an hour', async () => {
    answerInTurn(limited(3600))
    await expect(collect(start())).rejects.toMatchObject({ retryAfterMs: 3_600_000 })
  })

  it('ends its wait on an abort', async () => {
    answerInTurn(limited(300))
    const controller = new AbortController()
    const onResponse = () => setTimeout(() => controller.abort('stop'))
    const { signal } = controller
    const waiting = wireClient({ products }, { retries: 0, onResponse }).withOptions({ signal })
    await expect(collect(waiting.products.queryProducts())).rejects.toBe('stop')
  })
})

import { expect, it, vi } from 'vitest'
import { HandcartError } from '../errors/error'
import { walkable } from './walkable'

const filter = { paid: true }

function answering(...pages) {
  return vi.fn(async (_request) => {
    const page = pages.shift()
    if (page instanceof Error) throw page
    return page
  })
}

async function collect(items) {
  const all = []
  for await (const item of items) all.push(item)
  return all
}

it('resolves to the first page with one request', async () => {
  const page = { items: [1], metadata: { cursors: { next: 'a' } } }
  const send = answering(page)
  expect(await walkable(send, {}, 'items')).toBe(page)
  expect(send).toHaveBeenCalledTimes(1)
})

it('follows cursors without the filter, and waits out a rate limit', async () => {
  const send = answering(
    new HandcartError('client', 'Too many', { status: 429, retryAfterMs: 0 }),
    { items: [1, 2], pagingMetadata: { cursors: { next: 'a' } } },
    { items: [3], pagingMetadata: { cursors: { next: 'b' }, hasNext: false } },
  )
  const search = { filter, cursorPaging: { limit: 2 } }
  expect(await collect(walkable(send, search, 'items'))).toEqual([1, 2, 3])
  expect(send.mock.calls.flat()).toEqual([
    search,
    search,
    { cursorPaging: { limit: 2, cursor: 'a' } },
  ])
})

it('goes by offset where the service counts and gives no cursor', async () => {
  const send = answering({ items: [2, 3], totalResults: 4 }, { items: [4], totalResults: 4 })
  const query = { filter, paging: { limit: 2, offset: 1 } }
  expect(await collect(walkable(send, query, 'items'))).toEqual([2, 3, 4])
  expect(send).toHaveBeenLastCalledWith({ filter, paging: { limit: 2, offset: 3 } })
})

it('fails on a cursor that does not move', async () => {
  const page = { items: [1], metadata: { cursors: { next: 'a' } } }
  await expect(collect(walkable(answering(page, page), {}, 'items'))).rejects.toThrow('stuck')
})

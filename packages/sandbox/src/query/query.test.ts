import { describe, expect, it } from 'vitest'
import { findPage } from './page'
import { filterable, indexed, itemsOf, sortable } from './schema'
import { Table } from './table'

function open(count = 6) {
  const work = { reads: 0 }
  const counted = (key) => (row) => {
    work.reads++
    return row[key]
  }
  const schema = {
    name: 'things',
    paging: ['offset', 'cursor'],
    sequence: counted('n'),
    sequenceField: 'n',
    fields: {
      n: sortable('number', counted('n')),
      size: sortable('number', counted('size')),
      name: indexed(sortable('string', counted('name'))),
      at: filterable('date', (row) => row.n * 1000),
      tags: { type: 'list', read: (row) => row.tags ?? [] },
      parents: itemsOf((row) => row.tags ?? [], { id: filterable('string', (id) => id) }),
    },
  }
  const table = new Table()
  const names = ['Blue Mug', 'Red Mug', 'blue bowl', 'Tote']
  const tags = [['a'], ['a', 'b'], ['b']]
  for (let n = 1; n <= count; n++) {
    table.add({ id: `${n}`, n, size: n % 3, name: names[n - 1], tags: tags[n - 1] })
  }
  const page = (query) => findPage({ table, schema }, query)
  return { table, work, page, find: (query) => page(query).items.map(({ n }) => n) }
}

describe('filters', () => {
  it.each([
    [{}, [1, 2, 3, 4, 5, 6]],
    [{ name: 'Tote' }, [4]],
    [{ name: 'tote' }, []],
    [{ name: null }, [5, 6]],
    [{ name: { $ne: null } }, [1, 2, 3, 4]],
    [{ name: { $exists: false } }, [5, 6]],
    [{ name: { $startsWith: 'blue' } }, [1, 3]],
    [{ name: { $endsWith: 'Mug' } }, [1, 2]],
    [{ name: { $contains: 'e b' } }, [3]],
    [{ name: { $lt: 'C' } }, [1]],
    [{ size: { $gt: 0, $lte: 1 } }, [1, 4]],
    [{ size: { $in: [0, '2'] } }, [2, 3, 5, 6]],
    [{ size: { $nin: [0, 2] } }, [1, 4]],
    [{ n: { $gte: '2', $lt: 5 } }, [2, 3, 4]],
    [{ n: { $gt: 5, $lt: 2 } }, []],
    [{ at: { $gt: '1970-01-01T00:00:04Z' } }, [5, 6]],
    [{ tags: { $hasSome: ['a', 'b'] } }, [1, 2, 3]],
    [{ tags: { $hasAll: ['a', 'b'] } }, [2]],
    [{ tags: { $exists: false } }, [4, 5, 6]],
    [{ parents: { $matchItems: [{ id: { $in: ['b'] } }] } }, [2, 3]],
    [{ $and: [{ size: 1 }, { n: { $gt: 1 } }] }, [4]],
    [{ $or: [{ n: { $gt: 5 } }, { size: 1, name: 'Tote' }] }, [4, 6]],
    [{ $not: { n: { $gt: 2 } } }, [1, 2]],
    [{ $not: [{ size: 0 }] }, [1, 2, 4, 5]],
  ])('%j matches %j', (filter, expected) => {
    expect(open().find({ filter })).toEqual(expected)
  })

  const deep = Array.from({ length: 60 }).reduce((filter) => ({ $not: filter }), {})
  it.each([
    [{ filter: { colour: 'red' } }, 'cannot filter things by "colour"'],
    [{ filter: { constructor: 1 } }, 'cannot filter things by "constructor"'],
    [{ filter: { size: { $startsWith: '1' } } }, 'does not support the operator $startsWith'],
    [{ filter: { tags: { $gt: 'a' } } }, 'does not support the operator $gt'],
    [{ filter: { size: 'big' } }, 'query.filter.size must be a number'],
    [{ filter: { at: 'soon' } }, 'ISO 8601'],
    [{ filter: { size: {} } }, 'needs a value or an operator'],
    [{ filter: '{}' }, 'query.filter must be an object'],
    [{ filter: deep }, 'nested more than'],
    [{ sort: [{ fieldName: 'at' }] }, 'cannot sort things by "at"'],
    [{ paging: { limit: 101 } }, 'expected 100 or less'],
    [{ paging: { offset: 9901, limit: 100 } }, 'more than 10000'],
    [{ paging: {}, cursorPaging: {} }, 'not both'],
    [{ cursorPaging: { cursor: 'nonsense' } }, 'is not a cursor'],
  ])('refuses bad query %#', (query, message) => {
    expect(() => open().page(query)).toThrow(message)
  })
})

describe('paging', () => {
  const sort = [{ fieldName: 'size', order: 'DESC' }]

  it('sorts with ties in storage order, and counts every match', () => {
    const { find, page } = open()
    expect(find({ sort })).toEqual([2, 5, 1, 4, 3, 6])
    expect(find({ sort, filter: { n: { $gt: 2 } } })).toEqual([5, 4, 3, 6])
    const query = {
      sort: [{ fieldName: 'n', order: 'DESC' }],
      filter: { n: { $lt: 6, $gte: 2 } },
      paging: { offset: 1, limit: 2 },
    }
    expect(find(query)).toEqual([4, 3])
    expect(page(query).metadata).toEqual({ count: 2, offset: 1, total: 4 })
  })

  it('follows cursors both ways, even from a deleted row', () => {
    const { find, page, table } = open()
    const first = page({ sort, filter: { n: { $ne: 1 } }, cursorPaging: { limit: 2 } }).metadata
    expect(first.cursors.prev).toBeUndefined()
    const cursorPaging = { limit: 2, cursor: first.cursors.next }
    const { prev, next } = page({ cursorPaging }).metadata.cursors
    expect(find({ cursorPaging: { limit: 2, cursor: prev } })).toEqual([2, 5])
    expect(page({ cursorPaging: { cursor: next } }).metadata).toMatchObject({
      count: 1,
      hasNext: false,
    })
    table.remove(table.get('5'))
    expect(find({ cursorPaging })).toEqual([4, 3])
    expect(() => page({ cursorPaging, sort })).toThrow(
      'query.sort cannot be sent together with a cursor',
    )
    expect(() => page({ cursorPaging, filter: { n: 1 } })).toThrow('query.filter cannot be sent')
  })

  it('keeps a remembered result right through additions, edits and removals', () => {
    const { find, table } = open(40)
    for (let step = 1; step <= 300; step++) {
      const n = (step * step * 7 + step) % 53
      const size = (step * 5) % 7
      const row = table.get(`${n}`)
      if (!row) table.add({ id: `${n}`, n, size })
      else if (step % 4 === 0) table.remove(row)
      else table.update(row, () => Object.assign(row, { size }))
      const expected = table
        .all()
        .filter((each) => each.size > 1)
        .sort((a, b) => b.size - a.size || a.n - b.n)
      expect(find({ sort, filter: { size: { $gt: 1 } } })).toEqual(expected.map((each) => each.n))
    }
  })

  it.each(['key', 'cursor'])(
    'reads each row a bounded number of times in a walk by %s that edits',
    (mode) => {
      const count = 30_000
      const { page, table, work } = open(count)
      const filter = { size: { $gte: 0 } }
      let query = mode === 'key' ? { filter } : { filter, sort, cursorPaging: {} }
      let seen = 0
      while (query) {
        const { items, metadata } = page(query)
        seen += items.length
        table.update(items[0], () => Object.assign(items[0], { name: 'edited' }))
        const cursor = metadata.cursors?.next
        const after = { filter: { $and: [filter, { n: { $gt: items.at(-1).n } }] } }
        query =
          mode === 'key' ? metadata.total > 100 && after : cursor && { cursorPaging: { cursor } }
      }
      expect(seen).toBe(count)
      // A scan for each of the 300 pages would read every row 300 times.
      expect(work.reads / count).toBeLessThan(6)
    },
  )
})

describe('an indexed field', () => {
  it('is looked up without a scan, and follows changes', () => {
    const { table, work, find } = open(5000)
    const filter = { name: { $in: ['Tote', 'Bag'] } }
    expect(find({ filter })).toEqual([4])
    work.reads = 0
    const row = table.get('9')
    table.update(row, () => Object.assign(row, { name: 'Bag' }))
    table.remove(table.get('4'))
    table.add({ id: 'new', n: 5001, name: 'Tote' })
    expect(find({ filter })).toEqual([9, 5001])
    expect(work.reads).toBeLessThan(50)
  })
})

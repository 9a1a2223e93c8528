import { describe, expect, it } from 'vitest'
import { answerInTurn } from '../../test/scripted'
import { useNock, wireClient } from '../../test/wire'
import { products, productsV3 } from '../stores/index'

useNock()
const pair = [{ id: 'a' }, { id: 'b' }]

describe('pages by offset', () => {
  const start = () => wireClient().use(products).queryProducts().limit(2)

  it('turns both ways with the same filter and sort', async () => {
    const answer = { products: pair, metadata: { total: 4 } }
    const sent = answerInTurn(answer, answer, answer)
    const first = await start().eq('sku', 'x').ascending('name').find()
    const second = await first.next()
    await second.prev()

    const matches = { filter: { sku: 'x' }, sort: [{ fieldName: 'name', order: 'ASC' }] }
    expect(sent).toEqual(
      [0, 2, 0].map((offset) => ({ query: { ...matches, paging: { offset, limit: 2 } } })),
    )
    expect(first).toMatchObject({ items: pair, totalCount: 4 })
    expect([first.hasPrev(), first.hasNext()]).toEqual([false, true])
    expect([second.hasPrev(), second.hasNext()]).toEqual([true, false])
    await expect(first.prev()).rejects.toThrow('There is no previous page')
    await expect(second.next()).rejects.toThrow('There is no next page')
  })

  it('goes back no further than the start', async () => {
    const sent = answerInTurn({ products: pair }, { products: pair })
    await (await start().skip(1).find()).prev()
    expect(sent[1].query.paging).toEqual({ offset: 0, limit: 2 })
  })

  it('without a total, ends at a short page', async () => {
    answerInTurn({ products: pair }, { products: [{ id: 'c' }] })
    const last = await (await start().find()).next()
    expect(last.hasNext()).toBe(false)
  })

  it('reads an empty answer as no matches', async () => {
    answerInTurn({})
    const page = await start().find()
    expect(page.items).toEqual([])
    expect(page.hasNext()).toBe(false)
  })
})

describe('pages by cursor', () => {
  const fields = ['CURRENCY']
  const start = () => wireClient().use(productsV3).queryProducts({ fields }).limit(2)

  it('turns both ways with the fields, and without the filter and sort', async () => {
    const sent = answerInTurn(
      { products: pair, pagingMetadata: { cursors: { next: 'on' } } },
      { products: pair, pagingMetadata: { cursors: { prev: 'back' } } },
      {},
    )
    const first = await start().eq('visible', true).descending('createdDate').find()
    const second = await first.next()
    await second.prev()

    expect(sent.slice(1)).toEqual([
      { fields, query: { cursorPaging: { cursor: 'on', limit: 2 } } },
      { fields, query: { cursorPaging: { cursor: 'back', limit: 2 } } },
    ])
    expect(JSON.parse(JSON.stringify(first))).toEqual({ items: pair, cursors: { next: 'on' } })
    expect([first.hasPrev(), second.hasNext()]).toEqual([false, false])
  })

  it.each([{ hasNext: false, cursors: { next: 'spare' } }, { cursors: { next: '' } }])(
    'ends at %j',
    async (pagingMetadata) => {
      answerInTurn({ products: pair, pagingMetadata })
      expect((await start().find()).hasNext()).toBe(false)
    },
  )
})

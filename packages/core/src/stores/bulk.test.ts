import { describe, expect, it } from 'vitest'
import { answerInTurn } from '../../test/scripted'
import { describeCalls, useNock, wireClient } from '../../test/wire'
import { apiKeyStrategy } from '../index'
import { isBulkError, products } from './index'

const api = (options) => wireClient({}, { retries: 0, ...options }).use(products)
const idsUpTo = (count) => Array.from({ length: count }, (_, index) => `id-${index}`)
const succeeded = (ids) => ({
  results: ids.map((id, originalIndex) => ({ itemMetadata: { id, originalIndex, success: true } })),
  bulkActionMetadata: { totalSuccesses: ids.length },
})
const raise = { price: { amount: 1 } }

describe('one call', () => {
  const ids = ['mug', 'bowl']
  const outcomeFor = (property) => ({
    answer: succeeded(ids),
    result: {
      results: succeeded(ids).results.map((result) => ({ property, ...result })),
      bulkActionMetadata: { totalSuccesses: 2, totalFailures: 0, undetailedFailures: 0 },
    },
  })
  const byRate = { cost: { percentage: { rate: 10, roundToInt: false } } }
  describeCalls(products, [
    {
      name: 'bulkUpdateProductsProperty',
      call: (api) => api.bulkUpdateProductsProperty(ids, { price: 9.99, cost: undefined }),
      request: 'POST /stores/v1/bulk/products/update',
      body: { ids, set: { price: 9.99 } },
      ...outcomeFor('price'),
    },
    {
      name: 'bulkAdjustProductProperty',
      call: (api) => api.bulkAdjustProductProperty(byRate, ids),
      request: 'POST /stores/v1/bulk/products/adjust-properties',
      body: { ids, adjust: byRate },
      ...outcomeFor('cost'),
    },
  ])
})

describe('many calls', () => {
  useNock()

  it('sends 100 ids and one property at a time, and reports progress', async () => {
    const ids = idsUpTo(101)
    const [full, rest] = [ids.slice(0, 100), ids.slice(100)]
    const sent = answerInTurn(...[full, full, rest, rest].map(succeeded))
    const progress = []
    const { results } = await api().bulkUpdateProductsProperty(
      ids,
      { weight: 0, ribbon: '' },
      { concurrency: 1, onProgress: (step) => progress.push(step) },
    )
    expect(sent).toEqual([
      { ids: full, set: { weight: 0 } },
      { ids: full, set: { ribbon: '' } },
      { ids: rest, set: { weight: 0 } },
      { ids: rest, set: { ribbon: '' } },
    ])
    expect(progress).toEqual([100, 200, 201, 202].map((done) => ({ done, total: 202 })))
    expect(results.map(({ itemMetadata }) => itemMetadata.originalIndex)).toEqual(
      ids.flatMap((_, index) => [index, index]),
    )
  })

  it('reads an answer that leaves out zeros and false', async () => {
    const error = { code: 'NOT_FOUND' }
    answerInTurn({
      results: [{ itemMetadata: { error } }],
      bulkActionMetadata: { totalFailures: 1 },
    })
    expect(await api().bulkAdjustProductProperty(raise, ['gone'])).toEqual({
      results: [{ property: 'price', itemMetadata: { id: 'gone', originalIndex: 0, error } }],
      bulkActionMetadata: { totalSuccesses: 0, totalFailures: 1, undetailedFailures: 0 },
    })
  })

  it('sends nothing for no ids', async () => {
    const sent = answerInTurn({})
    expect((await api().bulkAdjustProductProperty(raise, [])).results).toEqual([])
    expect(sent).toEqual([])
  })

  it.each([
    [400, { details: {} }, 'unchanged'],
    [403, { details: {} }, 'unchanged'],
    [403, {}, 'unknown'],
    [429, {}, 'unknown'],
    [408, { details: {} }, 'unknown'],
    [503, { details: {} }, 'unknown'],
  ])('after a %i with %j, lists the ids as %s', async (status, body, state) => {
    answerInTurn([status, body])
    const error = await api()
      .bulkAdjustProductProperty(raise, ['mug'])
      .catch((thrown) => thrown)
    expect(isBulkError(error)).toBe(true)
    expect(isBulkError(error.cause)).toBe(false)
    expect(error.status).toBe(status)
    expect(error.outcome).toEqual({
      price: { changed: [], unchanged: [], unknown: [], [state]: ['mug'] },
    })
  })

  it('lists ids as unchanged when the request could not be built', async () => {
    const broken = api({ auth: apiKeyStrategy({ apiKey: 'two\nlines', siteId: 'site' }) })
    await expect(broken.bulkAdjustProductProperty(raise, ['mug'])).rejects.toMatchObject({
      outcome: { price: { unchanged: ['mug'] } },
    })
  })

  it('calls failures without details unknown', async () => {
    const counts = { totalSuccesses: 1, totalFailures: 1, undetailedFailures: 1 }
    answerInTurn({ ...succeeded(['mug']), bulkActionMetadata: counts }, [400, { details: {} }])
    const both = { ...raise, cost: { amount: 1 } }
    await expect(api().bulkAdjustProductProperty(both, ['mug', 'bowl'])).rejects.toMatchObject({
      outcome: {
        price: { changed: ['mug'], unchanged: [], unknown: ['bowl'] },
        cost: { changed: [], unchanged: ['mug', 'bowl'], unknown: [] },
      },
    })
  })

  it.each([
    [[{ ...raise, cost: { amount: Number.NaN } }, ['mug']], '"amount" is NaN'],
    [[{}, ['mug']], 'at least one property'],
    [[{ ribbon: 'New' }, ['mug']], '"ribbon"'],
    [[raise, 'mug'], 'ids must be an array'],
    [[['mug'], raise], 'ids must be an array'],
    [[raise, [...idsUpTo(200), undefined]], 'id must be a non-empty string'],
    [[raise, ['mug'], { concurrency: 0 }], 'concurrency must be a whole number from 1 to 100'],
  ])('refuses bad input before the first call (%#)', async (args, message) => {
    const sent = answerInTurn({})
    await expect(api().bulkAdjustProductProperty(...args)).rejects.toThrow(message)
    expect(sent).toEqual([])
  })
})

import { describe, expect, it } from 'vitest'
import { openMerchant } from '../../test/merchant'
import { isBulkError } from './index'

const ADJUST = /adjust-properties/
const raise = { price: { amount: 1 } }
const NO_WAIT = { 'retry-after': '0' }

/** A store whose `moves()` tells, for each product in order, how far a property has moved. */
async function openStore(productCount, clientOptions) {
  const store = await openMerchant({ productCount }, clientOptions)
  const before = store.sandbox.catalog.products()
  const moves = (property = 'price') =>
    store.sandbox.catalog
      .products()
      .map(
        (product, index) => +((product[property] ?? 0) - (before[index][property] ?? 0)).toFixed(2),
      )
  return { ...store, moves, products: store.client.products }
}

const times = (count, value) => Array(count).fill(value)

describe('a bulk adjustment', () => {
  it('moves each of 2,000 prices exactly once under 429s', async () => {
    const { sandbox, products, ids, moves } = await openStore(2000)
    sandbox.faults.add({ path: ADJUST, skip: 2, times: 14, status: 429, headers: NO_WAIT })
    sandbox.faults.add({ path: ADJUST, skip: 12, times: 5, status: 429, headers: NO_WAIT })
    const progress = []
    const result = await products.bulkAdjustProductProperty(raise, ids, {
      onProgress: ({ done }) => progress.push(done),
    })

    expect(moves()).toEqual(times(2000, 1))
    expect(sandbox.requests.filter(({ status }) => status === 429)).toHaveLength(19)
    expect(result.bulkActionMetadata).toMatchObject({ totalSuccesses: 2000, totalFailures: 0 })
    expect(result.results.map(({ itemMetadata }) => itemMetadata.id)).toEqual(ids)
    expect(progress).toEqual(times(20).map((_, index) => (index + 1) * 100))
  })

  it('counts a repeated id once, in any batch and either case', async () => {
    const { products, ids, moves } = await openStore(150)
    const given = [ids[0], ...ids, ids[0].toUpperCase(), ...ids]
    const { results } = await products.bulkAdjustProductProperty(raise, given)
    expect(moves()).toEqual(times(150, 1))
    expect(results.map(({ itemMetadata }) => itemMetadata.originalIndex)).toEqual(
      ids.map((id) => given.indexOf(id)),
    )
  })

  it('changes price, cost and weight together', async () => {
    const { sandbox, products, ids } = await openStore(150)
    await products.bulkUpdateProductsProperty(ids, { price: 100, cost: 10, weight: 2 })
    await products.bulkAdjustProductProperty(
      { price: { percentage: { rate: -10 } }, cost: { amount: 1.5 }, weight: { amount: -1 } },
      ids,
    )
    const values = sandbox.catalog
      .products()
      .map(({ price, cost, weight }) => [price, cost, weight])
    expect(values).toEqual(times(150, [90, 11.5, 1]))
  })

  it.each([
    [undefined, 4],
    [2, 2],
  ])('with concurrency %s, has %i requests under way', async (concurrency, expected) => {
    let underWay = 0
    let most = 0
    const { products, ids } = await openStore(900, {
      onRequest: () => {
        most = Math.max(most, ++underWay)
      },
      onResponse: () => underWay--,
    })
    await products.bulkAdjustProductProperty(raise, ids, { concurrency })
    expect(most).toBe(expected)
  })

  it('reports a product that the store refuses, at its place in the list', async () => {
    const { products, ids, moves } = await openStore(150)
    const missing = '00000000-0000-4000-8000-00000000dead'
    const result = await products.bulkAdjustProductProperty(raise, [...ids, missing])
    expect(result.bulkActionMetadata).toMatchObject({ totalSuccesses: 150, totalFailures: 1 })
    expect(result.results.filter(({ itemMetadata }) => !itemMetadata.success)).toMatchObject([
      { itemMetadata: { id: missing, originalIndex: 150, error: { code: expect.any(String) } } },
    ])
    expect(moves()).toEqual(times(150, 1))
  })
})

describe('a bulk adjustment that stops', () => {
  const failureOf = (promise) =>
    promise.then(
      () => expect.unreachable(),
      (error) => error,
    )

  it.each([
    ['a lost answer', { network: true, after: true }, 1],
    ['a lost request', { network: true }, 0],
    ['a 500 after the change', { status: 500, after: true }, 1],
  ])('calls the batch with %s unknown, and does not send it again', async (_, fault, move) => {
    const { sandbox, products, ids, moves } = await openStore(450)
    sandbox.faults.add({ path: ADJUST, skip: 2, times: 1, ...fault })
    const error = await failureOf(
      products.bulkAdjustProductProperty(raise, ids, { concurrency: 1 }),
    )
    expect(error.outcome.price).toEqual({
      changed: ids.slice(0, 200),
      unknown: ids.slice(200, 300),
      unchanged: ids.slice(300),
    })
    expect(moves()).toEqual([...times(200, 1), ...times(100, move), ...times(150, 0)])
  })

  it('lets calls under way finish, so that the unchanged ids complete the job', async () => {
    const { sandbox, products, ids, moves } = await openStore(1200)
    sandbox.faults.add({ path: ADJUST, skip: 1, times: 1, status: 403 })
    const { outcome, status } = await failureOf(products.bulkAdjustProductProperty(raise, ids))
    const moved = moves()
    expect(status).toBe(403)
    expect(outcome.price.unknown).toEqual([])
    expect(outcome.price.changed).toEqual(ids.filter((_, index) => moved[index]))
    expect(outcome.price.changed.length).toBeGreaterThanOrEqual(300)

    await products.bulkAdjustProductProperty(raise, outcome.price.unchanged)
    expect(moves()).toEqual(times(1200, 1))
  })

  it('sends nothing more after an abort', async () => {
    const { client, ids, moves } = await openStore(450)
    const controller = new AbortController()
    const { products } = client.withOptions({ signal: controller.signal })
    const onProgress = ({ done }) => done === 200 && controller.abort('enough')
    const error = await failureOf(
      products.bulkAdjustProductProperty(raise, ids, { concurrency: 1, onProgress }),
    )
    expect(isBulkError(error)).toBe(true)
    expect(error.cause).toBe('enough')
    expect(error.outcome.price).toEqual({
      changed: ids.slice(0, 200),
      unchanged: ids.slice(200),
      unknown: [],
    })
    expect(moves()).toEqual([...times(200, 1), ...times(250, 0)])
    await expect(products.bulkAdjustProductProperty(raise, ids)).rejects.toBe('enough')
  })

  it('ends a wait for the rate limit on an abort, with the batch unchanged', async () => {
    const controller = new AbortController()
    const onResponse = () => setTimeout(() => controller.abort())
    const { sandbox, client, ids } = await openStore(50, { retries: 0, onResponse })
    sandbox.faults.add({ path: ADJUST, status: 429, headers: { 'retry-after': '300' } })
    const { products } = client.withOptions({ signal: controller.signal })
    const error = await failureOf(products.bulkAdjustProductProperty(raise, ids))
    expect(error.outcome.price.unchanged).toEqual(ids)
  })

  it('stops when onProgress throws', async () => {
    const { products, ids } = await openStore(250)
    const cause = new Error('No terminal')
    const onProgress = () => {
      throw cause
    }
    const error = await failureOf(
      products.bulkAdjustProductProperty(raise, ids, { concurrency: 1, onProgress }),
    )
    expect(error.cause).toBe(cause)
    expect(error.outcome.price.changed).toEqual(ids.slice(0, 100))
  })

  it('explains a V3 store', async () => {
    const { client, ids } = await openMerchant({ catalog: 'v3' })
    const error = await failureOf(client.products.bulkAdjustProductProperty(raise, ids))
    expect(error.message).toContain('This store runs Catalog V3')
    expect(error.outcome.price.unchanged).toEqual(ids)
  })
})

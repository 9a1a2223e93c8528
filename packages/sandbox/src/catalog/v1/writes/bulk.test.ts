import { describe, expect, it } from 'vitest'
import { errorOf, openCatalog, WRITE } from '../../../../test/catalog'

const UPDATE = `${WRITE}/bulk/products/update`
const ADJUST = `${WRITE}/bulk/products/adjust-properties`

describe('bulk writes', () => {
  it('answer 200 with a result for each id, failures included', async () => {
    const { merchant, idOf, product } = await openCatalog()
    const ids = ['stoneware-mug', 'missing', 'canvas-tote'].map(idOf)
    const { status, body } = await merchant(ADJUST, { ids, adjust: { price: { amount: -20.1 } } })
    expect(status).toBe(200)
    expect(body.results.map(({ itemMetadata }) => itemMetadata)).toMatchObject([
      { id: ids[0], success: false, error: { code: 'VALUE_OUT_OF_RANGE' } },
      { originalIndex: 1, success: false, error: { code: 'PRODUCT_NOT_FOUND' } },
      { success: true },
    ])
    expect(body.bulkActionMetadata).toEqual({
      totalSuccesses: 1,
      totalFailures: 2,
      undetailedFailures: 0,
    })
    expect((await product('stoneware-mug')).priceData.price).toBe(18)
    expect((await product('canvas-tote')).priceData.price).toBe(3.9)
  })

  it.each([
    [{ rate: 15 }, 1, 16.68],
    [{ rate: 15, roundToInt: true }, 1, 17],
    [{ rate: 100 }, 2, 58],
  ])('adjust by %j with the id given %i times', async (percentage, times, expected) => {
    const { merchant, idOf, product } = await openCatalog()
    await merchant(ADJUST, {
      ids: Array(times).fill(idOf('house-blend-coffee')),
      adjust: { price: { percentage } },
    })
    expect((await product('house-blend-coffee')).priceData.price).toBe(expected)
  })

  it('move variants along with their product', async () => {
    const { merchant, idOf, product } = await openCatalog()
    for (const set of [{ price: 30 }, { cost: 2 }, { weight: 1 }, { ribbon: 'Hot' }]) {
      await merchant(UPDATE, { ids: [idOf('terracotta-planter')], set })
    }
    expect(await product('terracotta-planter')).toMatchObject({
      priceRange: { minValue: 30, maxValue: 45 },
      weightRange: { minValue: 1, maxValue: 2.4 },
      costAndProfitData: { itemCost: 2 },
      ribbon: 'Hot',
    })
  })

  it.each([
    [UPDATE, { ids: [], set: { price: 1 } }, 'ids'],
    [UPDATE, { ids: Array(101).fill('x'), set: { price: 1 } }, 'ids'],
    [UPDATE, { ids: ['x'], set: { price: 1, cost: 1 } }, 'set'],
    [UPDATE, { ids: ['x'], set: { price: null } }, 'set'],
    [UPDATE, { ids: ['x'], set: { price: 1e9 } }, 'set.price'],
    [
      ADJUST,
      { ids: ['x'], adjust: { cost: { percentage: { rate: -101 } } } },
      'adjust.cost.percentage.rate',
    ],
    [
      ADJUST,
      { ids: ['x'], adjust: { cost: { amount: 1, percentage: { rate: 1 } } } },
      'adjust.cost',
    ],
  ])('refuse bad request %#', async (path, body, field) => {
    const { merchant } = await openCatalog()
    expect(errorOf(await merchant(path, body))).toEqual([400, field])
  })
})

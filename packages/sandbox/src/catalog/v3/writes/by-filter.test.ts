import { describe, expect, it } from 'vitest'
import { openBackOffice, STORES } from '../../../../test/back-office'
import { errorOf } from '../../../../test/catalog'

const filter = { slug: 'enamel-bowl' }
const pricesOf = ({ variantsInfo }) =>
  variantsInfo.variants.map(({ price }) => [price.actualPrice.amount, price.compareAtPrice?.amount])

describe('changes by filter', () => {
  it('take effect only when their job has finished', async () => {
    const { merchant, get, sandbox } = await openBackOffice()
    const { jobId } = (
      await merchant(`${STORES}/bulk/products/update-by-filter`, {
        filter,
        product: { visible: false },
      })
    ).body
    const job = async () => (await merchant(`/async-jobs/v1/async-jobs/${jobId}`)).body.job
    expect([(await job()).status, (await get('enamel-bowl')).visible]).toEqual(['PROCESSING', true])
    sandbox.clock.advance(200)
    expect((await get('enamel-bowl')).visible).toBe(false)
    expect(await job()).toMatchObject({
      status: 'FINISHED',
      counters: { itemsToProcess: 1, itemsSucceeded: 1 },
    })
  })

  it('discount from the compare-at price, which drops a markdown and does not compound', async () => {
    const { runJob, get } = await openBackOffice()
    const sale = { filter, compareAtPriceDiscount: { percentage: 10 } }
    await runJob('products/adjust-variants-by-filter', sale)
    await runJob('products/adjust-variants-by-filter', sale)
    expect(pricesOf(await get('enamel-bowl'))).toEqual([
      ['18', '20'],
      ['22.5', '25'],
    ])
  })

  it.each([
    ['NO_ROUNDING', '12.325'],
    ['CURRENCY_PRECISION', '12.33'],
    ['NEAREST_WHOLE_NUMBER', '12'],
  ])('round by %s', async (rounding, expected) => {
    const { runJob, get } = await openBackOffice()
    await runJob('products/adjust-variants-by-filter', {
      filter: { slug: 'house-blend-coffee' },
      actualPrice: { percentage: -15 },
      rounding,
    })
    expect((await get('house-blend-coffee')).actualPriceRange.minValue.amount).toBe(expected)
  })

  it('list the products that failed', async () => {
    const { runJob, merchant, idOf, get } = await openBackOffice()
    const job = await runJob('products/update-variants-by-filter', {
      filter: { slug: { $in: ['enamel-bowl', 'canvas-tote'] } },
      variant: { price: { actualPrice: { amount: '30' } } },
    })
    expect(job.counters).toMatchObject({ itemsSucceeded: 1, itemsFailed: 1 })
    expect(
      (await merchant(`/async-jobs/v1/async-jobs/${job.id}/items?statusFilter=FAILED_ONLY`)).body
        .results,
    ).toMatchObject([
      {
        entityId: idOf('enamel-bowl'),
        error: { code: 'COMPARE_AT_PRICE_LOWER_THAN_ACTUAL_PRICE' },
      },
    ])
    expect(pricesOf(await get('canvas-tote'))).toEqual([['30', undefined]])
  })

  it('put products in categories and take them out', async () => {
    const { runJob, get, sandbox } = await openBackOffice()
    const categoryIds = [(await get('stoneware-mug')).mainCategoryId]
    const members = () =>
      sandbox.catalog
        .products()
        .filter(({ collectionIds }) => collectionIds.includes(categoryIds[0]))
    await runJob('products/add-to-categories-by-filter', { categoryIds })
    expect(members()).toHaveLength(24)
    await runJob('products/remove-from-categories-by-filter', { categoryIds, filter })
    expect(members()).toHaveLength(23)
  })

  it('delete everything for an empty filter, and nothing without one', async () => {
    const { runJob, merchant, sandbox } = await openBackOffice()
    expect(errorOf(await merchant(`${STORES}/bulk/products/delete-by-filter`, {}))).toEqual([
      400,
      'filter',
    ])
    await runJob('products/delete-by-filter', { filter: {} })
    expect(sandbox.catalog.products()).toEqual([])
  })
})

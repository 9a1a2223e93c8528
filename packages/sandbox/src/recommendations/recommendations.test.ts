import { expect, it } from 'vitest'
import { errorOf, openCatalog } from '../../test/catalog'
import { STORES_APP_ID as appId } from '../catalog/store-types'
import { ALGORITHMS } from './algorithms'

const GET = '/v1/recommendations/get'
const [sameCategories, bestSellers, boughtTogether] = [...ALGORITHMS.keys()].map((id) => ({
  id,
  appId,
}))

it('answers with the first algorithm that finds enough, or with nothing', async () => {
  const { visitor, idOf } = await openCatalog()
  const items = [{ appId, catalogItemId: idOf('stoneware-mug') }]
  const ask = async (minimumRecommendedItems) =>
    (
      await visitor(GET, {
        algorithms: [boughtTogether, sameCategories],
        items,
        minimumRecommendedItems,
      })
    ).body
  const { recommendation } = await ask(3)
  expect(recommendation.algorithm).toEqual(sameCategories)
  expect(recommendation.items).toContainEqual({ appId, catalogItemId: idOf('enamel-bowl') })
  expect(recommendation.items).not.toContainEqual(items[0])
  expect(await ask(50)).toEqual({})
})

it('ranks by the orders', () => {
  const history = { products: [], orders: [['mug', 'bowl'], ['bowl'], ['tote']] }
  const scores = ({ id }) =>
    ['bowl', 'tote'].map((product) => ALGORITHMS.get(id).score({ id: product }, ['mug'], history))
  expect(scores(bestSellers)).toEqual([2, 1])
  expect(scores(boughtTogether)).toEqual([1, 0])
})

it('lists its algorithms, and refuses others', async () => {
  const { visitor } = await openCatalog()
  const { availableAlgorithms } = (await visitor('/v1/recommendations/algorithms')).body
  expect(availableAlgorithms).toContainEqual(
    expect.objectContaining({
      config: { algorithmId: bestSellers.id, name: 'Best sellers', algorithmType: 'GLOBAL' },
    }),
  )
  const refusalOf = async (body) => errorOf(await visitor(GET, body))
  expect(await refusalOf({ algorithms: [] })).toEqual([400, 'algorithms'])
  expect(await refusalOf({ algorithms: [{ id: 'x', appId }] })).toEqual([
    400,
    'ALGORITHM_NOT_SUPPORTED',
  ])
  expect(await refusalOf({ algorithms: [sameCategories], items: [{ appId: 'x' }] })).toEqual([
    400,
    'ITEM_APP_ID_NOT_SUPPORTED',
  ])
})

import { Hono } from 'hono'
import type { CatalogControls } from '../catalog'
import { STORES_APP_ID } from '../catalog/store-types'
import type { ShopControls } from '../commerce'
import {
  type Input,
  optionalInteger,
  readInput,
  readList,
  requireObject,
  requireString,
} from '../kernel/body'
import type { Context } from '../kernel/context'
import { applicationError } from '../kernel/errors'
import { ALGORITHMS, type Algorithm, type History } from './algorithms'

/** Guess: a recommendation holds up to 20 items. */
const MAX_ITEMS = 20

function readAlgorithms(input: Input): [id: string, algorithm: Algorithm][] {
  return readList(input.algorithms, 'algorithms', { min: 1, max: 10 }).map((each, i) => {
    const given = requireObject(each, `algorithms[${i}]`)
    const id = requireString(given.id, `algorithms[${i}].id`)
    const algorithm = given.appId === STORES_APP_ID && ALGORITHMS.get(id)
    if (algorithm) return [id, algorithm]
    throw applicationError(400, 'ALGORITHM_NOT_SUPPORTED', `The app has no algorithm ${id}.`)
  })
}

function readItemIds(input: Input): string[] {
  return readList(input.items, 'items').map((each, i) => {
    const { appId, catalogItemId } = requireObject(each, `items[${i}]`)
    if (appId === STORES_APP_ID) return requireString(catalogItemId, `items[${i}].catalogItemId`)
    throw applicationError(
      400,
      'ITEM_APP_ID_NOT_SUPPORTED',
      "The algorithms do not know the item's app.",
    )
  })
}

export function recommendationRoutes(
  context: Context,
  catalog: CatalogControls,
  shop: ShopControls,
): Hono {
  const readHistory = (): History => ({
    products: catalog.products().filter(({ visible }) => visible),
    orders: shop
      .orders()
      .map(({ lineItems }) =>
        lineItems.flatMap((line) => line.catalogReference?.catalogItemId ?? []),
      ),
  })

  const routes = new Hono()
    .get('/algorithms', (c) => {
      context.authenticate(c)
      const availableAlgorithms = [...ALGORITHMS].map(([algorithmId, { name, type }]) => ({
        appId: STORES_APP_ID,
        catalogAppIds: [STORES_APP_ID],
        config: { algorithmId, name, algorithmType: type },
      }))
      return c.json({ availableAlgorithms })
    })
    .post('/get', async (c) => {
      context.authenticate(c)
      const input = await readInput(c)
      const algorithms = readAlgorithms(input)
      const given = readItemIds(input)
      const minimum = optionalInteger(input.minimumRecommendedItems, 'minimumRecommendedItems') || 1
      const history = readHistory()
      for (const [id, { score }] of algorithms) {
        const items = history.products
          .filter((product) => !given.includes(product.id))
          .map((product) => ({ id: product.id, score: score(product, given, history) }))
          .filter((product) => product.score > 0)
          .sort((a, b) => b.score - a.score)
          .slice(0, MAX_ITEMS)
          .map((product) => ({ appId: STORES_APP_ID, catalogItemId: product.id }))
        if (items.length >= minimum) {
          return c.json({ recommendation: { items, algorithm: { id, appId: STORES_APP_ID } } })
        }
      }
      return c.json({})
    })
  return new Hono().route('/v1/recommendations', routes).route('/ecom/v1/recommendations', routes)
}

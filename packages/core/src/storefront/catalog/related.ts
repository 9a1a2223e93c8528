import { recommendations } from '../../ecom/recommendations'
import type { HandcartError } from '../../errors/error'
import type { ModuleContext } from '../../http/module'
import { STORES_APP_ID } from '../../stores/app-id'

/** From the same categories, bought together, viewed together. The first with a result wins. */
const USUAL_ALGORITHMS = [
  '68ebce04-b96a-4c52-9329-08fc9d8c1253',
  'd5aac1e1-2e53-4d11-85f7-7172710b4783',
  '5dd69f67-9ab9-478e-ba7c-10c6c6e7285f',
]
const MAX_ALGORITHMS = 10

/** The ids of the products that Wix recommends beside one. */
export async function relatedIds(context: ModuleContext, productId: string): Promise<string[]> {
  const { getRecommendation, listAvailableAlgorithms } = recommendations(context)
  const appId = STORES_APP_ID

  async function recommend(algorithms: { id: string; appId: string }[]): Promise<string[]> {
    if (!algorithms.length) return []
    const { recommendation } = await getRecommendation(algorithms.slice(0, MAX_ALGORITHMS), {
      items: [{ appId, catalogItemId: productId }],
      minimumRecommendedItems: 1,
    })
    const ids = (recommendation?.items ?? []).map(({ catalogItemId }) => catalogItemId)
    return [...new Set(ids)].filter((id) => id !== productId)
  }

  // Asking for the store's algorithms first would cost every page a round trip.
  return recommend(USUAL_ALGORITHMS.map((id) => ({ id, appId }))).catch(
    async (error: HandcartError) => {
      if (error?.code !== 'ALGORITHM_NOT_SUPPORTED') throw error
      const { availableAlgorithms = [] } = await listAvailableAlgorithms()
      return recommend(
        availableAlgorithms
          .filter((it) => it.config?.algorithmType === 'RELATED_ITEMS')
          .filter((it) => it.catalogAppIds?.includes(appId) ?? true)
          .map((it) => ({ id: it.config?.algorithmId ?? '', appId: it.appId ?? appId })),
      )
    },
  )
}

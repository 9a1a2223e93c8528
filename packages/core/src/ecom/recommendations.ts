import type { Module } from '../http/module'
import type { CatalogReference } from './types/line-item'

/** A way to recommend items, and the app that provides it. */
export interface RecommendationAlgorithm {
  id: string
  appId: string
}

export interface GetRecommendationOptions {
  /** What to recommend beside. Algorithms of the type `GLOBAL` need none. */
  items?: readonly CatalogReference[]
  /** An algorithm that finds fewer is passed over. */
  minimumRecommendedItems?: number
}

export interface GetRecommendationResponse {
  /** Missing when no algorithm reaches the minimum. */
  recommendation?: { items?: CatalogReference[]; algorithm?: RecommendationAlgorithm }
}

export interface ListAvailableAlgorithmsResponse {
  availableAlgorithms?: {
    appId?: string
    /** The catalogs whose items it knows. */
    catalogAppIds?: string[]
    config?: {
      algorithmId?: string
      name?: string
      description?: string
      additionalInfo?: string
      algorithmType?: 'RELATED_ITEMS' | 'GLOBAL'
    }
  }[]
}

export interface RecommendationsMethods {
  listAvailableAlgorithms(): Promise<ListAvailableAlgorithmsResponse>
  /** Tries 1 to 10 algorithms in order, and gives the references of the first that finds enough. */
  getRecommendation(
    algorithms: readonly RecommendationAlgorithm[],
    options?: GetRecommendationOptions,
  ): Promise<GetRecommendationResponse>
}

export const recommendations: Module<RecommendationsMethods> = ({ service }) => {
  const { get, read } = service('recommendations')
  return {
    listAvailableAlgorithms: () => get('/v1/recommendations/algorithms'),
    getRecommendation: (algorithms, options) =>
      read('/v1/recommendations/get', { body: { ...options, algorithms } }),
  }
}

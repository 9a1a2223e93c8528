import { describe } from 'vitest'
import { describeCalls } from '../../test/wire'
import { backInStockNotifications, recommendations } from './index'

const catalogReference = { appId: 'app', catalogItemId: 'mug' }

describe('recommendations', () => {
  const algorithms = [{ id: 'near', appId: 'app' }]
  const found = { recommendation: { items: [catalogReference], algorithm: algorithms[0] } }
  const available = { availableAlgorithms: [{ appId: 'app' }] }
  describeCalls(recommendations, [
    {
      name: 'listAvailableAlgorithms',
      call: (api) => api.listAvailableAlgorithms(),
      request: 'GET /v1/recommendations/algorithms',
      answer: available,
      result: available,
    },
    {
      name: 'getRecommendation',
      call: (api) =>
        api.getRecommendation(algorithms, {
          items: [catalogReference],
          minimumRecommendedItems: 2,
        }),
      request: 'POST /v1/recommendations/get',
      body: { algorithms, items: [catalogReference], minimumRecommendedItems: 2 },
      answer: found,
      result: found,
    },
  ])
})

describe('backInStockNotifications', () => {
  const request = { catalogReference, email: 'ada@example.com' }
  const itemDetails = { name: 'Mug', price: '18' }
  describeCalls(backInStockNotifications, [
    {
      name: 'createBackInStockNotificationRequest',
      call: (api) => api.createBackInStockNotificationRequest(request, itemDetails),
      request: 'POST /back-in-stock-service/v1/back-in-stock-notification-requests',
      body: { request, itemDetails },
      answer: { request: { id: 'r', ...request } },
      result: { id: 'r', ...request },
    },
  ])
})

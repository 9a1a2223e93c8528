import type { Calls } from './samples'

const catalogReference = { appId: 'app-1', catalogItemId: 'product-1', options: { variantId: 'v' } }

export const shopExtras: Calls = {
  backInStockNotifications: {
    createBackInStockNotificationRequest: [
      [
        { catalogReference, email: 'ada@example.com', itemUrl: 'https://shop.example/mug' },
        { name: 'Mug', price: '18.50' },
      ],
    ],
  },
  recommendations: {
    listAvailableAlgorithms: [[]],
    getRecommendation: [
      [
        [{ id: 'algorithm-1', appId: 'app-1' }],
        { items: [catalogReference], minimumRecommendedItems: 3 },
      ],
    ],
  },
}

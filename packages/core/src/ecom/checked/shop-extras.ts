import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import {
  type BackInStockNotificationsMethods,
  backInStockNotifications as uncheckedBackInStockNotifications,
} from '../back-in-stock'
import {
  type RecommendationsMethods,
  recommendations as uncheckedRecommendations,
} from '../recommendations'
import { REFERENCE } from './shapes'

/** Requests for an e-mail when an item is back in stock. `requestBackInStock` builds one for you. */
export const backInStockNotifications: Module<BackInStockNotificationsMethods> = (context) =>
  checked(
    uncheckedBackInStockNotifications(context),
    {
      createBackInStockNotificationRequest: [
        { catalogReference: REFERENCE, email: true, itemUrl: true },
        { name: true, price: true, image: 'open' },
      ],
    },
    { asCallbacks: true },
  )

/** Related items and best sellers. For products ready to show, use `catalog.getRelated`. */
export const recommendations: Module<RecommendationsMethods> = (context) =>
  checked(
    uncheckedRecommendations(context),
    {
      getRecommendation: [
        { id: true, appId: true },
        { items: REFERENCE, minimumRecommendedItems: true },
      ],
    },
    { asCallbacks: true },
  )

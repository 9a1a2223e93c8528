import type { Module } from '../http/module'
import type { CatalogReference } from './types/line-item'

export interface BackInStockRequestInput {
  /** For a Stores product, live stores take the app id `1380b703-ce81-ff05-f115-39571d94dfcd`. */
  catalogReference: CatalogReference
  email: string
  /** The item's page, for the link in the e-mail. */
  itemUrl?: string
}

/** What the e-mail shows. */
export interface BackInStockItemDetails {
  name: string
  /** A decimal number without a currency, such as `'19.90'`. */
  price: string
  image?: { id?: string; url?: string; width?: number; height?: number }
}

export interface BackInStockNotificationRequest extends BackInStockRequestInput {
  id: string
  contactId?: string
  status?: 'RECEIVED' | 'PROCESSING' | 'NOTIFICATION_SENT' | 'FAILED'
  autoNotified?: boolean
  createdDate?: string
}

export interface BackInStockNotificationsMethods {
  /**
   * Shoppers may call this. A second request for the same item and address resolves to the first,
   * or rejects with `BACK_IN_STOCK_NOTIFICATION_REQUEST_ALREADY_EXISTS`.
   *
   * @throws `REQUEST_COLLECTION_DISABLED` until the merchant has turned these requests on.
   */
  createBackInStockNotificationRequest(
    request: BackInStockRequestInput,
    itemDetails: BackInStockItemDetails,
  ): Promise<BackInStockNotificationRequest>
}

export const backInStockNotifications: Module<BackInStockNotificationsMethods> = ({ service }) => {
  const { post } = service<{ request: BackInStockNotificationRequest }>('backInStock')
  return {
    createBackInStockNotificationRequest: (request, itemDetails) =>
      post('/v1/back-in-stock-notification-requests', {
        body: { request, itemDetails },
        unwrap: 'request',
      }),
  }
}

import type { AnyClient } from '../client/types'
import { backInStockNotifications } from '../ecom/back-in-stock'
import { type HandcartError, usageError } from '../errors/error'
import { STORES_APP_ID } from '../stores/app-id'
import { cleanText, refuseUnknown } from '../values/arguments'
import { imageUrl } from './image-url'
import { toCatalogReference } from './to-catalog-reference'
import type { CartItem } from './types'

/** Live stores collect requests under this older id of Stores, and refuse the one that carts use. */
const COLLECTING_APP_ID = '1380b703-ce81-ff05-f115-39571d94dfcd'

export interface BackInStockOptions {
  email: string
  /** The absolute URL of the product's page, for the link in the e-mail. */
  url?: string
}

/**
 * Asks the store to e-mail a shopper when a variant is back in stock. Asking twice succeeds too.
 *
 * @example
 * ```ts
 * const { item, available } = selectVariant(product, { Size: 'M' })
 * if (item && !available) await requestBackInStock(client, item, { email, url: location.href })
 * ```
 * @param item - The `item` that `selectVariant` gives. Its `preview` has what the e-mail shows.
 * @throws `REQUEST_COLLECTION_DISABLED` until the merchant has turned these requests on.
 */
export async function requestBackInStock(
  client: AnyClient,
  item: CartItem,
  options: BackInStockOptions,
): Promise<void> {
  if (!client?.use) throw usageError('requestBackInStock takes a client from createClient')
  refuseUnknown(options, { email: true, url: true })
  const { name, unitPrice, image } = item?.preview ?? {}
  if (!name || !unitPrice) {
    throw usageError(
      'requestBackInStock takes the item that selectVariant gives once a variant is picked, or one whose preview has a name and a unitPrice',
    )
  }
  const email = cleanText(options?.email, 'email')
  // Stock belongs to the variant, whatever else a cart line of it would hold.
  const reference = toCatalogReference(
    'productId' in item
      ? { productId: item.productId, variantId: item.variantId, options: item.options }
      : item,
  )
  const appId = reference.appId === STORES_APP_ID ? COLLECTING_APP_ID : reference.appId
  await client
    .use(backInStockNotifications)
    .createBackInStockNotificationRequest(
      { catalogReference: { ...reference, appId }, email, itemUrl: options.url || undefined },
      { name, price: unitPrice.amount, image: image && { url: imageUrl(image) } },
    )
    .catch((error: HandcartError) => {
      if (error?.code !== 'BACK_IN_STOCK_NOTIFICATION_REQUEST_ALREADY_EXISTS') throw error
    })
}

import { usageError } from '../errors/error'
import type { UnlistedEvent } from './types/event'
import type { Webhooks } from './types/webhooks'

/** What an event says has changed, in the same words on both catalog versions. */
export interface CatalogChange {
  /**
   * `shared` is a brand, ribbon, info section, option, modifier or automatic discount, which any
   * product may show.
   */
  subject: 'product' | 'stock' | 'category' | 'shared'
  action: 'created' | 'updated' | 'deleted'
  /** The product that changed, whose stock did, or that joined or left the category. */
  productId?: string
  categoryId?: string
  /** The event as it came, with its `type` and `instanceId`. */
  event: UnlistedEvent
}

interface Payload {
  productId?: string
  addedItem?: { catalogItemId?: string }
  removedItem?: { catalogItemId?: string }
  treeReference?: { appNamespace?: string }
}

const V1 = 'com.wix.ecommerce.catalog.api.v1.'
const V1_STOCK = 'com.wix.ecommerce.inventory.api.v1.Inventory'
const V3 = 'wix.stores.catalog.v3.'
const CATEGORY = 'wix.categories.v1.category_'

function eventTypes(): Record<CatalogChange['subject'], string[]> {
  const v1 = (name: string): string[] => ['Created', 'Changed', 'Deleted'].map((end) => name + end)
  const v3 = (name: string): string[] => ['created', 'updated', 'deleted'].map((end) => name + end)
  return {
    product: [...v1(`${V1}Product`), `${V1}VariantsChanged`, ...v3(`${V3}product_`)],
    // V3's two other stock events repeat what `inventory_item_updated` says.
    stock: [`${V1_STOCK}ItemChanged`, `${V1_STOCK}VariantsChanged`, ...v3(`${V3}inventory_item_`)],
    category: [
      ...v1(`${V1}Collection`),
      ...v3(CATEGORY),
      `${CATEGORY}category_moved`,
      `${CATEGORY}item_added_to_category`,
      `${CATEGORY}item_removed_from_category`,
      `${CATEGORY}items_arranged_in_category`,
    ],
    shared: [
      ...['brand_', 'ribbon_', 'info_section_', 'customization_'].flatMap((name) => v3(V3 + name)),
      // It changes the prices that V3 shows, with no event for the products.
      ...v3('wix.ecom.discounts.v1.discount_rule_'),
    ],
  }
}

function toChange(subject: CatalogChange['subject'], event: UnlistedEvent<Payload>): CatalogChange {
  const { type, entityId } = event
  const { productId, addedItem, removedItem } = event.entity ?? event.data ?? {}
  return {
    subject,
    action: /created$/i.test(type) ? 'created' : /deleted$/i.test(type) ? 'deleted' : 'updated',
    productId:
      subject === 'product' ? entityId : (productId ?? (addedItem ?? removedItem)?.catalogItemId),
    categoryId: subject === 'category' ? entityId : undefined,
    event,
  }
}

/**
 * Calls `listener` for each product, stock and category event of either catalog version, and
 * returns an unsubscribe. If the listener throws, Wix sends the event again.
 *
 * @example
 * onCatalogChange(webhooks, ({ productId }) => purge(productId ?? 'catalog'))
 */
export function onCatalogChange(
  webhooks: Webhooks,
  listener: (change: CatalogChange) => unknown,
): () => void {
  if (typeof webhooks?.on !== 'function' || typeof listener !== 'function') {
    throw usageError('onCatalogChange takes the result of createWebhooks, and a function')
  }
  const stops = Object.entries(eventTypes()).flatMap(([subject, types]) =>
    types.map((type) =>
      webhooks.on<Payload>(type, (event) => {
        // Other apps, such as Bookings, keep their categories in the same service.
        const tree = (event.entity ?? event.data)?.treeReference?.appNamespace ?? '@wix/stores'
        return (
          tree === '@wix/stores' && listener(toChange(subject as CatalogChange['subject'], event))
        )
      }),
    ),
  )
  return () => {
    for (const stop of stops) stop()
  }
}

import { isDeepStrictEqual } from 'node:util'
import type { PlatformEvent } from '../../kernel/context'
import { twinId } from '../ids'
import type { Product } from '../model'
import { v1VariantId } from '../variants'
import { stockLevelView } from './inventory-view'

export function v1StockEvents(before: Product, after: Product, now: number): PlatformEvent[] {
  const inventoryItemId = twinId(after.id)
  const event = (name: string, body: object): PlatformEvent => ({
    type: `com.wix.ecommerce.inventory.api.v1.${name}`,
    kind: 'legacy',
    entityId: inventoryItemId,
    payload: {
      inventoryItemId,
      externalId: after.id,
      productId: after.id,
      updatedDate: new Date(now).toISOString(),
      ...body,
    },
  })

  const fieldMask = [
    before.trackQuantity === after.trackQuantity ? [] : 'trackInventory',
    isDeepStrictEqual(before.preorder, after.preorder) ? [] : 'preorderInfo',
  ].flat()
  const variants = after.variants
    .map((variant, i) => ({
      id: v1VariantId(after, variant),
      oldValue: stockLevelView(before, before.variants[i] ?? variant),
      newValue: stockLevelView(after, variant),
    }))
    .filter(({ oldValue, newValue }) => !isDeepStrictEqual(oldValue, newValue))

  const events: PlatformEvent[] = []
  if (fieldMask.length > 0) {
    events.push(
      event('InventoryItemChanged', {
        trackInventory: after.trackQuantity,
        preorderInfo: after.preorder,
        fieldMask,
      }),
    )
  }
  if (variants.length > 0) events.push(event('InventoryVariantsChanged', { variants }))
  return events
}

import { dequal } from 'dequal'
import type { PlatformEvent } from '../../kernel/context'
import { twinId } from '../ids'
import type { Product } from '../model'
import { preorderOf, tracksQuantity } from '../stock'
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
    tracksQuantity(before) === tracksQuantity(after) ? [] : 'trackInventory',
    dequal(preorderOf(before), preorderOf(after)) ? [] : 'preorderInfo',
  ].flat()
  const variants = after.variants
    .map((variant, i) => ({
      id: v1VariantId(after, variant),
      oldValue: stockLevelView(before.variants[i] ?? variant),
      newValue: stockLevelView(variant),
    }))
    .filter(({ oldValue, newValue }) => !dequal(oldValue, newValue))

  const events: PlatformEvent[] = []
  if (fieldMask.length > 0) {
    events.push(
      event('InventoryItemChanged', {
        trackInventory: tracksQuantity(after),
        preorderInfo: preorderOf(after),
        fieldMask,
      }),
    )
  }
  if (variants.length > 0) events.push(event('InventoryVariantsChanged', { variants }))
  return events
}

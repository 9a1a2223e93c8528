import { canonical } from '../../../ecom/reference-key'
import type { CatalogReference } from '../../../ecom/types/line-item'
import { usageError } from '../../../errors/error'
import { STORES_APP_ID } from '../../../stores/app-id'
import { cleanText, requireText } from '../../../values/arguments'
import { toJson } from '../../../values/json'
import type { CartItem } from '../../types'

/** Converts a cart item to the catalog reference that Wix expects. */
export function toReference(item: CartItem): CatalogReference {
  if (!('productId' in Object(item) || 'catalogReference' in Object(item))) {
    throw usageError(
      'An item has a productId, like the cartItem that selectVariant gives once nothing is missing',
    )
  }
  if ('catalogReference' in item) {
    requireText(item.catalogReference?.catalogItemId, 'catalogReference.catalogItemId')
    return JSON.parse(toJson(item.catalogReference))
  }
  const options = canonical({
    variantId: item.variantId,
    options: { ...item.options, ...item.modifiers },
    customTextFields: item.customText,
    subscriptionOptionId: item.subscriptionOptionId,
    preOrderRequested: item.preorder || undefined,
  }) as CatalogReference['options']
  return { appId: STORES_APP_ID, catalogItemId: cleanText(item.productId, 'productId'), options }
}

import { locationOf } from '../../locations'
import { collectionIdsOf } from '../../membership'
import type { Product, Variant } from '../../model'
import type { CatalogState } from '../../state'
import { isInStock, preordersLeft } from '../../stock'
import { skuOf, variantName } from '../../variants'
import { entityView } from '../entity'

export function availabilityOf(variant: Variant): string {
  if (isInStock(variant)) return 'IN_STOCK'
  return preordersLeft(variant) > 0 ? 'PREORDER' : 'OUT_OF_STOCK'
}

/** V3 has an inventory item for each variant, where V1 has one for each product. */
export function inventoryItemView(state: CatalogState, product: Product, variant: Variant): object {
  const { record, trackQuantity, quantity, inStock, preorder } = variant
  return {
    ...(record && entityView(record)),
    productId: product.id,
    variantId: variant.id,
    locationId: locationOf(variant),
    trackQuantity,
    ...(trackQuantity ? { quantity } : { inStock }),
    availabilityStatus: availabilityOf(variant),
    preorderInfo: preorder ?? { enabled: false },
    product: {
      name: product.name,
      directCategoryIds: collectionIdsOf(state, product),
      variantName: variantName(product, variant),
      variantSku: skuOf(product, variant),
      variantVisible: variant.visible,
    },
  }
}

import { twinId } from '../ids'
import type { Product, Variant } from '../model'
import { isInStock, preorderOf, preordersLeft, tracksQuantity } from '../stock'
import { v1VariantId } from '../variants'

export function stockLevelView(variant: Variant): object {
  return {
    inStock: isInStock(variant),
    quantity: variant.trackQuantity ? variant.quantity : undefined,
    availableForPreorder: preordersLeft(variant) > 0,
  }
}

export function inventoryItemView(product: Product, variants = product.variants): object {
  return {
    id: twinId(product.id),
    externalId: product.id,
    productId: product.id,
    trackQuantity: tracksQuantity(product),
    variants: variants.map((variant) => ({
      variantId: v1VariantId(product, variant),
      ...stockLevelView(variant),
    })),
    lastUpdated: new Date(product.stockChangedAt ?? product.createdAt).toISOString(),
    numericId: String(product.numericId),
    preorderInfo: preorderOf(product) ?? { enabled: false },
  }
}

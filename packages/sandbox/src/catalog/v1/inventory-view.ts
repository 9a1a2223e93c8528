import { twinId } from '../ids'
import type { Product, Variant } from '../model'
import { isInStock, preordersLeft } from '../stock'
import { v1VariantId } from '../variants'

export function stockLevelView(product: Product, variant: Variant): object {
  return {
    inStock: isInStock(product, variant),
    quantity: product.trackQuantity ? variant.quantity : undefined,
    availableForPreorder: preordersLeft(product, variant) > 0,
  }
}

export function inventoryItemView(product: Product, variants = product.variants): object {
  return {
    id: twinId(product.id),
    externalId: product.id,
    productId: product.id,
    trackQuantity: product.trackQuantity,
    variants: variants.map((variant) => ({
      variantId: v1VariantId(product, variant),
      ...stockLevelView(product, variant),
    })),
    lastUpdated: new Date(product.stockChange?.at ?? product.createdAt).toISOString(),
    numericId: String(product.numericId),
    preorderInfo: product.preorder ?? { enabled: false },
  }
}

import type { InventoryItem, InventoryItemInput } from '../../../stores/types/inventory'
import {
  isSame,
  MAX_QUANTITY,
  type Stock,
  toPreorder,
  toPreorderInfo,
  type VariantState,
} from '../state'
import type { Warn } from '../store'
import { stockByVariant } from './to-stored'

/** V1 counts all of a product's variants or none. */
export function fitStock(variants: VariantState[], warn: Warn): VariantState[] {
  if (!variants.some(({ stock }) => typeof stock === 'number')) return variants
  if (variants.some(({ stock }) => stock === true)) {
    warn(
      'stock',
      `Catalog V1 counts all of a product's variants or none, so those that are merely in stock get ${MAX_QUANTITY}`,
    )
  }
  return variants.map((variant) => ({
    ...variant,
    stock: variant.stock === true ? MAX_QUANTITY : Number(variant.stock),
  }))
}

/**
 * The write that gives the variants their stock, if any is needed. It leaves out variants that
 * stay as they are, so that it cannot undo a purchase of theirs made since they were read.
 * @param before - Absent for a product that has just been created, which is in stock.
 */
export function toInventoryInput(
  variants: VariantState[],
  before?: InventoryItem,
): InventoryItemInput | undefined {
  const stored = stockByVariant(before)
  const held = (id = ''): Stock | undefined => (before ? stored.get(id) : true)
  const changed = variants.filter(({ id, stock }) => stock !== held(id))
  const preorder = variants[0]?.preorder
  const keepsPreorder = isSame(preorder, toPreorder(before?.preorderInfo))
  if (!changed.length && keepsPreorder) return undefined
  return {
    trackQuantity: variants.some(({ stock }) => typeof stock === 'number'),
    variants: changed.map(({ id: variantId = '', stock }) =>
      typeof stock === 'number' ? { variantId, quantity: stock } : { variantId, inStock: stock },
    ),
    preorderInfo: keepsPreorder ? undefined : toPreorderInfo(preorder, before?.preorderInfo),
  }
}

// What both layouts write alike.
import type { CategoryDraft, ImageDraft, ProductDraft, VariantDraft } from '@handcart/core/merchant'
import type { LeaveOut } from './layout'

/** A list cannot hold its own separator. Leaving it blank keeps the store's on import. */
export function listCell(
  items: readonly string[] | undefined,
  what: string,
  leaveOut: LeaveOut,
): string | undefined {
  return items?.some((item) => item.includes(';'))
    ? leaveOut(`${what} with a semicolon in a name`)
    : items?.join(';')
}

export function imagesOf({ images = [] }: ProductDraft): ImageDraft[] {
  return images.map((image) => (typeof image === 'string' ? { url: image } : image))
}

export function slugOf(category: string | CategoryDraft): string {
  if (typeof category === 'string') return category.toLowerCase().replaceAll(' ', '-')
  return category.slug ?? slugOf(category.name ?? '')
}

/** The variants with the values that they inherit, since a row stands by itself. */
export function variantsOf(draft: ProductDraft): VariantDraft[] {
  const { price, compareAtPrice, cost, weight, sku, barcode, stock, preorder, pricePerUnit } = draft
  const inherited = {
    price,
    compareAtPrice,
    cost,
    weight,
    sku,
    barcode,
    stock,
    preorder,
    pricePerUnit,
  }
  return draft.options?.length
    ? (draft.variants ?? []).map((variant) => ({ ...inherited, ...variant }))
    : []
}

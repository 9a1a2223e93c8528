import { stableId } from './ids'
import type { Stock, Variant } from './model'

/** Availability and orders follow this location alone. */
export const DEFAULT_LOCATION_ID = stableId('default location')
export const SECOND_LOCATION_ID = stableId('second location')

/** Guess: a V3 variant without an inventory item is sold out. */
export const NO_STOCK: Stock = {
  trackQuantity: false,
  quantity: 0,
  inStock: false,
  preorder: undefined,
  record: undefined,
}

/** The variant itself for the default location, and for the second a copy with the stock there. */
export function stockedAt(variant: Variant, locationId: string): Variant {
  if (locationId === DEFAULT_LOCATION_ID) return variant
  return { ...variant, ...NO_STOCK, ...variant.secondStock, locationId }
}

export function locationOf(variant: Variant): string {
  return variant.locationId ?? DEFAULT_LOCATION_ID
}

/**
 * The variant at each location where it has an inventory item. Guess: of a variant's inventory
 * items, the default location's is listed last.
 */
export function itemsOf(variant: Variant): Variant[] {
  const second = variant.secondStock?.record ? [stockedAt(variant, SECOND_LOCATION_ID)] : []
  return variant.record ? [...second, variant] : second
}

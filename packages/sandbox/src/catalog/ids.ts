import { sha1Hex } from '../kernel/digest'

/** What Catalog V1 calls the single variant of a product that does not manage variants. */
export const DEFAULT_VARIANT_ID = '00000000-0000-0000-0000-000000000000'

/** Catalog V1's built-in collection, which holds every product. */
export const ALL_PRODUCTS_ID = '00000000-000000-000000-000000000001'

/** A UUID that depends only on its parts, so that stored carts and links survive a restart. */
export function stableId(...parts: string[]): string {
  const hex = sha1Hex(JSON.stringify(parts))
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5')
}

const V3_ALL_PRODUCTS_ID = stableId('collection', 'all-products')

/** Both versions have a built-in collection of everything, but only on V1 is its id well known. */
export function allProductsId(version: 'v1' | 'v3'): string {
  return version === 'v1' ? ALL_PRODUCTS_ID : V3_ALL_PRODUCTS_ID
}

/** Turns a product's id into its V1 inventory item's, and back. */
export function twinId(id: string): string {
  return id.replace(/[0-9a-f]/g, (digit) => (15 - Number.parseInt(digit, 16)).toString(16))
}

export function slugify(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
}

export function importedMediaId(): string {
  return `${crypto.randomUUID().replaceAll('-', '')}~mv2.jpg`
}

import { toJson } from '../values/json'
import type { CartV2LineItem } from './types/cart-v2'
import type { CatalogReference } from './types/line-item'

/** Catalog V1 gives this id to the one variant of a product whose variants are not managed. */
const NO_VARIANT = '00000000-0000-0000-0000-000000000000'

/** Sorts keys and drops empty parts, so that equal references have equal JSON. */
export function canonical(value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) {
    return value === NO_VARIANT ? undefined : (value ?? undefined)
  }
  const entries = Object.entries(value)
    .map(([name, inner]) => [name, canonical(inner)] as const)
    .filter(([, inner]) => inner !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
  return entries.length ? Object.fromEntries(entries) : undefined
}

/** Wix puts equal references on one line, so this names a line before it has an id. */
export function referenceKey({ appId, catalogItemId, options }: CatalogReference): string {
  return toJson([appId, catalogItemId, canonical(options)])
}

/** A line's reference key, or the id of a custom line. */
export function lineKey(line: CartV2LineItem): string {
  const reference = line.source?.catalogReference
  return reference && !line.customLineItem ? referenceKey(reference) : line.id
}

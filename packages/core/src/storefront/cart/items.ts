import type { CatalogReference } from '../../ecom/types/line-item'
import { refuseUnknown, requireText } from '../../http/arguments'
import { usageError } from '../../http/error'
import { toJson } from '../../http/json'
import type { CartItem, CartItemPreview } from '../types'
import type { Addition } from './api'

const STORES_APP_ID = '215238eb-22a5-4c36-9e7b-e7c08025e04e'
const MAX_QUANTITY = 100_000
const MAX_LINES = 300
/** Catalog V1 gives this id to the one variant of a product whose variants are not managed. */
const NO_VARIANT = '00000000-0000-0000-0000-000000000000'

export interface Item extends Addition {
  key: string
  preview?: CartItemPreview
}

/** Sorts keys and drops empty parts, so that equal references have equal JSON. */
function canonical(value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) {
    return value === NO_VARIANT ? undefined : (value ?? undefined)
  }
  const entries = Object.entries(value)
    .map(([name, inner]) => [name, canonical(inner)] as const)
    .filter(([, inner]) => inner !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
  return entries.length ? Object.fromEntries(entries) : undefined
}

/** The platform puts equal references on one line, so this names a line before it has an id. */
export function referenceKey({ appId, catalogItemId, options }: CatalogReference): string {
  return toJson([appId, catalogItemId, canonical(options)])
}

export function checkQuantity(quantity: number, min: number): void {
  if (!(Number.isInteger(quantity) && quantity >= min && quantity <= MAX_QUANTITY)) {
    throw usageError(`quantity must be a whole number from ${min} to ${MAX_QUANTITY}`)
  }
}

function toReference(item: CartItem): CatalogReference {
  if ('catalogReference' in item) {
    requireText(item.catalogReference?.catalogItemId, 'catalogReference.catalogItemId')
    return JSON.parse(toJson(item.catalogReference))
  }
  requireText(item.productId, 'productId')
  const options = canonical({
    variantId: item.variantId,
    options: { ...item.options, ...item.modifiers },
    customTextFields: item.customText,
    subscriptionOptionId: item.subscriptionOptionId,
    preOrderRequested: item.preorder || undefined,
  }) as CatalogReference['options']
  return { appId: STORES_APP_ID, catalogItemId: item.productId, options }
}

export function toItems(given: CartItem | CartItem[]): Item[] {
  const list = [given].flat()
  if (list.length > MAX_LINES) throw usageError(`A cart holds at most ${MAX_LINES} lines`)
  return list.map((item) => {
    if (!('productId' in Object(item) || 'catalogReference' in Object(item))) {
      throw usageError(
        'An item has a productId, like the cartItem that selectVariant gives once nothing is missing',
      )
    }
    refuseUnknown(
      item,
      'productId, variantId, quantity, options, modifiers, customText, subscriptionOptionId, preorder, catalogReference, preview',
    )
    const { quantity = 1, preview } = item
    checkQuantity(quantity, 1)
    if (preview?.unitPrice && !/^\d+(\.\d+)?$/.test(preview.unitPrice.amount)) {
      throw usageError(
        "preview.unitPrice must be money, such as { amount: '19.90', currency: 'USD' }",
      )
    }
    const catalogReference = toReference(item)
    return { catalogReference, quantity, preview, key: referenceKey(catalogReference) }
  })
}

import { referenceKey } from '../../../ecom/reference-key'
import { usageError } from '../../../errors/error'
import { refuseUnknown, wholeNumber } from '../../../values/arguments'
import type { CartItem, CartItemPreview, ProductCartItem, ReferenceCartItem } from '../../types'
import type { Addition } from '../wire/cart'
import { toReference } from './reference'

export const MAX_QUANTITY = 100_000
export const MAX_LINES = 300

export interface Item extends Addition {
  key: string
  preview?: CartItemPreview
}

/** Validates and normalises the argument of `add`. */
export function toItems(given: CartItem | CartItem[]): Item[] {
  const list = [given].flat()
  if (list.length > MAX_LINES) throw usageError(`A cart holds at most ${MAX_LINES} lines`)
  return list.map((item) => {
    const catalogReference = toReference(item)
    refuseUnknown<Partial<ProductCartItem & ReferenceCartItem>>(item, {
      productId: true,
      variantId: true,
      quantity: true,
      options: true,
      modifiers: true,
      customText: true,
      subscriptionOptionId: true,
      preorder: true,
      catalogReference: true,
      preview: true,
    })
    const { quantity = 1, preview } = item
    if (preview?.unitPrice && !/^\d+(\.\d+)?$/.test(preview.unitPrice.amount)) {
      throw usageError(
        "preview.unitPrice must be money, such as { amount: '19.90', currency: 'USD' }",
      )
    }
    return {
      catalogReference,
      quantity: wholeNumber(quantity, 'quantity', 1, MAX_QUANTITY),
      preview,
      key: referenceKey(catalogReference),
    }
  })
}

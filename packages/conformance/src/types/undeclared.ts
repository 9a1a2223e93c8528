/** Where our types go beyond the official declarations, by reason. Each entry must still occur. */
export const undeclared: Record<string, string[]> = {
  'The official SDK handles it at run time, but leaves it out of its declarations': [
    'Address.formattedAddress: no such field',
    'Address.streetAddress.apt: no such field',
    'AuthRequest.idp: no such field',
    'CatalogImage.focalPoint: no such field',
    'CatalogImage.urlExpirationDate: no such field',
    'StoreVideo.posters: no such field',
    'StoreVideo.urlExpirationDate: no such field',
    'Checkout.subscriptionCharges: no such field',
    'CheckoutBrand.header.logo.image: no such field',
    'ChoiceV3.choiceType: no such value as IMAGE',
    'ChoiceV3.choiceType: no such value as MULTIPLE_COLORS',
    'LineItemImage.focalPoint: no such field',
    'LineItemImage.urlExpirationDate: no such field',
    'SubscriptionSettings.startDate: no such field',
  ],
  'Live stores answer with it': [
    'Cart.subtotal: no such field',
    'Cart.subtotalAfterDiscounts: no such field',
  ],
  "Wix's reference for the field DISCOUNT_INFO names it": ['ProductV3.discountInfo: no such field'],
  "Wix's sample orders have it": [
    'OrderPriceSummary.totalWithGiftCard: no such field',
    'OrderPriceSummary.totalWithoutGiftCard: no such field',
  ],
  'Kept for callers that know it, though the current official SDK does not': [
    'ItemType.preset: no such value as CUSTOM_AMOUNT_ITEM',
    'identity.TenantType: no such value as ROOT',
    'UpdateCurrentCartOptions.cartFieldmask: no such field',
    'UpdateCurrentCartOptions.merchantDiscounts: no such field',
  ],
  'Handcart reads, adds or converts it, so the wire never has it in this form': [
    'BulkItemResult.property: no such field',
    'BulkOptions.concurrency: no such field',
    'BulkOptions.onProgress: no such field',
    'CollectionDeletedData.collectionId: no such field',
    'InventoryQuery.filter: is object, not string',
    'InventoryQuery.sort: is list, not string',
    'RawHttpResponse.body: is string, not object',
    'RawHttpResponse.headers: is object, not list',
  ],
}

/** Fields of answers that live stores send, or the official SDK reads, without a declaration. */
export const undeclaredInAnswers = [
  'cart.lineItems[].additionalFees',
  'cart.subtotal',
  'cart.subtotalAfterDiscounts',
  'priceSummary.totalWithGiftCard',
  'priceSummary.totalWithoutGiftCard',
  'product.exportProductId',
  'product.flattenModifiers',
  'product.flattenOptions',
  'product.numericId',
  'video.posters',
]

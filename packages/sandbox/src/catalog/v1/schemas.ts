import { filterable, type Schema, sortable } from '../../query/schema'
import { twinId } from '../ids'
import { collectionIdsOf } from '../membership'
import type { Collection, Product } from '../model'

export const productSchema: Schema<Product> = {
  name: 'products',
  paging: ['offset', 'cursor'],
  sequence: (product) => product.numericId,
  sequenceField: 'numericId',
  fields: {
    id: sortable('string', (product) => product.id),
    name: sortable('string', (product) => product.name),
    slug: sortable('string', (product) => product.slug),
    productType: sortable('string', (product) => product.productType),
    description: filterable('string', (product) => product.description),
    sku: sortable('string', (product) => product.sku),
    // Guess: both mean the product's own price, before discounts and variants.
    'priceData.price': sortable('number', (product) => product.price),
    price: { type: 'number', read: (product) => product.price, use: 'sort only' },
    numericId: sortable('number', (product) => product.numericId),
    lastUpdated: sortable('date', (product) => product.updatedAt),
    createdDate: filterable('date', (product) => product.createdAt),
    collectionIds: { type: 'list', read: (product) => collectionIdsOf(product, 'v1') },
  },
}

export const collectionSchema: Schema<Collection> = {
  name: 'collections',
  paging: ['offset', 'cursor'],
  sequence: (collection) => collection.numericId,
  fields: {
    id: sortable('string', (collection) => collection.id),
    name: sortable('string', (collection) => collection.name),
  },
}

/** Each product is its own inventory item. Guess: the fields. */
export const inventorySchema: Schema<Product> = {
  name: 'inventory items',
  paging: ['offset'],
  sequence: (product) => product.numericId,
  sequenceField: 'numericId',
  fields: {
    id: sortable('string', (product) => twinId(product.id)),
    productId: sortable('string', (product) => product.id),
    externalId: sortable('string', (product) => product.id),
    trackQuantity: filterable('boolean', (product) => product.trackQuantity),
    lastUpdated: sortable('date', (product) => product.stockChange?.at ?? product.createdAt),
    numericId: sortable('number', (product) => product.numericId),
  },
}

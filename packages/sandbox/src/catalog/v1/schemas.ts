import { filterable, indexed, listOf, type Schema, sortable } from '../../query/schema'
import { nameIn } from '../access'
import { twinId } from '../ids'
import { collectionIdsOf } from '../membership'
import type { Collection, Product } from '../model'
import type { CatalogState } from '../state'
import { tracksQuantity } from '../stock'

/** Guess: a V1 query finds and sorts product names only in the language that was asked for. */
export function productSchema(state: CatalogState, language: string): Schema<Product> {
  // Guess: V1 filters and sorts by the product's own price, before discounts and variants.
  const price = sortable<Product>('number', (product) => product.price)
  return {
    name: 'products',
    language,
    paging: ['offset', 'cursor'],
    sequence: (product) => product.numericId,
    sequenceField: 'numericId',
    fields: {
      id: indexed(sortable('string', (product) => product.id)),
      name: indexed(sortable('string', (product) => nameIn({ language }, product))),
      slug: indexed(sortable('string', (product) => product.slug)),
      productType: sortable('string', (product) => product.productType),
      description: filterable('string', (product) => product.description),
      sku: indexed(sortable('string', (product) => product.sku)),
      'priceData.price': price,
      price,
      numericId: sortable('number', (product) => product.numericId),
      lastUpdated: sortable('date', (product) => product.updatedAt),
      createdDate: filterable('date', (product) => product.createdAt),
      collectionIds: listOf((product) => collectionIdsOf(state, product)),
    },
  }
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

/**
 * Each product is its own inventory item. Guess: the fields of a V1 inventory query are made up.
 */
export const inventorySchema: Schema<Product> = {
  name: 'inventory items',
  paging: ['offset'],
  sequence: (product) => product.numericId,
  sequenceField: 'numericId',
  fields: {
    id: sortable('string', (product) => twinId(product.id)),
    productId: indexed(sortable('string', (product) => product.id)),
    externalId: sortable('string', (product) => product.id),
    trackQuantity: filterable('boolean', tracksQuantity),
    lastUpdated: sortable('date', (product) => product.stockChangedAt ?? product.createdAt),
    numericId: sortable('number', (product) => product.numericId),
  },
}

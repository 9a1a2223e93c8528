import { indexed, listOf, type Schema, sortable } from '../../../query/schema'
import { readTextSearch, type Searchable } from '../../../query/text-search'
import { locationOf } from '../../locations'
import { collectionIdsOf } from '../../membership'
import type { CatalogState } from '../../state'
import type { VariantRow } from '../../variant-rows'
import { skuOf, variantName } from '../../variants'
import { availabilityOf } from './view'

const texts = {
  'product.name': ({ product }) => product.name,
  'product.variantName': ({ product, variant }) => variantName(product, variant),
  'product.variantSku': ({ product, variant }) => skuOf(product, variant),
  'product.variantBarcode': ({ variant }) => variant.barcode,
} satisfies Searchable<VariantRow>

export function inventorySchema(state: CatalogState): Schema<VariantRow> {
  return {
    name: 'inventory items',
    paging: ['cursor'],
    maxLimit: 1000,
    sequence: (row) => row.sequence,
    search: (details, path) => readTextSearch(texts, details, path),
    fields: {
      'product.name': sortable('string', texts['product.name']),
      'product.variantName': sortable('string', texts['product.variantName']),
      'product.variantSku': indexed(sortable('string', texts['product.variantSku'])),
      'product.variantBarcode': indexed(sortable('string', texts['product.variantBarcode'])),
      id: indexed(sortable('string', ({ variant }) => variant.record?.id)),
      productId: indexed(sortable('string', ({ product }) => product.id)),
      variantId: indexed(sortable('string', ({ variant }) => variant.id)),
      locationId: sortable('string', ({ variant }) => locationOf(variant)),
      createdDate: sortable('date', ({ variant }) => variant.record?.createdAt),
      updatedDate: sortable('date', ({ variant }) => variant.record?.updatedAt),
      availabilityStatus: sortable('string', ({ variant }) => availabilityOf(variant)),
      trackQuantity: sortable('boolean', ({ variant }) => variant.trackQuantity),
      quantity: sortable('number', ({ variant }) =>
        variant.trackQuantity ? variant.quantity : null,
      ),
      inStock: sortable('boolean', ({ variant }) =>
        variant.trackQuantity ? null : variant.inStock,
      ),
      'preorderInfo.enabled': sortable(
        'boolean',
        ({ variant }) => variant.preorder?.enabled ?? false,
      ),
      'product.brand.id': sortable('string', ({ product }) => product.brand?.id),
      'product.directCategoryIds': listOf(({ product }) => collectionIdsOf(state, product)),
    },
  }
}

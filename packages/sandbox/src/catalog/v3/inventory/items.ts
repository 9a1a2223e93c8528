import { indexed, listOf, type Schema, sortable } from '../../../query/schema'
import { readTextSearch, type Searchable } from '../../../query/text-search'
import { notFound } from '../../access'
import { collectionIdsOf } from '../../membership'
import type { Product } from '../../model'
import type { CatalogState } from '../../state'
import type { VariantRow } from '../../variant-rows'
import { skuOf, variantName } from '../../variants'
import type { ProductVariant } from '../schemas'
import { availabilityOf, LOCATION_ID } from './view'

const itemIdsOf = ({ variants }: Product): (string | undefined)[] =>
  variants.map(({ record }) => record?.id)

export const variantIdsOf = ({ variants }: Product): string[] => variants.map(({ id }) => id)

export function hasItem({ variant }: ProductVariant): boolean {
  return variant.record !== undefined
}

export function itemWithId({ products }: CatalogState, id: string): ProductVariant {
  const product = products.find(itemIdsOf, id)
  const variant = product?.variants.find(({ record }) => record?.id === id)
  if (!product || !variant) throw notFound('inventory item', id)
  return { product, variant }
}

export function variantWithId({ products }: CatalogState, id: string): ProductVariant {
  const product = products.find(variantIdsOf, id)
  const variant = product?.variants.find((each) => each.id === id)
  if (!product || !variant) throw notFound('variant', id)
  return { product, variant }
}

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
      locationId: sortable('string', () => LOCATION_ID),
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

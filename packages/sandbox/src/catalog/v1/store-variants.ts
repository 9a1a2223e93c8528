import { filterable, indexed, listOf, type Schema, sortable } from '../../query/schema'
import { imageOf } from '../images'
import { collectionIdsOf } from '../membership'
import type { CatalogState } from '../state'
import { isInStock } from '../stock'
import type { VariantRow } from '../variant-rows'
import { hasManagedVariants, picturesFor, skuOf, v1VariantId, variantName } from '../variants'
import { variantStockView } from './variant-view'

/** Guess: the fields of a store variant query are made up. */
export function storeVariantSchema(state: CatalogState): Schema<VariantRow> {
  return {
    name: 'store variants',
    paging: ['cursor', 'offset'],
    sequence: (row) => row.sequence,
    fields: {
      id: indexed(sortable('string', (row) => row.id)),
      variantId: sortable('string', ({ product, variant }) => v1VariantId(product, variant)),
      productId: indexed(sortable('string', ({ product }) => product.id)),
      variantName: sortable('string', ({ product, variant }) => variantName(product, variant)),
      productName: sortable('string', ({ product }) => product.name),
      sku: indexed(sortable('string', ({ product, variant }) => skuOf(product, variant))),
      managedVariant: filterable('boolean', ({ product }) => hasManagedVariants(product)),
      'stock.inStock': filterable('boolean', ({ variant }) => isInStock(variant)),
      collectionIds: listOf(({ product }) => collectionIdsOf(state, product)),
    },
  }
}

export function storeVariantView(
  state: CatalogState,
  { id, product, variant }: VariantRow,
): object {
  const [picture] = picturesFor(product, variant.choices)
  return {
    id,
    variantId: v1VariantId(product, variant),
    productId: product.id,
    variantName: variantName(product, variant),
    productName: product.name,
    managedVariant: hasManagedVariants(product),
    sku: skuOf(product, variant),
    stock: variantStockView(variant),
    choices: variant.choices,
    collectionIds: collectionIdsOf(state, product),
    media: picture && { image: imageOf(state.context, picture) },
    preorderInfo: variant.preorder ?? { enabled: false },
  }
}

import type { Context } from '../../kernel/context'
import { filterable, type Schema, sortable } from '../../query/schema'
import { Table } from '../../query/table'
import { imageOf } from '../images'
import { collectionIdsOf } from '../membership'
import type { Product, Variant } from '../model'
import { isInStock } from '../stock'
import { hasManagedVariants, MAX_VARIANTS, picturesFor, v1VariantId } from '../variants'
import { variantStockView } from './variant-view'

/** A variant as an entity of its own, across all products. */
export interface StoreVariant {
  id: string
  sequence: number
  visible: boolean
  product: Product
  variant: Variant
}

export function storeVariantsOf(product: Product): StoreVariant[] {
  return product.variants.map((variant, index) => ({
    id: `${product.id}-${v1VariantId(product, variant)}`,
    sequence: product.numericId * MAX_VARIANTS + index,
    visible: product.visible && variant.visible,
    product,
    variant,
  }))
}

/** Gives the table of all variants, built again only after products have changed. */
export function storeVariantTable(products: Table<Product>): () => Table<StoreVariant> {
  let table = new Table<StoreVariant>()
  let builtAt = -1
  return () => {
    if (builtAt !== products.version) {
      builtAt = products.version
      table = new Table()
      for (const row of products.all().flatMap(storeVariantsOf)) table.add(row)
    }
    return table
  }
}

function nameOf({ product, variant }: StoreVariant): string {
  return Object.values(variant.choices).join(' | ') || product.name
}

/** Guess: the fields. */
export const storeVariantSchema: Schema<StoreVariant> = {
  name: 'store variants',
  paging: ['cursor', 'offset'],
  sequence: (row) => row.sequence,
  fields: {
    id: sortable('string', (row) => row.id),
    variantId: sortable('string', ({ product, variant }) => v1VariantId(product, variant)),
    productId: sortable('string', ({ product }) => product.id),
    variantName: sortable('string', nameOf),
    productName: sortable('string', ({ product }) => product.name),
    sku: sortable('string', ({ product, variant }) => variant.sku ?? product.sku),
    managedVariant: filterable('boolean', ({ product }) => hasManagedVariants(product)),
    'stock.inStock': filterable('boolean', ({ product, variant }) => isInStock(product, variant)),
    collectionIds: { type: 'list', read: ({ product }) => collectionIdsOf(product, 'v1') },
  },
}

export function storeVariantView(context: Context, row: StoreVariant): object {
  const { product, variant } = row
  const [picture] = picturesFor(product, variant.choices)
  return {
    id: row.id,
    variantId: v1VariantId(product, variant),
    productId: product.id,
    variantName: nameOf(row),
    productName: product.name,
    managedVariant: hasManagedVariants(product),
    sku: variant.sku ?? product.sku,
    stock: variantStockView(product, variant),
    choices: variant.choices,
    collectionIds: collectionIdsOf(product, 'v1'),
    media: picture && { image: imageOf(context, picture) },
    preorderInfo: product.preorder ?? { enabled: false },
  }
}

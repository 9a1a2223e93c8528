import type { ModuleContext } from '../../../http/module'
import type { PagingMetadata } from '../../../query/types'
import { queryAll } from '../paging'
import type { CatalogProduct } from '../product-types'
import { ignoreDenial } from '../refusals'

interface InventoryPage {
  inventoryItems?: {
    variantId?: string
    trackQuantity?: boolean
    quantity?: number
    preorderInfo?: { message?: string }
  }[]
  pagingMetadata?: PagingMetadata
}

/** A V3 product holds no quantities or preorder messages. Shoppers may be refused them. */
export async function withStockCounts(
  { service }: ModuleContext,
  product: CatalogProduct,
): Promise<CatalogProduct> {
  const items = await queryAll({ productId: product.id }, 1000, async (query) => {
    const page: InventoryPage = await service('stores').read('/v3/inventory-items/query', {
      body: { query },
    })
    return [page.inventoryItems, page.pagingMetadata]
  }).catch(ignoreDenial)

  const variants = product.variants.map((variant) => {
    const [item, ...elsewhere] = items?.filter(({ variantId }) => variantId === variant.id) ?? []
    // Only the default location sells online, and an item does not say whether it is that one.
    const isKnown = item?.trackQuantity && !elsewhere.length
    return {
      ...variant,
      quantity: isKnown ? Math.max(0, item.quantity ?? 0) : undefined,
      preorderMessage: (variant.preorder && item?.preorderInfo?.message) || undefined,
    }
  })
  return { ...product, variants }
}

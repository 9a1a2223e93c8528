import type { ModuleContext } from '../../../http/module'
import type { PagingMetadata } from '../../../query/types'
import { queryAll } from '../paging'
import type { CatalogProduct } from '../product-types'
import { ignoreDenial } from '../refusals'

interface InventoryPage {
  inventoryItems?: {
    variantId?: string
    locationId?: string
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
  const { get, read } = service<{ storesLocation: { id?: string } }>('stores')
  const allItems = queryAll({ productId: product.id }, 1000, async (query) => {
    const page: InventoryPage = await read('/v3/inventory-items/query', {
      body: { query },
    })
    return [page.inventoryItems, page.pagingMetadata]
  })
  const [found, location] = await Promise.all([
    allItems.catch(ignoreDenial),
    get('/v3/locations/default', { unwrap: 'storesLocation' }).catch(ignoreDenial),
  ])
  // Only the default location sells online.
  const items = found?.filter(({ locationId }) => !location?.id || locationId === location.id)

  const variants = product.variants.map((variant) => {
    const [item, ...elsewhere] = items?.filter(({ variantId }) => variantId === variant.id) ?? []
    // Several are left only if Wix did not name that location.
    const isKnown = item?.trackQuantity && !elsewhere.length
    return {
      ...variant,
      quantity: isKnown ? Math.max(0, item.quantity ?? 0) : undefined,
      preorderMessage: (variant.preorder && item?.preorderInfo?.message) || undefined,
    }
  })
  return { ...product, variants }
}

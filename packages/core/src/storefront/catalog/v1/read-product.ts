import type { Product, Variant } from '../../../stores/types/product'
import type { QueryProductVariantsResponse } from '../../../stores/types/reads'
import { MAX_LIMIT } from '../listing'
import { readAll } from '../paging'
import type { CatalogProduct } from '../product-types'
import type { SourceContext } from '../source'
import { nextOffset } from './offsets'
import { readPlans, withPlans } from './plans'
import { findPreorders } from './preorders'
import { hasVariants, lacksStock, toProduct } from './product'

function readVariants({ service }: SourceContext, id: string): Promise<Variant[]> {
  return readAll(async (offset: number = 0) => {
    const page: QueryProductVariantsResponse = await service('storesReader').read(
      '/v1/products/{id}/variants/query',
      { params: { id }, body: { paging: { limit: MAX_LIMIT, offset } } },
    )
    const { variants = [], totalResults } = page
    return [variants, nextOffset(offset, variants, totalResults)]
  })
}

/** A product may come without its variants. */
export async function withAllVariants(context: SourceContext, found: Product): Promise<Product> {
  return hasVariants(found) && !found.variants?.length
    ? { ...found, variants: await readVariants(context, found.id) }
    : found
}

/** Reads what a V1 product comes without. */
export async function readProduct(context: SourceContext, found: Product): Promise<CatalogProduct> {
  const entity = await withAllVariants(context, found)
  const [preorders, plans] = await Promise.all([
    findPreorders(context, lacksStock(entity) ? [entity] : []),
    context.v1Plans && readPlans(context, entity.id),
  ])
  const product = toProduct(entity, preorders.has(entity.id), context)
  for (const variant of product.variants) {
    if (variant.preorder) variant.preorderMessage = preorders.get(entity.id)
  }
  return plans ? withPlans(product, plans) : product
}

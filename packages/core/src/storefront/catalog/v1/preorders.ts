import type { Product } from '../../../stores/types/product'
import type { QueryStoreVariantsResponse } from '../../../stores/types/reads'
import { ignoreDenial } from '../denial'
import { MAX_LIMIT } from '../listing'
import { queryAll } from '../paging'
import type { CatalogProduct } from '../product-types'
import { visibleOnly } from '../shapes'
import type { SourceContext } from '../source'
import { lacksStock, toBasicProduct } from './product'

/**
 * The ids of those products that take preorders. A V1 product does not say; its store variants do.
 * Where shoppers may not ask, the products still show, as sold out.
 */
export async function findPreorders(
  { service }: SourceContext,
  products: Product[],
): Promise<Set<string | undefined>> {
  if (!products.length) return new Set()
  const filter = { productId: { $in: products.map(({ id }) => id) } }
  const found = await queryAll(filter, MAX_LIMIT, async (query) => {
    const page: QueryStoreVariantsResponse = await service('storesReader').read(
      '/v1/variants/query',
      { body: { query } },
    )
    return [page.variants, page.metadata]
  }).catch(ignoreDenial)
  return new Set(found?.filter((it) => it.preorderInfo?.enabled).map((it) => it.productId))
}

/** Maps the products of a list, and asks about preorders only where the answer could change a card. */
export async function toListed(
  context: SourceContext,
  entities: Product[],
): Promise<CatalogProduct[]> {
  const card = (entity: Product, takesPreorders: boolean): string => {
    const { available, price, compareAtPrice, priceVaries } = toBasicProduct(entity, takesPreorders)
    return JSON.stringify([available, price, compareAtPrice, priceVaries])
  }
  const visible = visibleOnly(entities)
  const preorders = await findPreorders(
    context,
    visible.filter((entity) => lacksStock(entity) && card(entity, true) !== card(entity, false)),
  )
  return visible.map((entity) => toBasicProduct(entity, preorders.has(entity.id), context))
}

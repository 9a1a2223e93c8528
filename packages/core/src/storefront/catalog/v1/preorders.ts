import type { Filter } from '../../../query/types'
import type { Product } from '../../../stores/types/product'
import type { QueryStoreVariantsResponse } from '../../../stores/types/reads'
import { MAX_LIMIT } from '../listing'
import { toMatch } from '../matches'
import { queryAll } from '../paging'
import { ignoreDenial } from '../refusals'
import { visibleOnly } from '../shapes'
import type { Match, SourceContext } from '../source'
import { lacksStock, toBasicProduct } from './product'

/** All of a product's variants share its preorder setting, so one of each keeps this to one page. */
function variantsFilter(products: Product[]): Filter {
  const oneOfEach = products.flatMap(({ id, variants }) => {
    const variantId = variants?.find(({ variant }) => variant?.visible !== false)?.id
    return variantId ? `${id}-${variantId}` : []
  })
  const count = products.flatMap(({ variants = [] }) => variants).length
  return count > MAX_LIMIT && oneOfEach.length === products.length
    ? { id: { $hasSome: oneOfEach } }
    : { productId: { $in: products.map(({ id }) => id) } }
}

/**
 * The merchant's message for each product that takes preorders, by id. A V1 product does not say
 * that it does; its store variants do. Where shoppers may not ask, it still shows, as sold out.
 */
export async function findPreorders(
  { service }: SourceContext,
  products: Product[],
): Promise<Map<string | undefined, string | undefined>> {
  if (!products.length) return new Map()
  const found = await queryAll(variantsFilter(products), MAX_LIMIT, async (query) => {
    const page: QueryStoreVariantsResponse = await service('storesReader').read(
      '/v1/variants/query',
      { body: { query } },
    )
    return [page.variants, page.metadata]
  }).catch(ignoreDenial)
  const open = found?.filter((it) => it.preorderInfo?.enabled)
  return new Map(open?.map((it) => [it.productId, it.preorderInfo?.message || undefined]))
}

/** Maps the products of a list, and asks about preorders only where the answer could change a card. */
export async function toMatches(context: SourceContext, entities?: Product[]): Promise<Match[]> {
  const card = (entity: Product, takesPreorders: boolean): string => {
    const { available, price, compareAtPrice, priceVaries } = toBasicProduct(entity, takesPreorders)
    return JSON.stringify([available, price, compareAtPrice, priceVaries])
  }
  const visible = visibleOnly(entities)
  const preorders = await findPreorders(
    context,
    visible.filter((entity) => lacksStock(entity) && card(entity, true) !== card(entity, false)),
  )
  return visible.map((entity) =>
    toMatch(toBasicProduct(entity, preorders.has(entity.id), context), Number(entity.numericId)),
  )
}

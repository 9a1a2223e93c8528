import { ALL_PRODUCTS_ID } from '../../../stores/app-id'
import type { Collection } from '../../../stores/types/product'
import type { QueryCollectionsResponse } from '../../../stores/types/reads'
import { readAll } from '../paging'
import type { CatalogCategory } from '../product-types'
import { visibleOnly } from '../shapes'
import type { SourceContext } from '../source'
import { nextOffset } from './offsets'
import { mainImage } from './product'
import { queryCollections } from './queries'

export function toCategory(entity: Collection, { raw }: SourceContext): CatalogCategory {
  const { id, slug = '', name = '', description, media } = entity
  return {
    id,
    slug,
    name,
    description: description || undefined,
    image: mainImage(media),
    allProducts: id === ALL_PRODUCTS_ID || undefined,
    raw: raw ? { version: 'v1', entity } : undefined,
  }
}

export async function readCategories(
  context: SourceContext,
  first: QueryCollectionsResponse,
): Promise<CatalogCategory[]> {
  const all = await readAll(async (offset: number = 0) => {
    const { collections = [], metadata } = offset ? await queryCollections(context, offset) : first
    return [collections, nextOffset(offset, collections, metadata?.total)]
  })
  return visibleOnly(all).map((entity) => toCategory(entity, context))
}

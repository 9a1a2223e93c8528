import { lazy } from '../../../async/lazy'
import type { Collection, Product } from '../../../stores/types/product'
import { ignoreMissing } from '../refusals'
import type { CatalogSource, SourceContext } from '../source'
import { markIfTooMany, rememberCount } from './match-counts'
import {
  hasBounds,
  needsScan,
  pageQuery,
  queryCollections,
  queryProducts,
  scanQuery,
} from './queries'

const loadReaders = /* @__PURE__ */ lazy('Catalog V1', () => import('./readers'))

/**
 * Sends the first request of each read while the code for its answer loads. A V3 store's shoppers
 * never download that code, and a V1 store's do not wait a round trip for it.
 */
export function catalogV1(context: SourceContext): CatalogSource {
  const { get } = context.service<{ product: Product; collection: Collection }>('storesReader')
  const withReaders = <Answer>(
    request: Promise<Answer>,
  ): Promise<[Answer, Awaited<ReturnType<typeof loadReaders>>]> =>
    Promise.all([request, loadReaders()])

  return {
    async list(wanted) {
      const listing = await markIfTooMany(context, wanted)
      const scans = needsScan(listing, context)
      const query = scans ? scanQuery(listing) : pageQuery(listing)
      const [first, { readList }] = await withReaders(queryProducts(context, query))
      const countsAll = scans || !(hasBounds(listing) || listing.after)
      if (countsAll) rememberCount(context, listing, first.metadata?.total ?? 0)
      return readList(context, listing, first)
    },

    async get({ id, slug }) {
      const [entity, { readProduct }] = await withReaders(
        id
          ? get('/v1/products/{id}', { params: { id }, unwrap: 'product' }).catch(ignoreMissing)
          : queryProducts(context, { filter: { slug }, paging: { limit: 1 } }).then(
              ({ products }) => products?.[0],
            ),
      )
      return entity && entity.visible !== false ? readProduct(context, entity) : null
    },

    async categories() {
      const [first, { readCategories }] = await withReaders(queryCollections(context, 0))
      return readCategories(context, first)
    },

    async category({ id, slug = '' }) {
      const [entity, { toCategory }] = await withReaders(
        (id
          ? get('/v2/collections/{id}', { params: { id }, unwrap: 'collection' })
          : get('/v2/collections/slug/{slug}', { params: { slug }, unwrap: 'collection' })
        ).catch(ignoreMissing),
      )
      return entity && entity.visible !== false ? toCategory(entity, context) : null
    },

    async facets(listing) {
      const [first, { readFacets }] = await withReaders(queryProducts(context, scanQuery(listing)))
      return readFacets(context, listing, first)
    },
  }
}

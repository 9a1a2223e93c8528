import { lazy } from '../../../async/lazy'
import { HandcartError } from '../../../errors/error'
import type { Collection, Product } from '../../../stores/types/product'
import { countFacets } from '../facets'
import { hasTicks, usesPrices } from '../listing'
import { isPlainIdList, type Matches, pageOf, recentMatches, type Scope, scopeOf } from '../matches'
import { ignoreMissing } from '../refusals'
import type { CatalogSource, SourceContext } from '../source'
import { pageQuery, queryCollections, queryProducts, scopeQuery } from './queries'

const loadReaders = /* @__PURE__ */ lazy('Catalog V1', () => import('./readers'))

function tooManyMatches(total: number, limit: number): HandcartError {
  return new HandcartError(
    'application',
    `On Catalog V1, prices, stock, brands and choices can be filtered, sorted and counted for up to ${limit} products, and ${total} match. Narrow them with categoryId or search. For prices alone, v1BasePrices: true lets Wix use the price before any sale`,
    { code: 'TOO_MANY_MATCHES', details: { total, limit } },
  )
}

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

  async function readScope(scope: Scope): Promise<Matches> {
    const [first, { readMatches }] = await withReaders(queryProducts(context, scopeQuery(scope)))
    return readMatches(context, scope, first)
  }

  return {
    async list(listing) {
      const { v1MatchLimit, v1BasePrices, language } = context
      const basePricesWillDo = v1BasePrices && !hasTicks(listing) && !listing.ids
      const needsMatches = listing.ids || hasTicks(listing) || usesPrices(listing)
      if (needsMatches && !(basePricesWillDo && listing.offset >= v1MatchLimit)) {
        const scope = scopeOf(listing)
        const { all, total } = await (isPlainIdList(listing)
          ? readScope(scope)
          : recentMatches(context, scope, readScope))
        if (all) return pageOf(all, listing, language)
        if (!basePricesWillDo) throw tooManyMatches(total, v1MatchLimit)
      }
      const [answer, { toPage }] = await withReaders(queryProducts(context, pageQuery(listing)))
      return toPage(context, listing, answer)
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
      const { all, total } = await recentMatches(context, scopeOf(listing), readScope)
      if (!all) throw tooManyMatches(total, context.v1MatchLimit)
      return countFacets(all, listing, context.language)
    },
  }
}

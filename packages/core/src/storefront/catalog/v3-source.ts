import type { Module } from '../../http/module'
import type { Filter } from '../../query/types'
import type { QueryCategoriesResponse } from '../../stores/types/category'
import type { ProductV3 } from '../../stores/types/product-v3'
import type { ProductSearch, SearchProductsResponse } from '../../stores/types/reads-v3'
import type { Listing } from './listing'
import { readAll } from './paging'
import { toImage, visibleOnly } from './shapes'
import { type CatalogSource, ignoreNotFound, priceTerms, toSorting } from './source'
import { toProduct, toSummary } from './v3-product'

const PRICE = 'actualPriceRange.minValue.amount'
const SORT_FIELDS = { newest: 'createdDate', price: PRICE, name: 'name' }
const LIST_FIELDS = ['CURRENCY', 'DISCOUNT_INFO', 'MIN_PRICE_VARIANT']
const PAGE_FIELDS = [
  'CURRENCY',
  'DISCOUNT_INFO',
  'PLAIN_DESCRIPTION',
  'MEDIA_ITEMS_INFO',
  'VARIANT_OPTION_CHOICE_NAMES',
  'PRODUCT_CHOICES_MEDIA_REFERENCES',
]

function conditionsOf(listing: Listing): ProductSearch {
  const { search, categoryId: id, sort } = listing
  const terms: Filter[] = [{ visible: true }, ...priceTerms(listing, PRICE, String)]
  if (id) terms.push({ 'allCategoriesInfo.categories': { $matchItems: [{ id }] } })
  return {
    filter: { $and: terms },
    sort: sort ? [toSorting(sort, SORT_FIELDS)] : undefined,
    search: search ? { expression: search, fields: ['name'], mode: 'AND' } : undefined,
  }
}

/** Declares its own endpoints: the `productsV3` module would bring the query builder along. */
export const catalogV3: Module<CatalogSource> = ({ service }) => {
  const { get, read } = service<{ product: ProductV3 }>('stores')
  const source: CatalogSource = {
    async list(listing) {
      const { position: cursor, limit } = listing
      // The platform's cursor remembers the conditions, and must not be sent with them.
      const search = {
        ...(!cursor && conditionsOf(listing)),
        cursorPaging: { limit: +limit, cursor },
      }
      const { products = [], pagingMetadata }: SearchProductsResponse = await read(
        '/v3/products/search',
        { body: { search, fields: LIST_FIELDS } },
      )
      return {
        items: products.map(toSummary),
        position: (pagingMetadata?.hasNext !== false && pagingMetadata?.cursors?.next) || undefined,
      }
    },

    async get({ id, slug = '' }) {
      const options = { query: { fields: PAGE_FIELDS }, unwrap: 'product' } as const
      const product = await (id
        ? get('/v3/products/{id}', { ...options, params: { id } })
        : get('/v3/products/slug/{slug}', { ...options, params: { slug } })
      ).catch(ignoreNotFound)
      return product && product.visible !== false ? toProduct(product) : null
    },

    async categories() {
      const all = await readAll(async (cursor?: string) => {
        const { categories = [], pagingMetadata }: QueryCategoriesResponse = await service(
          'categories',
        ).read('/v1/categories/query', {
          body: {
            treeReference: { appNamespace: '@wix/stores' },
            fields: ['DESCRIPTION'],
            query: {
              // An empty filter is refused.
              filter: cursor ? undefined : { name: { $exists: true } },
              cursorPaging: { limit: 1000, cursor },
            },
          },
        })
        return [categories, pagingMetadata?.cursors?.next]
      })
      // Categories are a service of their own, which need not refuse a V1 store. Products do.
      if (!all.length) await source.list({ limit: '1' })
      return visibleOnly(all).map(
        ({ id, slug = '', name = '', description, image, parentCategory }) => ({
          id,
          slug,
          name,
          description: description || undefined,
          image: toImage(image),
          parentId: parentCategory?.id,
        }),
      )
    },
  }
  return source
}

import { type HandcartError, isHandcartError } from '../../http/error'
import type { Module } from '../../http/module'
import { isOutage } from '../../http/outage'
import type { Filter, Query } from '../../query/types'
import type { Product } from '../../stores/types/product'
import type {
  QueryCollectionsResponse,
  QueryProductsResponse,
  QueryProductVariantsResponse,
  QueryStoreVariantsResponse,
} from '../../stores/types/reads'
import { nextOffset, readAll } from './paging'
import { visibleOnly } from './shapes'
import { type CatalogSource, ignoreNotFound, priceTerms, toSorting } from './source'
import {
  hasVariants,
  isSoldOut,
  mainImage,
  type Preorders,
  toProduct,
  toSummary,
} from './v1-product'

const limit = 100
const SORT_FIELDS = { newest: 'numericId', price: 'price', name: 'name' }

/** Declares its own endpoints: the `products` module would bring the query builder along. */
export const catalogV1: Module<CatalogSource> = ({ service }) => {
  const { get, read } = service<{ product: Product }>('storesReader')
  const query = <Answer>(path: string, body: Query): Promise<Answer> =>
    read(path, { body: { query: body } })
  const queryProducts = (body: Query): Promise<QueryProductsResponse> =>
    query('/v1/products/query-platformized', body)

  /** A V1 product does not say whether it takes preorders; its store variants do. */
  async function findPreorders(products: Product[]): Promise<Preorders> {
    if (!products.length) return new Set()
    const filter = { productId: { $in: products.map(({ id }) => id) } }
    const found = await readAll(async (cursor?: string) => {
      const { variants = [], metadata } = await query<QueryStoreVariantsResponse>(
        '/v1/variants/query',
        { filter: cursor ? undefined : filter, cursorPaging: { limit, cursor } },
      )
      return [variants, metadata?.cursors?.next]
    }).catch((error: HandcartError) => {
      // Where shoppers may not ask, the products still show, as sold out.
      if (!isHandcartError(error) || isOutage(error)) throw error
      return []
    })
    return new Set(found.filter((it) => it.preorderInfo?.enabled).map((it) => it.productId))
  }

  return {
    async list(listing) {
      const { search, categoryId, sort } = listing
      const offset = Number(listing.position ?? 0)
      const terms: Filter[] = priceTerms(listing, 'priceData.price', Number)
      for (const word of search?.split(/\s+/) ?? []) terms.push({ name: { $contains: word } })
      if (categoryId) terms.push({ collectionIds: { $hasSome: [categoryId] } })
      const sorting = sort ? [toSorting(sort, SORT_FIELDS)] : undefined
      // Without a unique last key, products that tie could swap places between two pages.
      if (sort !== 'newest') sorting?.push({ fieldName: 'numericId', order: 'ASC' })

      const { products = [], metadata } = await queryProducts({
        filter: terms.length ? { $and: terms } : {},
        sort: sorting,
        paging: { limit: +listing.limit, offset },
      })
      const preorders = await findPreorders(products.filter(isSoldOut))
      return {
        items: visibleOnly(products).map((product) => toSummary(product, preorders)),
        position: nextOffset(offset, products, metadata?.total)?.toString(),
      }
    },

    async get({ id, slug }) {
      const product = id
        ? await get('/v1/products/{id}', { params: { id }, unwrap: 'product' }).catch(
            ignoreNotFound,
          )
        : (await queryProducts({ filter: { slug }, paging: { limit: 1 } })).products?.[0]
      if (!product || product.visible === false) return null

      if (hasVariants(product) && !product.variants?.length) {
        product.variants = await readAll(async (offset: number = 0) => {
          const { variants = [], totalResults }: QueryProductVariantsResponse = await read(
            '/v1/products/{id}/variants/query',
            { params: { id: product.id }, body: { paging: { limit, offset } } },
          )
          return [variants, nextOffset(offset, variants, totalResults)]
        })
      }
      const lacksStock =
        isSoldOut(product) || product.variants?.some(({ stock }) => stock && !stock.inStock)
      return toProduct(product, await findPreorders(lacksStock ? [product] : []))
    },

    async categories() {
      const all = await readAll(async (offset: number = 0) => {
        const { collections = [], metadata } = await query<QueryCollectionsResponse>(
          '/v2/collections/query',
          { paging: { limit, offset } },
        )
        return [collections, nextOffset(offset, collections, metadata?.total)]
      })
      return visibleOnly(all).map(({ id, slug = '', name = '', description, media }) => ({
        id,
        slug,
        name,
        description: description || undefined,
        image: mainImage(media),
      }))
    },
  }
}

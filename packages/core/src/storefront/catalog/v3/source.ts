import type { Filter } from '../../../query/types'
import { STORES_APP_ID } from '../../../stores/app-id'
import type { Category, QueryCategoriesResponse } from '../../../stores/types/category'
import type { ProductV3 } from '../../../stores/types/product-v3'
import { queryAll } from '../paging'
import type { CatalogCategory } from '../product-types'
import { ignoreMissing } from '../refusals'
import { toImage, visibleOnly } from '../shapes'
import type { CatalogSource, SourceContext } from '../source'
import { facetsV3 } from './facets'
import { listV3 } from './list'
import { toProduct } from './product'
import { withStockCounts } from './stock'

const PAGE_FIELDS = [
  'CURRENCY',
  'DISCOUNT_INFO',
  'PLAIN_DESCRIPTION',
  'MEDIA_ITEMS_INFO',
  'VARIANT_OPTION_CHOICE_NAMES',
  'PRODUCT_CHOICES_MEDIA_REFERENCES',
  'INFO_SECTION',
  'INFO_SECTION_PLAIN_DESCRIPTION',
  'DIRECT_CATEGORIES_INFO',
  'SUBSCRIPTION_PRICES_INFO',
]
const CATEGORY_OPTIONS = { treeReference: { appNamespace: '@wix/stores' }, fields: ['DESCRIPTION'] }

export function catalogV3(context: SourceContext): CatalogSource {
  const stores = context.service<{ product: ProductV3 }>('stores')
  const categories = context.service<{ category: Category }>('categories')

  function toCategory(entity: Category): CatalogCategory {
    const { id, slug = '', name = '', description, image, parentCategory } = entity
    return {
      id,
      slug,
      name,
      description: description || undefined,
      image: toImage(image),
      parentId: parentCategory?.id || undefined,
      allProducts: entity.managingAppId === STORES_APP_ID || undefined,
      raw: context.raw ? { version: 'v3', entity } : undefined,
    }
  }

  async function findCategories(filter: Filter): Promise<CatalogCategory[]> {
    const all = await queryAll(filter, 1000, async (query) => {
      const page: QueryCategoriesResponse = await categories.read('/v1/categories/query', {
        body: { ...CATEGORY_OPTIONS, query },
      })
      return [page.categories, page.pagingMetadata]
    })
    const indexOf = ({ parentCategory }: Category): number => parentCategory?.index ?? 0
    return visibleOnly(all)
      .sort((a, b) => indexOf(a) - indexOf(b))
      .map(toCategory)
  }

  return {
    list: (listing) => listV3(context, listing),

    async get({ id, slug = '' }) {
      const options = { query: { fields: PAGE_FIELDS }, unwrap: 'product' } as const
      const entity = await (id
        ? stores.get('/v3/products/{id}', { ...options, params: { id } })
        : stores.get('/v3/products/slug/{slug}', { ...options, params: { slug } })
      ).catch(ignoreMissing)
      if (!entity || entity.visible === false) return null
      const product = toProduct(entity, context)
      return context.stockCounts ? withStockCounts(context, product) : product
    },

    // An empty filter is refused.
    categories: () => findCategories({ name: { $exists: true } }),

    async category({ id, slug = '' }) {
      if (id) return (await findCategories({ id }))[0] ?? null
      const entity = await categories
        .get('/v1/categories/slug/{slug}', {
          params: { slug },
          query: CATEGORY_OPTIONS,
          unwrap: 'category',
        })
        .catch(ignoreMissing)
      return entity && entity.visible !== false ? toCategory(entity) : null
    },

    facets: (listing) => facetsV3(context, listing),
  }
}

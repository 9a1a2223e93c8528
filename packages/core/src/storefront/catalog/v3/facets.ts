import type { ModuleContext } from '../../../http/module'
import type { PagingMetadata, SortOrder } from '../../../query/types'
import type { Aggregation, SearchProductsResponse } from '../../../stores/types/reads-v3'
import type { Money } from '../../types'
import { toBrandFacets, toOptionFacets } from '../facet-counts'
import type { Listing } from '../listing'
import { queryAll } from '../paging'
import { toMoney } from '../shapes'
import type { CatalogFacets } from '../types'
import { conditionsOf, countMatches, PRICE, searchProducts } from './search'

interface Customization {
  name?: string
  choicesSettings?: { choices?: { id?: string; name?: string; colorCode?: string }[] }
}

/** Without a limit the platform gives ten values, and it gives no more than these. */
const value = { limit: 250 }

const AGGREGATIONS: Aggregation[] = [
  { name: 'choices', type: 'VALUE', fieldPath: 'options.choicesSettings.choices.choiceId', value },
  { name: 'brands', type: 'VALUE', fieldPath: 'brand.name', value },
  { name: 'stock', type: 'VALUE', fieldPath: 'inventory.availabilityStatus', value },
]

/** The store's options. Aggregations count choices by id, and only these tell whose they are. */
function readOptions({ service }: ModuleContext): Promise<Customization[]> {
  return queryAll({ customizationType: 'PRODUCT_OPTION' }, 100, async (query) => {
    const page: { customizations?: Customization[]; pagingMetadata?: PagingMetadata } =
      await service('stores').read('/v3/customizations/query', { body: { query } })
    return [page.customizations, page.pagingMetadata]
  })
}

/** The price that V3 sorts and filters by, of the first product found. */
function firstPrice({ products: [product] = [] }: SearchProductsResponse): Money | undefined {
  return product && toMoney(product.actualPriceRange?.minValue?.amount, product.currency)
}

export async function facetsV3(context: ModuleContext, listing: Listing): Promise<CatalogFacets> {
  // The ends of the price range come from products, as an aggregation does not name its currency.
  const firstBy = (
    order: SortOrder,
    aggregations?: Aggregation[],
  ): Promise<SearchProductsResponse> =>
    searchProducts(
      context,
      {
        ...conditionsOf(listing),
        sort: [{ fieldName: PRICE, order }],
        aggregations,
        cursorPaging: { limit: 1 },
      },
      ['CURRENCY'],
    )
  const [cheapest, dearest, inStock, customizations] = await Promise.all([
    firstBy('ASC', AGGREGATIONS),
    firstBy('DESC'),
    countMatches(context, { ...listing, inStock: true }),
    readOptions(context),
  ])
  const counts = (name: string): [value: string, count: number][] =>
    cheapest.aggregationData?.results
      ?.find((result) => result.name === name)
      ?.values?.results?.map(({ value = '', count = 0 }) => [value, count]) ?? []

  const choiceCounts = new Map(counts('choices'))
  const options = customizations.map(({ name = '', choicesSettings }) => ({
    name,
    choices: (choicesSettings?.choices ?? []).map(({ id = '', name = '', colorCode }) => ({
      name,
      count: choiceCounts.get(id) ?? 0,
      color: colorCode || undefined,
    })),
  }))
  const [min, max] = [cheapest, dearest].map(firstPrice)
  return {
    total: counts('stock').reduce((sum, [, count]) => sum + count, 0),
    inStock,
    priceRange: min && max && { min, max },
    brands: toBrandFacets(counts('brands').map(([name, count]) => ({ name, count }))),
    options: toOptionFacets(options),
  }
}

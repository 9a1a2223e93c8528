import type { ModuleContext } from '../../../http/module'
import type { PagingMetadata } from '../../../query/types'
import type { Aggregation, AggregationResult } from '../../../stores/types/reads-v3'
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
  { name: 'min', type: 'SCALAR', fieldPath: PRICE, scalar: { type: 'MIN' } },
  { name: 'max', type: 'SCALAR', fieldPath: PRICE, scalar: { type: 'MAX' } },
]

/** The store's options. Aggregations count choices by id, and only these tell whose they are. */
function readOptions({ service }: ModuleContext): Promise<Customization[]> {
  return queryAll({ customizationType: 'PRODUCT_OPTION' }, 100, async (query) => {
    const page: { customizations?: Customization[]; pagingMetadata?: PagingMetadata } =
      await service('stores').read('/v3/customizations/query', { body: { query } })
    return [page.customizations, page.pagingMetadata]
  })
}

export async function facetsV3(context: ModuleContext, listing: Listing): Promise<CatalogFacets> {
  const [{ products, aggregationData }, inStock, customizations] = await Promise.all([
    // One product comes along to name the currency.
    searchProducts(
      context,
      { ...conditionsOf(listing), aggregations: AGGREGATIONS, cursorPaging: { limit: 1 } },
      ['CURRENCY'],
    ),
    countMatches(context, { ...listing, inStock: true }),
    readOptions(context),
  ])
  const result = (name: string): AggregationResult | undefined =>
    aggregationData?.results?.find((it) => it.name === name)
  const counts = (name: string): [value: string, count: number][] =>
    result(name)?.values?.results?.map(({ value = '', count = 0 }) => [value, count]) ?? []

  const choiceCounts = new Map(counts('choices'))
  const options = customizations.map(({ name = '', choicesSettings }) => ({
    name,
    choices: (choicesSettings?.choices ?? []).map(({ id = '', name = '', colorCode }) => ({
      name,
      count: choiceCounts.get(id) ?? 0,
      color: colorCode || undefined,
    })),
  }))
  const currency = products?.[0]?.currency
  return {
    total: counts('stock').reduce((sum, [, count]) => sum + count, 0),
    inStock,
    priceRange: products?.length
      ? {
          min: toMoney(result('min')?.scalar?.value, currency),
          max: toMoney(result('max')?.scalar?.value, currency),
        }
      : undefined,
    brands: toBrandFacets(counts('brands').map(([name, count]) => ({ name, count }))),
    options: toOptionFacets(options),
  }
}

import type { Aggregation } from '../../../stores/types/reads-v3'
import { safeColor } from '../../markup/safe-values'
import { toBrandFacets, toOptionFacets } from '../facet-counts'
import type { Listing } from '../listing'
import type { SourceContext } from '../source'
import type { CatalogFacets } from '../types'
import {
  BY_STOCK,
  CHOICE_ID,
  countMatches,
  countsIn,
  firstByPrice,
  firstPrice,
  totalIn,
} from './search'
import { inStoreTerms, readOptions } from './store-terms'

/** Without a limit Wix gives ten values, and it gives no more than these. */
const value = { limit: 250 }

const AGGREGATIONS: Aggregation[] = [
  { name: 'choices', type: 'VALUE', fieldPath: CHOICE_ID, value },
  { name: 'brands', type: 'VALUE', fieldPath: 'brand.name', value },
  BY_STOCK,
]

export async function facetsV3(context: SourceContext, wanted: Listing): Promise<CatalogFacets> {
  const listing = await inStoreTerms(context, wanted)
  // The ends of the price range come from products, as an aggregation does not name its currency.
  const [cheapest, dearest, inStock, customizations] = await Promise.all([
    firstByPrice(context, listing, 'ASC', AGGREGATIONS),
    firstByPrice(context, listing, 'DESC'),
    countMatches(context, { ...listing, inStock: true }),
    readOptions(context),
  ])
  const choiceCounts = new Map(countsIn(cheapest, 'choices'))
  const options = customizations.map(({ name = '', choicesSettings }) => ({
    name,
    choices: (choicesSettings?.choices ?? []).map(({ id = '', name = '', colorCode }) => ({
      name,
      count: choiceCounts.get(id) ?? 0,
      color: safeColor(colorCode),
    })),
  }))
  const [min, max] = [cheapest, dearest].map(firstPrice)
  return {
    total: totalIn(cheapest),
    inStock,
    priceRange: min && max && { min, max },
    brands: toBrandFacets(countsIn(cheapest, 'brands').map(([name, count]) => ({ name, count }))),
    options: toOptionFacets(options),
  }
}

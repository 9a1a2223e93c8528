import { HandcartError } from '../../../errors/error'
import type { Filter } from '../../../query/types'
import { countFacets, toBrandFacets, toOptionFacets } from '../facets'
import type { Listing } from '../listing'
import { isListed, scopeOf } from '../matches'
import type { SourceContext } from '../source'
import type { CatalogFacets } from '../types'
import { recentMatchesV3 } from './matches'
import {
  CHOICE_ID,
  commonValues,
  conditionsOf,
  countMatches,
  firstByPrice,
  type ListingV3,
  MAX_VALUES,
} from './search'
import { inStoreTerms, readOptions } from './store-terms'

type Counts = Map<string, number>

/**
 * Counts the matches by the values of a field. Wix gives only the most common values, so the
 * products with the remaining ones are asked for again.
 *
 * @param remaining - Picks the products with values that are not counted yet, if there can be any.
 */
async function countValues(
  context: SourceContext,
  listing: ListingV3,
  fieldPath: string,
  remaining: (counts: Counts) => Filter | undefined,
  wanted?: Set<string>,
): Promise<Counts> {
  const { filter, search } = conditionsOf(listing)
  const counts: Counts = new Map()
  let rest: Filter | undefined
  do {
    const conditions = { filter: rest ? { $and: [filter as Filter, rest] } : filter, search }
    const values = await commonValues(context, conditions, fieldPath)
    const added = values.filter(([value]) => !counts.has(value) && (wanted?.has(value) ?? true))
    for (const [value, count] of added) counts.set(value, count)
    if (values.length < MAX_VALUES) break
    if (rest && !added.length) {
      const message =
        'Wix cannot count so many choices. Narrow the products with categoryId or search'
      throw new HandcartError('application', message, { code: 'TOO_MANY_MATCHES' })
    }
    rest = remaining(counts)
  } while (rest)
  return counts
}

function countBrands(context: SourceContext, listing: ListingV3): Promise<Counts> {
  return countValues(context, { ...listing, brands: undefined }, 'brand.name', (counts) => ({
    $not: { 'brand.name': { $in: [...counts.keys()] } },
  }))
}

/** One count for all the options without a tick, and one for each ticked option, without its ticks. */
async function countChoices(
  context: SourceContext,
  listing: ListingV3,
): Promise<CatalogFacets['options']> {
  const all = await readOptions(context)
  const ticked = Object.keys(listing.choiceIds ?? {})
  const groups = [undefined, ...ticked].map(async (group) => {
    const options = all.filter(({ name }) =>
      group ? isListed(name, [group]) : !isListed(name, ticked),
    )
    const ids = options.flatMap(({ choices }) => choices.map(({ id }) => id))
    const { [group ?? '']: _, ...choiceIds } = listing.choiceIds ?? {}
    const remaining = (counts: Counts): Filter | undefined => {
      const left = ids.filter((id) => !counts.has(id))
      return left.length ? { [CHOICE_ID]: { $hasSome: left } } : undefined
    }
    const others = { ...listing, choiceIds }
    const counts = await countValues(context, others, CHOICE_ID, remaining, new Set(ids))
    return options.map(({ name, choices }) => ({
      name,
      choices: choices.map(({ id, ...choice }) => ({ ...choice, count: counts.get(id) ?? 0 })),
    }))
  })
  return (await Promise.all(groups)).flat()
}

export async function facetsV3(context: SourceContext, wanted: Listing): Promise<CatalogFacets> {
  const { all } = await recentMatchesV3(context, scopeOf(wanted))
  if (all) return countFacets(all, wanted, context.language)

  const listing = await inStoreTerms(context, wanted)
  const anyPrice = { ...listing, minPrice: undefined, maxPrice: undefined }
  // The ends of the price range come from products, as an aggregation does not name its currency.
  const [total, inStock, min, max, brands, options] = await Promise.all([
    countMatches(context, listing),
    countMatches(context, { ...listing, inStock: true }),
    firstByPrice(context, anyPrice, 'ASC'),
    firstByPrice(context, anyPrice, 'DESC'),
    countBrands(context, listing),
    countChoices(context, listing),
  ])
  const brandCounts = [...brands].map(([name, count]) => ({ name, count }))
  return {
    total,
    inStock,
    priceRange: min && max && { min, max },
    brands: toBrandFacets(brandCounts, wanted, context.language),
    options: toOptionFacets(options, wanted, context.language),
  }
}

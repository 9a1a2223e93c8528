import { foldText, formText } from './form-values'
import type { Listing } from './listing'
import { byName, byPrice, failedGroups, isListed, optionGroup } from './matches'
import type { Match } from './source'
import type { CatalogFacet, CatalogFacets } from './types'

type OptionFacets = CatalogFacets['options']

/**
 * Adds up the counts of equal names. A new name goes before the next known one of its list, so that
 * `S, L` and `S, M, L` give `S, M, L`.
 */
function mergeCounts(lists: CatalogFacet[][]): CatalogFacet[] {
  const merged: CatalogFacet[] = []
  const known = new Map<string | undefined, CatalogFacet>()
  for (const list of lists) {
    let next: CatalogFacet | undefined
    for (const { name, count, color } of [...list].reverse()) {
      const key = foldText(name)
      const facet = known.get(key) ?? { name, count: 0 }
      if (!known.has(key)) merged.splice(next ? merged.indexOf(next) : merged.length, 0, facet)
      known.set(key, facet)
      facet.count += count
      facet.color ??= color
      next = facet
    }
  }
  return merged
}

/** A ticked name keeps its spelling, by which the page knows its box. */
function shownName(name: string, ticked: string[]): string {
  return ticked.find((it) => isListed(name, [it])) ?? formText(name) ?? ''
}

/** What leads nowhere is left out, unless it is ticked: the shopper has to be able to untick it. */
function toGroup(lists: CatalogFacet[][], ticked: string[] = []): CatalogFacet[] {
  return mergeCounts([...lists, ...ticked.map((name) => [{ name, count: 0 }])])
    .map((facet) => ({ ...facet, name: shownName(facet.name, ticked) }))
    .filter(({ name, count }) => name && (count || ticked.includes(name)))
}

export function toBrandFacets(
  brands: CatalogFacet[],
  listing: Listing,
  language?: string,
): CatalogFacet[] {
  return toGroup([brands], listing.brands).sort(byName(language))
}

/** Joins the options that share a name, as a filter takes them for one. */
export function toOptionFacets(
  options: OptionFacets,
  { choices = {} }: Listing,
  language?: string,
): OptionFacets {
  const ticked = new Map(Object.entries(choices))
  const lists = new Map([...ticked.keys()].map((name) => [name, [] as CatalogFacet[][]]))
  for (const option of options) {
    const name = shownName(option.name, [...lists.keys()])
    if (!lists.has(name)) lists.set(name, [])
    lists.get(name)?.push(option.choices)
  }
  return [...lists]
    .map(([name, ofOption]) => ({ name, choices: toGroup(ofOption, ticked.get(name)) }))
    .filter(({ choices }) => choices.length)
    .sort(byName(language))
}

/** Each group is counted under the filters of all the other groups, which is what a click gives. */
export function countFacets(all: Match[], listing: Listing, language?: string): CatalogFacets {
  const failures = new Map(all.map((match) => [match, failedGroups(match, listing)]))
  const countsFor = (match: Match, group?: string): boolean =>
    !failures.get(match)?.some((failed) => failed !== group)
  const found = all.filter((match) => countsFor(match))
  const priced = all.filter((match) => countsFor(match, 'price')).sort(byPrice)
  const [min, max] = [priced[0]?.item.price, priced.at(-1)?.item.price]
  const brands = all.map((match) => ({
    name: match.item.brand ?? '',
    count: Number(countsFor(match, 'brands')),
  }))
  const options = all.flatMap((match) =>
    match.options.map(({ name, choices }) => {
      const count = Number(countsFor(match, optionGroup(name)))
      return { name, choices: choices.map((choice) => ({ ...choice, count })) }
    }),
  )
  return {
    total: found.length,
    inStock: found.filter(({ item }) => item.available).length,
    priceRange: min && max && { min, max },
    brands: toBrandFacets(brands, listing, language),
    options: toOptionFacets(options, listing, language),
  }
}

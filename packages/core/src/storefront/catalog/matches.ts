import { isBelow } from '../../money/decimal'
import { toSummary } from './cards'
import { foldText } from './form-values'
import { hasTicks, type Listing, usesPrices } from './listing'
import type { BasicProduct } from './product-types'
import type { Match, SourceContext, SourcePage } from './source'

// Wix filters and sorts by prices that shoppers do not see, and V1 has no filter for stock, brands
// or choices. The catalog therefore reads all the matches, and does that work itself.

/** The most products that are read for one list. */
export const MAX_MATCHES = 1000

export interface Matches {
  total: number
  /** Missing when there are too many to read. */
  all?: Match[]
  /** They were read in parts, and may not be in Wix's order. */
  reordered?: boolean
}

/** The conditions that Wix applies before the catalog applies the rest. */
export type Scope = Partial<Listing>

export function scopeOf({ search, ids, categoryIds }: Listing): Scope {
  return { search, ids, categoryIds }
}

export function toMatch(product: BasicProduct, sequence: number): Match {
  const options = product.options
    .filter(({ kind }) => kind !== 'modifier')
    .map(({ name, choices }) => ({
      name,
      choices: choices.map(({ name, color }) => ({ name, color })),
    }))
  return { item: toSummary(product), options, sequence }
}

/** A product that moves between two pages while they are read comes twice. */
export function withoutRepeats(matches: Match[]): Match[] {
  return [...new Map(matches.map((match) => [match.item.id, match])).values()]
}

export function matchesKey(context: SourceContext, scope: Scope): string {
  const { version, member, language, currency, raw, v1MatchLimit } = context
  return JSON.stringify([version, member, language, currency, !!raw, v1MatchLimit, scope])
}

/** The matches of a scope, from the last minute if they were read then. */
export function recentMatches(
  context: SourceContext,
  scope: Scope,
  read: (scope: Scope) => Promise<Matches>,
): Promise<Matches> {
  return context.recent.get(matchesKey(context, scope), () => read(scope), context.signal)
}

/** A list by ids alone takes one request, so it is read afresh like any plain list. */
export function isPlainIdList(listing: Listing): boolean {
  return !!listing.ids && !hasTicks(listing) && !usesPrices(listing)
}

/** Names are typed by hand, in a URL and on each V1 product, so case and outer spaces vary. */
export function isListed(name: string, wanted: string[]): boolean {
  return wanted.map(foldText).includes(foldText(name))
}

/** The name of an option's group of filters, which cannot be taken for another group's. */
export const optionGroup = (option: string): string => `choices.${foldText(option)}`

/** The groups of filters that a product does not pass. */
export function failedGroups(
  { item, options }: Omit<Match, 'sequence'>,
  listing: Listing,
): string[] {
  const { minPrice, maxPrice, inStock, brands, choices = {} } = listing
  const { price, available, brand = '' } = item
  const failed: string[] = []
  if (
    (minPrice && isBelow(price.amount, minPrice)) ||
    (maxPrice && isBelow(maxPrice, price.amount))
  ) {
    failed.push('price')
  }
  if (inStock && !available) failed.push('stock')
  if (brands && !isListed(brand, brands)) failed.push('brands')
  for (const [option, wanted] of Object.entries(choices)) {
    const offered = options.flatMap(({ name, choices }) =>
      isListed(name, [option]) ? choices : [],
    )
    if (!offered.some(({ name }) => isListed(name, wanted))) failed.push(optionGroup(option))
  }
  return failed
}

export function passing(matches: Match[], listing: Listing): Match[] {
  return matches.filter((match) => !failedGroups(match, listing).length)
}

type Order = (a: Match, b: Match) => number

export const byPrice: Order = (a, b) => Number(a.item.price.amount) - Number(b.item.price.amount)

/** The runtime's own language would let a server and a browser disagree. */
export function byName(language = 'en'): (a: { name: string }, b: { name: string }) => number {
  const { compare } = new Intl.Collator(language)
  return (a, b) => compare(a.name, b.name)
}

/** Without a sort or ids, the order stays as it is. */
export function orderOf({ sort, ids = [] }: Listing, language?: string): Order {
  if (!sort) return (a, b) => ids.indexOf(a.item.id) - ids.indexOf(b.item.id)
  const compare = byName(language)
  const rising: Record<string, Order> = {
    price: byPrice,
    name: (a, b) => compare(a.item, b.item),
    newest: (a, b) => a.sequence - b.sequence,
    updated: (a, b) => Date.parse(a.item.updatedDate ?? '') - Date.parse(b.item.updatedDate ?? ''),
  }
  const [subject = '', direction] = sort.split('-')
  const order = rising[subject] as Order
  return direction === 'asc' ? order : (a, b) => order(b, a)
}

/** Filters and sorts all the matches of a scope, and cuts a page out of them. */
export function pageOf(all: Match[], listing: Listing, language?: string): SourcePage {
  const found = passing(all, listing).sort(orderOf(listing, language))
  const end = listing.offset + listing.limit
  return {
    matches: found.slice(listing.offset, end),
    next: end < found.length ? { offset: end } : undefined,
    total: found.length,
  }
}

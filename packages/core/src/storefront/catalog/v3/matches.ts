import type { Filter } from '../../../query/types'
import type { ProductV3 } from '../../../stores/types/product-v3'
import type { ProductSearch } from '../../../stores/types/reads-v3'
import { MAX_LIMIT } from '../listing'
import {
  MAX_MATCHES,
  type Matches,
  recentMatches,
  type Scope,
  toMatch,
  withoutRepeats,
} from '../matches'
import { missingPages } from '../paging'
import { ignoreDenial } from '../refusals'
import type { Match, SourceContext } from '../source'
import { listsWrongPrice, toBasicProduct } from './product'
import {
  BY_STOCK,
  conditionsOf,
  LIST_FIELDS,
  nextCursorIn,
  searchProducts,
  totalIn,
} from './search'
import { withVariants } from './variants'

/** Up to here, following the cursor takes hardly longer than reading in parts. */
const MAX_READ_IN_TURN = 300
/** Ids are random, so a part that holds this many on average nearly always fits in one answer. */
const PART_SIZE = 75
const ID_STARTS = '0123456789abcdef'

export async function toMatchesV3(
  context: SourceContext,
  products: ProductV3[] = [],
): Promise<Match[]> {
  return (await withVariants(context, products, listsWrongPrice)).map((entity) =>
    toMatch(toBasicProduct(entity, context), Date.parse(entity.createdDate ?? '') || 0),
  )
}

/** Follows a search from `cursor`, or from its start, until its end or until it has too many. */
async function readOn(
  context: SourceContext,
  conditions: ProductSearch,
  cursor?: string,
): Promise<Match[]> {
  const matches: Match[] = []
  do {
    const search = { ...(!cursor && conditions), cursorPaging: { limit: MAX_LIMIT, cursor } }
    const answer = await searchProducts(context, search, LIST_FIELDS)
    if (cursor && nextCursorIn(answer) === cursor) throw missingPages()
    matches.push(...(await toMatchesV3(context, answer.products)))
    cursor = nextCursorIn(answer)
  } while (cursor && matches.length <= MAX_MATCHES)
  return matches
}

/** V3 has no offsets to read side by side, but the first digit of the id splits the matches too. */
async function readInParts(
  context: SourceContext,
  { filter }: ProductSearch,
  total: number,
): Promise<Match[]> {
  const digitsPerPart = Math.max(1, Math.floor((ID_STARTS.length * PART_SIZE) / total))
  const parts: Promise<Match[]>[] = []
  for (let start = 0; start < ID_STARTS.length; start += digitsPerPart) {
    const digits = [...ID_STARTS.slice(start, start + digitsPerPart)]
    const part = { $or: digits.map((digit) => ({ id: { $startsWith: digit } })) }
    parts.push(readOn(context, { filter: { $and: [filter as Filter, part] } }))
  }
  return (await Promise.all(parts)).flat()
}

export async function readMatchesV3(context: SourceContext, scope: Scope): Promise<Matches> {
  const conditions = conditionsOf(scope)
  const search = { ...conditions, aggregations: [BY_STOCK], cursorPaging: { limit: MAX_LIMIT } }
  const first = await searchProducts(context, search, LIST_FIELDS)
  const { products = [] } = first
  const total = totalIn(first)
  if (total > MAX_MATCHES) return { total }

  // The parts of a text search could not be put back in the order of their relevance.
  if (total > MAX_READ_IN_TURN && !scope.search) {
    const all = await readInParts(context, conditions, total).catch(ignoreDenial)
    if (all?.length === total) {
      const isNewestFirst = `${products[0]?.createdDate}` > `${products.at(-1)?.createdDate}`
      all.sort((a, b) => (isNewestFirst ? b.sequence - a.sequence : a.sequence - b.sequence))
      return { total, all, reordered: products.some(({ id }, index) => id !== all[index]?.item.id) }
    }
  }
  const cursor = nextCursorIn(first)
  const pages = await Promise.all([
    toMatchesV3(context, products),
    cursor ? readOn(context, conditions, cursor) : [],
  ])
  const all = withoutRepeats(pages.flat())
  return { total: all.length, all: all.length > MAX_MATCHES ? undefined : all }
}

export function recentMatchesV3(context: SourceContext, scope: Scope): Promise<Matches> {
  return recentMatches(context, scope, () => readMatchesV3(context, scope))
}

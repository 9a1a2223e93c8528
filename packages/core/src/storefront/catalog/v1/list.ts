import type { QueryProductsResponse } from '../../../stores/types/reads'
import { type Listing, MAX_LIMIT } from '../listing'
import { type Matches, type Scope, withoutRepeats } from '../matches'
import type { SourceContext, SourcePage } from '../source'
import { nextOffset } from './offsets'
import { toMatches } from './preorders'
import { queryProducts, scopeQuery } from './queries'

const MAX_ATTEMPTS = 3

const totalOf = ({ metadata }: QueryProductsResponse): number => metadata?.total ?? 0

/** @param answer - The answer to `pageQuery(listing)`. */
export async function toPage(
  context: SourceContext,
  { offset, after, sort }: Listing,
  answer: QueryProductsResponse,
): Promise<SourcePage> {
  const { products = [] } = answer
  // A query that starts after a product counts only what follows it.
  const total = totalOf(answer) + (after ? offset : 0)
  const next = nextOffset(offset, products, total)
  // Paging by key has no ceiling, unlike offsets, and misses nothing when a product is deleted.
  const last = sort === 'newest' ? products.at(-1)?.numericId : undefined
  return {
    matches: await toMatches(context, products),
    next: next ? { offset: next, after: last } : undefined,
    total,
  }
}

/**
 * Reads the rest of a scope's products, all pages at once.
 *
 * @param first - The answer to `scopeQuery(scope)`.
 */
export async function readMatches(
  context: SourceContext,
  scope: Scope,
  first: QueryProductsResponse,
  attempt = 1,
): Promise<Matches> {
  const total = totalOf(first)
  if (!scope.ids && total > context.v1MatchLimit) return { total }
  let hasShifted = false
  const pages = await Promise.all(
    Array.from({ length: Math.ceil(total / MAX_LIMIT) || 1 }, async (_, index) => {
      const offset = index * MAX_LIMIT
      const answer = offset ? await queryProducts(context, scopeQuery(scope, offset)) : first
      hasShifted ||= totalOf(answer) !== total
      return toMatches(context, answer.products)
    }),
  )
  if (hasShifted && attempt < MAX_ATTEMPTS) {
    // A product came or went in between, which moves another across the edge of a page.
    return readMatches(context, scope, await queryProducts(context, scopeQuery(scope)), attempt + 1)
  }
  return { total, all: withoutRepeats(pages.flat()) }
}

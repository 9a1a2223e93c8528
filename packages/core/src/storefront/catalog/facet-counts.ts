import type { CatalogFacet, CatalogFacets } from './types'

type Options = CatalogFacets['options']

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name)

/** Adds up the counts of equal names, in the order of their first appearance. */
function sumCounts(facets: CatalogFacet[]): CatalogFacet[] {
  const sums = new Map<string, CatalogFacet>()
  for (const { name, count, color } of facets) {
    const before = sums.get(name)
    if (name && count) {
      sums.set(name, { name, count: count + (before?.count ?? 0), color: before?.color ?? color })
    }
  }
  return [...sums.values()]
}

export function toBrandFacets(brands: CatalogFacet[]): CatalogFacet[] {
  return sumCounts(brands).sort(byName)
}

/** Joins the options that share a name, as a filter takes them for one. */
export function toOptionFacets(options: Options): Options {
  const names = new Set(options.map(({ name }) => name))
  return [...names]
    .map((name) => ({
      name,
      choices: sumCounts(options.flatMap((option) => (option.name === name ? option.choices : []))),
    }))
    .filter(({ choices }) => choices.length)
    .sort(byName)
}

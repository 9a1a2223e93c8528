import type { AnyClient } from '../../client/types'
import { type HandcartError, usageError } from '../../errors/error'
import type { ModuleContext } from '../../http/module'
import { cleanText, refuseUnknown, wholeNumber } from '../../values/arguments'
import { toCursor } from './cursor'
import { MAX_LIMIT, toListing } from './listing'
import type { CatalogCategory } from './product-types'
import { relatedIds } from './related'
import type { CatalogSource, CheckedOptions, SourceContext } from './source'
import { memoryOf } from './store-memory'
import type { Catalog, CatalogCallOptions, CatalogOptions, ProductLookup } from './types'
import { countAhead } from './v1/match-counts'
import { catalogV1 } from './v1/source'
import { probeV3 } from './v3/search'
import { catalogV3 } from './v3/source'
import type { ReadSettings, Version } from './version'

const SOURCES = { v1: catalogV1, v3: catalogV3 }

const contextOf = (context: ModuleContext): ModuleContext => context

function cleanLookup(lookup: ProductLookup, method: string): ProductLookup {
  const text = cleanText(lookup?.id ?? lookup?.slug, `The slug or id in ${method}({ slug })`)
  if (lookup.id) return { id: text }
  try {
    return { slug: decodeURIComponent(text) }
  } catch {
    // The percent sign is the slug's own.
    return { slug: text }
  }
}

/** Wix's 404 for a category can look like a gateway's. The list of all tells them apart. */
function findCategory(
  source: CatalogSource,
  lookup: ProductLookup,
): Promise<CatalogCategory | null> {
  return source.category(lookup).catch(async (error: HandcartError) => {
    if (error?.status !== 404) throw error
    const all = await source.categories()
    return all.find(({ id, slug }) => id === lookup.id || slug === lookup.slug) ?? null
  })
}

function checkCatalogOptions(options: CatalogOptions): CheckedOptions {
  refuseUnknown(options, {
    version: true,
    raw: true,
    stockCounts: true,
    v1Plans: true,
    v1MatchLimit: true,
  })
  const { version, v1MatchLimit = 100 } = options
  if (version && version !== 'v1' && version !== 'v3') {
    throw usageError("version must be 'v1' or 'v3'")
  }
  return { ...options, v1MatchLimit: wholeNumber(v1MatchLimit, 'v1MatchLimit', 0, 1000) }
}

/**
 * Reads a store's products and categories in one shape, whether it runs Catalog V1 or V3.
 *
 * @example
 * ```ts
 * const catalog = createCatalog(client)
 * const { items, nextCursor } = await catalog.listProducts({ search: 'mug', sort: 'price-asc' })
 * ```
 */
export function createCatalog(client: AnyClient, given: CatalogOptions = {}): Catalog {
  if (!client?.use) throw usageError('createCatalog takes a client from createClient')
  const options = checkCatalogOptions(given)
  const { version } = options
  const probe = (): Promise<unknown> => probeV3(client.use(contextOf))
  const { versionedRead, v1Counts } = memoryOf(client)

  function contextFor({ signal }: CatalogCallOptions = {}): SourceContext {
    const caller = signal ? client.withOptions({ signal }) : client
    const inStoreCurrency = (): ModuleContext => caller.withOptions({ currency: '' }).use(contextOf)
    return { ...caller.use(contextOf), ...options, v1Counts, inStoreCurrency }
  }

  async function read<Result>(
    work: (source: CatalogSource, version: Version) => Promise<Result>,
    call?: CatalogCallOptions,
    { pinned = version, ...settings }: Partial<ReadSettings> = {},
  ): Promise<Result> {
    const context = contextFor(call)
    const result = await versionedRead((found) => work(SOURCES[found](context), found), {
      ...settings,
      signal: context.signal,
      pinned,
      probe,
    })
    // Drops the fields without a value, which some servers refuse to serialise.
    return JSON.parse(JSON.stringify(result))
  }

  const catalog: Catalog = {
    async listProducts(options, call) {
      const listing = toListing(options ?? {})
      const { withTotal, ...conditions } = listing
      if (listing.ids?.length === 0) return { items: [], ...(withTotal && { total: 0 }) }
      return read(
        async (source, found) => {
          const { items, next, total } = await source.list(listing)
          return {
            items,
            nextCursor: next && toCursor({ ...conditions, ...next, version: found }),
            total: withTotal ? total : undefined,
          }
        },
        call,
        { pinned: listing.version, whileUnknown: () => countAhead(contextFor(call), listing) },
      )
    },
    async getProduct(lookup, call) {
      const wanted = cleanLookup(lookup, 'getProduct')
      return read((source) => source.get(wanted), call)
    },
    listCategories: (call) =>
      read(
        async (source) => {
          const categories = await source.categories()
          // A wrong pin would otherwise look like a store without categories.
          if (version === 'v3' && !categories.length) await probe()
          return categories
        },
        call,
        { needsProbe: true },
      ),
    async getCategory(lookup, call) {
      const wanted = cleanLookup(lookup, 'getCategory')
      return read((source) => findCategory(source, wanted), call, { needsProbe: true })
    },
    async getFacets(options, call) {
      const listing = toListing(options ?? {})
      if (listing.ids?.length === 0) return { total: 0, inStock: 0, brands: [], options: [] }
      return read((source) => source.facets(listing), call)
    },
    async getRelated(productId, { limit = 4 } = {}, call) {
      const id = cleanText(productId, 'The productId in getRelated(productId)')
      const most = wholeNumber(limit, 'limit', 1, MAX_LIMIT)
      const ids = await relatedIds(contextFor(call), id)
      return (await catalog.listProducts({ ids: ids.slice(0, most) }, call)).items
    },
    getVersion: (call) => read(async (_, found) => found, call, { needsProbe: true }),
  }
  return catalog
}

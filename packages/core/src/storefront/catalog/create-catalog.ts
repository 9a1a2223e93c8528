import { sessionOf } from '../../auth/session/shopper-session'
import type { AnyClient } from '../../client/types'
import { type HandcartError, usageError } from '../../errors/error'
import type { ModuleContext } from '../../http/module'
import { cleanText, refuseUnknown, wholeNumber } from '../../values/arguments'
import { toCursor } from './cursor'
import { toListOptions } from './list-params'
import { MAX_LIMIT, toListing } from './listing'
import { MAX_MATCHES } from './matches'
import type { CatalogCategory } from './product-types'
import { withReader } from './reader'
import { relatedIds } from './related'
import type { CatalogSource, SourceContext } from './source'
import { memoryOf } from './store-memory'
import type { Catalog, CatalogCallOptions, CatalogOptions, ProductLookup } from './types'
import { catalogV1 } from './v1/source'
import { probeV3 } from './v3/search'
import { catalogV3 } from './v3/source'
import type { ReadSettings } from './version'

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

function checkCatalogOptions(options: CatalogOptions): CatalogOptions & { v1MatchLimit: number } {
  refuseUnknown(options, {
    version: true,
    raw: true,
    stockCounts: true,
    v1Plans: true,
    v1MatchLimit: true,
    v1BasePrices: true,
  })
  const { version } = options
  if (version && version !== 'v1' && version !== 'v3') {
    throw usageError("version must be 'v1' or 'v3'")
  }
  const limit = wholeNumber(options.v1MatchLimit ?? MAX_MATCHES, 'v1MatchLimit', 0, MAX_MATCHES)
  return { ...options, v1MatchLimit: limit, v1BasePrices: options.v1BasePrices ?? limit === 0 }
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
  const probe = (): Promise<unknown> => probeV3(client.use(contextOf))
  const { versionedRead, recent } = memoryOf(client)
  const clientFor = ({ signal }: CatalogCallOptions = {}): AnyClient =>
    signal ? client.withOptions({ signal }) : client

  async function read<Result>(
    work: (source: CatalogSource, context: SourceContext) => Promise<Result>,
    call?: CatalogCallOptions,
    { pinned, needsProbe }: Partial<ReadSettings> = {},
  ): Promise<Result> {
    const caller = clientFor(call)
    const services = caller.use(contextOf)
    const inStoreCurrency = (): ModuleContext => caller.withOptions({ currency: '' }).use(contextOf)
    const shopper = sessionOf(client.auth)?.getSnapshot()
    const member = shopper?.loggedIn ? shopper.id : undefined
    const result = await versionedRead(
      (version) => {
        const context = { ...services, ...options, version, recent, member, inStoreCurrency }
        return work(SOURCES[version](context), context)
      },
      { signal: services.signal, pinned, expected: options.version, needsProbe, probe },
    )
    // Drops the fields without a value, which some servers refuse to serialise. The copy also keeps
    // the caller's changes out of the recent reads.
    return JSON.parse(JSON.stringify(result))
  }

  const catalog: Catalog = {
    async listProducts(options, call) {
      const listing = toListing(toListOptions(options))
      const { withTotal, ...conditions } = listing
      if (listing.ids?.length === 0) return { items: [], ...(withTotal && { total: 0 }) }
      return read(
        async (source, { version }) => {
          const { matches, next, total } = await source.list(listing)
          return {
            items: matches.map(({ item }) => item),
            nextCursor: next && toCursor({ ...conditions, ...next, version }),
            total: withTotal ? total : undefined,
          }
        },
        call,
        { pinned: listing.version },
      )
    },
    async getProduct(lookup, call) {
      const wanted = cleanLookup(lookup, 'getProduct')
      return read((source) => source.get(wanted), call)
    },
    listCategories: (call) => read((source) => source.categories(), call, { needsProbe: true }),
    async getCategory(lookup, call) {
      const wanted = cleanLookup(lookup, 'getCategory')
      return read((source) => findCategory(source, wanted), call, { needsProbe: true })
    },
    async getFacets(options, call) {
      const listing = toListing(toListOptions(options))
      if (listing.ids?.length === 0) return { total: 0, inStock: 0, brands: [], options: [] }
      return read((source) => source.facets(listing), call)
    },
    async getRelated(productId, options, call) {
      refuseUnknown(options, { limit: true })
      const id = cleanText(productId, 'The productId in getRelated(productId)')
      const most = wholeNumber(options?.limit ?? 4, 'limit', 1, MAX_LIMIT)
      const ids = await relatedIds(clientFor(call).use(contextOf), id)
      return (await catalog.listProducts({ ids: ids.slice(0, most) }, call)).items
    },
    getVersion: (call) => read(async (_, { version }) => version, call, { needsProbe: true }),
    forget: recent.clear,
  }
  return withReader(catalog, read)
}

import type { AnyClient } from '../../client/types'
import { requireText } from '../../http/arguments'
import { usageError } from '../../http/error'
import type { ModuleContext } from '../../http/module'
import { catalogVersioning } from '../../stores/catalog-versioning'
import { toCursor, toListing } from './listing'
import type { CatalogSource } from './source'
import type { Catalog, CatalogCallOptions, CatalogOptions } from './types'
import { catalogV1 } from './v1-source'
import { catalogV3 } from './v3-source'
import { createVersionedRead, type Version } from './version'

const SOURCES = { v1: catalogV1, v3: catalogV3 }

const signalOf = ({ signal }: ModuleContext): AbortSignal | undefined => signal

/**
 * Reads a store's products and categories in one shape, whether it runs Catalog V1 or V3. Keep the
 * catalog for as long as the client: it remembers the store's version. It caches nothing else.
 *
 * @example
 * ```ts
 * const catalog = createCatalog(client)
 * const { items, nextCursor } = await catalog.listProducts({ search: 'mug', sort: 'price-asc' })
 * ```
 */
export function createCatalog(client: AnyClient, { version }: CatalogOptions = {}): Catalog {
  if (!client?.use) throw usageError('createCatalog takes a client from createClient')
  if (version && !Object.hasOwn(SOURCES, version)) throw usageError("version must be 'v1' or 'v3'")
  const versionedRead = createVersionedRead(client.use(catalogVersioning).getCatalogVersion)

  async function read<Result>(
    work: (source: CatalogSource, version: Version) => Promise<Result>,
    { signal }: CatalogCallOptions = {},
    only = version,
  ): Promise<Result> {
    const scoped = signal ? client.withOptions({ signal }) : client
    const result = await versionedRead(
      (found) => work(scoped.use(SOURCES[found]), found),
      scoped.use(signalOf),
      only,
    )
    // Drops the fields without a value, which some servers refuse to serialise.
    return JSON.parse(JSON.stringify(result))
  }

  return {
    async listProducts(options = {}, call) {
      const listing = toListing(options)
      return read(
        async (source, found) => {
          const { items, position } = await source.list(listing)
          return {
            items,
            nextCursor: position && toCursor({ ...listing, position, version: found }),
          }
        },
        call,
        listing.version,
      )
    },
    async getProduct(lookup, call) {
      requireText(lookup?.id ?? lookup?.slug, 'The slug or id in getProduct({ slug })')
      return read((source) => source.get(lookup), call)
    },
    listCategories: (call) => read((source) => source.categories(), call),
  }
}

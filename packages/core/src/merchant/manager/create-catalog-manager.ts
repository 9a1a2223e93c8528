import type { AnyClient } from '../../client/types'
import { HandcartError, usageError } from '../../errors/error'
import { catalogVersioning } from '../../stores/catalog-versioning'
import { refuseUnknown } from '../../values/arguments'
import { list, optional, text } from './checks'
import { toDraft } from './describe'
import { endSale, startSale } from './sale'
import { setStock } from './set-stock'
import { readSiteCurrency } from './site-currency'
import type { Store } from './store'
import { sync } from './sync'
import type { CatalogManager, CatalogRunOptions } from './types'
import { openV1Store } from './v1/store'
import { openV3Store } from './v3/store'

const RUN_OPTIONS = { dryRun: true, onProgress: true, signal: true } as const
const handleList = optional(list(text(Infinity), Infinity))

/**
 * Manages the catalog of a store on either version.
 *
 * @example
 * const manager = createCatalogManager(createClient({ auth: apiKeyStrategy({ apiKey, siteId }) }))
 * await manager.sync([{ handle: 'mug', name: 'Mug', price: '12.50', stock: 40 }])
 * @param client - One with an API key or an app's credentials. It needs no modules.
 */
export function createCatalogManager(client: AnyClient): CatalogManager {
  if (typeof client?.withOptions !== 'function')
    throw usageError('createCatalogManager takes a client')
  if (client.currency || client.language) {
    throw usageError(
      'The manager compares prices and names as the store has them: use a client without currency or language',
    )
  }
  let version: 'v1' | 'v3' | undefined

  const clientFor = (signal?: AbortSignal): AnyClient =>
    client.withOptions({ signal, waitOutRateLimits: true, fetchOptions: { cache: 'no-store' } })

  async function getVersion(signal?: AbortSignal): Promise<'v1' | 'v3'> {
    if (version) return version
    const { catalogVersion: code } = await clientFor(signal)
      .use(catalogVersioning)
      .getCatalogVersion()
    if (code !== 'V1_CATALOG' && code !== 'V3_CATALOG') {
      throw new HandcartError('application', 'This site has no store: add Wix Stores to it', {
        code,
      })
    }
    version = code === 'V1_CATALOG' ? 'v1' : 'v3'
    return version
  }

  /** Asks for the version only when called, so that bad arguments are refused before any request. */
  const opener =
    ({ signal }: CatalogRunOptions) =>
    async (): Promise<Store> =>
      (await getVersion(signal)) === 'v1'
        ? openV1Store(clientFor(signal))
        : openV3Store(clientFor(signal))

  return {
    getVersion: () => getVersion(),
    async getCurrency() {
      const store = await opener({})()
      return (await store.readCurrency()) ?? readSiteCurrency(clientFor())
    },
    async sync(drafts, options = {}) {
      refuseUnknown(options, { ...RUN_OPTIONS, keepStock: true })
      return sync(opener(options), drafts, options)
    },
    async *export(options = {}) {
      refuseUnknown(options, { signal: true, handles: true })
      const handles = handleList(options.handles, ['handles'])
      const store = await opener(options)()
      const directory = await store.readCategories()
      for await (const { state, digits } of store.read(directory, handles && [...new Set(handles)]))
        yield toDraft(state, digits)
    },
    async setStock(counts, options = {}) {
      refuseUnknown(options, RUN_OPTIONS)
      return setStock(opener(options), counts, options)
    },
    async startSale(given) {
      const options = { ...given }
      refuseUnknown(options, { ...RUN_OPTIONS, percent: true, categories: true, handles: true })
      return startSale(opener(options), options)
    },
    async endSale(sale, options = {}) {
      refuseUnknown(options, RUN_OPTIONS)
      return endSale(opener(options), sale, options)
    },
  }
}

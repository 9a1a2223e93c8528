import { createSandbox } from '@handcart/sandbox'
import nock from 'nock'
import { afterEach, expect, vi } from 'vitest'
import { createClient, memoryStorage, oauthStrategy } from '../src/index'
import { createCatalog } from '../src/storefront/index'
import { HOST, useNock, wireClient } from './wire'

export const V1_LIST = '/stores-reader/v1/products/query-platformized'
export const V3_LIST = '/stores/v3/products/search'
export const CLAIMS_V1 = 'CATALOG_V1_SITE_CALLING_CATALOG_V3_API'
export const CLAIMS_V3 = 'CATALOG_V3_CALLING_CATALOG_V1_API'

export const api = () => nock(HOST)
export const refusal = (code) => ({ message: code, details: { applicationError: { code } } })
export const usd = (amount) => ({ amount, currency: 'USD' })
export const named = (name) => ({ products: [{ id: name, name }] })
export const slugs = (products) => products.map(({ slug }) => slug)

/** A catalog whose requests nock answers. */
export const catalogOf = (version, options = {}) =>
  createCatalog(wireClient({}, { retries: 0 }), { version, ...options })

/** Fails each test of the calling file that leaves an expected request unsent. */
export function useEveryMock() {
  useNock()
  afterEach(() => {
    vi.useRealTimers()
    expect(nock.pendingMocks()).toEqual([])
  })
}

/** A catalog on a new sandbox. */
export async function openStore(store, options = {}) {
  const sandbox = await createSandbox({ catalog: 'v1', ...store })
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const client = createClient({ auth, fetch: sandbox.fetch, retries: 0 })
  const stored = (slug) => sandbox.catalog.products().find((product) => product.slug === slug)
  return { sandbox, client, stored, catalog: createCatalog(client, options) }
}

export async function listAll(catalog, options) {
  const all = []
  let cursor: string | undefined
  do {
    const page = await catalog.listProducts({ ...options, cursor })
    all.push(...page.items)
    cursor = page.nextCursor
  } while (cursor)
  return all
}

import { isHandcartError } from '@handcart/core'
import { type CatalogProductSummary, formatMoney } from '@handcart/core/storefront'
import { need, refusalOf, skip } from './check'
import type { Visit } from './visit'

const VERSIONS: Record<string, 'v1' | 'v3' | undefined> = { V1_CATALOG: 'v1', V3_CATALOG: 'v3' }

/** A V1 store always refuses a V3 read, while a V3 store may answer a V1 read. */
async function versionFromRead({ client }: Visit): Promise<'v1' | 'v3'> {
  const refusal = await refusalOf(client.productsV3.queryProducts().limit(1).find())
  if (!refusal) return 'v3'
  if (refusal.code === 'CATALOG_V1_SITE_CALLING_CATALOG_V3_API') return 'v1'
  throw refusal
}

export async function catalogVersion(visit: Visit): Promise<string> {
  const { client, found } = visit
  need(found.tokens, 'a visitor token')
  try {
    const { catalogVersion } = await client.catalogVersioning.getCatalogVersion()
    found.version = VERSIONS[catalogVersion]
    if (!found.version) throw new Error(`The site answers ${catalogVersion}. Add Wix Stores to it`)
    return found.version.toUpperCase()
  } catch (error) {
    if (!isHandcartError(error) || error.status !== 403) throw error
    found.version = await versionFromRead(visit)
    return `${found.version.toUpperCase()}, found by a read, as visitors may not ask`
  }
}

export async function productList({ catalog, found }: Visit): Promise<string> {
  need(found.tokens, 'a visitor token')
  const { items, nextCursor } = await catalog.listProducts()
  found.products = items
  const [first] = items
  if (!first) throw new Error('The store shows no products. Add a visible one')
  const price = formatMoney(first.price)
  return `${items.length}${nextCursor ? ' and more' : ''}, the first "${first.name}" at ${price}`
}

function firstProduct({ found }: Visit): CatalogProductSummary {
  return need(found.products?.[0], 'a product')
}

export function needVersion({ found }: Visit, version: 'v1' | 'v3'): void {
  if (need(found.version, 'the catalog version') !== version) {
    skip(`Catalog ${version.toUpperCase()} only`)
  }
}

/** Every request goes to one host without the header, so any that was served shows both. */
export async function oneHostWithoutTelemetry(visit: Visit): Promise<string> {
  firstProduct(visit)
  return 'the product list was served'
}

export async function postedQueries(visit: Visit): Promise<string> {
  firstProduct(visit)
  const { items } = await visit.catalog.listProducts({ limit: 1 })
  if (items.length !== 1) throw new Error(`A query for one product gave ${items.length}`)
  return 'the limit in the body applied'
}

export async function escapedPaths(visit: Visit): Promise<string> {
  const { id } = firstProduct(visit)
  const read = visit.catalog.getProduct({ id: `${id}?` })
  if (!(await refusalOf(read)) && (await read)) {
    throw new Error('A product id followed by an escaped "?" found the product')
  }
  return 'an escaped "?" stays part of the id'
}

export async function pathParametersOnce(visit: Visit): Promise<string> {
  const { id } = firstProduct(visit)
  const product = await visit.catalog.getProduct({ id })
  if (product?.id !== id) throw new Error('A listed product was not found by its id')
  return 'a product was read by its id'
}

export async function collectionsPrefix(visit: Visit): Promise<string> {
  needVersion(visit, 'v1')
  const { items } = await visit.client.collections.queryCollections().find()
  return `${items.length} read`
}

export async function categoriesFilter(visit: Visit): Promise<string> {
  needVersion(visit, 'v3')
  const { items } = await visit.client.categories.queryCategories().find()
  // Every store has the category of all products.
  if (!items.length) throw new Error('The filter matched no category')
  return `${items.length} read`
}

export async function notKeepsConditions(visit: Visit): Promise<string> {
  needVersion(visit, 'v1')
  const left = firstProduct(visit)
  const kept = need(visit.found.products?.[1], 'two products')
  const all = visit.client.products.queryProducts()
  const { items } = await all.in('id', [left.id, kept.id]).not(all.eq('id', left.id)).find()
  if (items.length !== 1 || items[0]?.id !== kept.id) {
    throw new Error('"Either of two products, but not the first" did not give the second alone')
  }
  return 'both conditions applied'
}

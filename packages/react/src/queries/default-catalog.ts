import type { AnyClient } from '@handcart/core'
import { type Catalog, createCatalog, type StoreCatalog } from '@handcart/core/storefront'
import { oncePer } from '../once'

/** One catalog per client, so that hooks and effects can depend on its identity. */
export const defaultCatalog = /* @__PURE__ */ oncePer((client: AnyClient) => createCatalog(client))

/** An app's own catalog may have only the basic reads. The client's catalog makes the others. */
export function completeCatalog(client: AnyClient, own?: Catalog): StoreCatalog {
  const fallback = defaultCatalog(client)
  if (!own) return fallback
  const given: Partial<StoreCatalog> = own
  const names = Object.keys(fallback) as (keyof StoreCatalog)[]
  if (names.every((name) => given[name])) return own as StoreCatalog
  const methods = names.map((name) => [name, given[name]?.bind(own) ?? fallback[name]])
  return Object.fromEntries(methods)
}

import type { AnyClient } from '@handcart/core'
import { createCatalog } from '@handcart/core/storefront'
import { oncePer } from '../once'

/** One catalog per client, so that hooks and effects can depend on its identity. */
export const defaultCatalog = /* @__PURE__ */ oncePer((client: AnyClient) => createCatalog(client))

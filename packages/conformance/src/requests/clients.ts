import { createClient, oauthStrategy } from '@handcart/core'
import * as ecom from '@handcart/core/ecom'
import * as identity from '@handcart/core/identity'
import * as merchant from '@handcart/core/merchant'
import * as redirects from '@handcart/core/redirects'
import * as stores from '@handcart/core/stores'
import * as wixCategories from '@wix/categories'
import * as wixEcom from '@wix/ecom'
import * as wixIdentity from '@wix/identity'
import * as wixMedia from '@wix/media'
import * as wixMembers from '@wix/members'
import * as wixRedirects from '@wix/redirects'
import * as wix from '@wix/sdk'
import * as wixStores from '@wix/stores'
import { namesakeOf } from '../namesakes'

export const ENTRIES = { ecom, stores, identity, redirects, merchant }
const NOT_MODULES = [
  'isBulkError',
  'keepCartV1',
  'linesToShip',
  'currencyDigits',
  'percentOff',
  'sumAmounts',
  'createCatalogManager',
  'createLoginFlow',
  'updateCurrentMember',
]

/** Found rather than listed, so that a new module is noticed. */
export const ourModules = Object.fromEntries(
  Object.values(ENTRIES)
    .flatMap(Object.entries)
    .filter(([name, value]) => typeof value === 'function' && !NOT_MODULES.includes(name)),
)

/** The official namesake of each of our modules. `authentication` is the identity package's. */
const namespaces = {
  ...wixMedia,
  ...wixMembers,
  ...wixEcom,
  ...wixStores,
  ...wixCategories,
  ...wixRedirects,
  ...wixIdentity,
}
export const officialModules = Object.fromEntries(
  Object.keys(ourModules)
    .map((name) => [name, namespaces[namesakeOf(name)]])
    .filter(([, module]) => module),
)

export const ourClient = (auth) => createClient({ auth, modules: ourModules })
export const officialClient = (auth) => wix.createClient({ auth, modules: officialModules })

/** Every method of every module, as `module.method`. */
export const ourMethods = Object.entries(ourModules).flatMap(([name, module]) => {
  const methods = ourClient(oauthStrategy({ clientId: 'client-1' })).use(module)
  return Object.keys(methods).map((method) => `${name}.${method}`)
})

/** The official SDK writes `id`, `createdDate` and `updatedDate` with a leading underscore. */
export function officialName(name: string): string {
  return /^(id|createdDate|updatedDate)$/.test(name) ? `_${name}` : name
}

/** An argument as the official SDK takes it. Ours takes the wire's names. */
export function inOfficialNames(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inOfficialNames)
  if (typeof value !== 'object' || value === null || value instanceof Date) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key === 'addressLine' ? 'addressLine1' : officialName(key),
      inOfficialNames(each),
    ]),
  )
}

import type { Context as HonoContext } from 'hono'
import { type Input, readInput } from '../kernel/body'
import { type Caller, isMerchant } from '../kernel/context'
import { applicationError, forbidden } from '../kernel/errors'
import type { Collection, Product } from './model'
import type { CatalogState } from './state'

/** An authenticated request to the catalog version that the site runs. */
export interface Call {
  caller: Caller
  input: Input
  /** A path parameter. */
  param(name: string): string
}

type Handler = (c: HonoContext) => Promise<Response>

export interface Endpoints {
  read(answer: (call: Call) => object): Handler
  /** For merchants only. Without a result, the answer is `{}`. */
  write(perform: (call: Call) => unknown): Handler
}

const WRONG_VERSION = {
  v1: [
    'CATALOG_V3_CALLING_CATALOG_V1_API',
    'This site runs Catalog V3, so it cannot use Catalog V1 endpoints.',
  ],
  v3: [
    'CATALOG_V1_SITE_CALLING_CATALOG_V3_API',
    'This site runs Catalog V1, so it cannot use Catalog V3 endpoints.',
  ],
} as const

export function endpointsOf({ context }: CatalogState, version: 'v1' | 'v3'): Endpoints {
  async function open(c: HonoContext, caller: Caller): Promise<Call> {
    // Guess: reads are refused too. There is a report of V1 reads still answering on a V3 site.
    if (context.settings.catalog !== version) {
      const [code, description] = WRONG_VERSION[version]
      throw applicationError(428, code, description)
    }
    return { caller, input: await readInput(c), param: (name) => c.req.param(name) ?? '' }
  }
  return {
    read: (answer) => async (c) => c.json(answer(await open(c, context.authenticate(c)))),
    write: (perform) => async (c) =>
      c.json(perform(await open(c, context.requireMerchant(c))) ?? {}),
  }
}

export function requireMerchantFor(caller: Caller, what: string): void {
  if (!isMerchant(caller)) throw forbidden(`Only the merchant may read ${what}.`)
}

export function isVisible(row: { visible: boolean }): boolean {
  return row.visible
}

/** Guess: a merchant's queries include hidden rows without being asked to. */
export function shownTo(caller: Caller): typeof isVisible | undefined {
  return isMerchant(caller) ? undefined : isVisible
}

type Kind = 'product' | 'collection' | 'category' | 'variant' | 'inventory item'

/** Throws 404 if there is no such row, or if it is hidden from this caller. */
export function found<Row extends { visible: boolean }>(
  row: Row | undefined,
  caller: Caller,
  kind: Kind,
  key: string,
): Row {
  if (row && (row.visible || isMerchant(caller))) return row
  throw notFound(kind, key)
}

/** Guess: the codes. */
export function notFound(kind: Kind, key: string): Error {
  return applicationError(
    404,
    `${kind.toUpperCase().replace(' ', '_')}_NOT_FOUND`,
    `The ${kind} "${key}" was not found.`,
  )
}

export function productAt(state: CatalogState, { caller, param }: Call): Product {
  return found(state.products.get(param('id')), caller, 'product', param('id'))
}

export function collectionAt(state: CatalogState, { caller, param }: Call): Collection {
  return found(state.collections.get(param('id')), caller, 'collection', param('id'))
}

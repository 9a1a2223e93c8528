import type { Context as HonoContext } from 'hono'
import { type Input, readInput } from '../kernel/body'
import { type Caller, isMerchant } from '../kernel/context'
import { applicationError, forbidden, plainError } from '../kernel/errors'
import { type Locale, readLocale } from '../kernel/locale'
import type { Collection, Product } from './model'
import type { CatalogState } from './state'

/** An authenticated request to the catalog version that the site runs. */
export interface Call {
  caller: Caller
  input: Input
  locale: Locale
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

/** `version` is the one that a site must run to be answered. */
export function endpointsOf(
  { context, jobs, lag }: CatalogState,
  version: 'v1' | 'v3' | 'either',
): Endpoints {
  async function open(c: HonoContext, caller: Caller): Promise<Call> {
    if (version !== 'either' && context.settings.catalog !== version) {
      const [code, description] = WRONG_VERSION[version]
      throw applicationError(428, code, description)
    }
    jobs.settle()
    const locale = readLocale(c, context.settings.currency)
    return { caller, locale, input: await readInput(c), param: (name) => c.req.param(name) ?? '' }
  }
  return {
    read: (answer) => async (c) => c.json(answer(await open(c, context.authenticate(c)))),
    write: (perform) => async (c) => {
      const call = await open(c, context.requireMerchant(c))
      return c.json((await lag.behind(() => perform(call))) ?? {})
    },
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

export function nameIn({ language }: Pick<Locale, 'language'>, row: Product | Collection): string {
  return row.translations?.[language] ?? row.name
}

/** Throws 404 if there is no such row, or if it is hidden from this caller. */
export function found<Row extends { visible: boolean }>(
  row: Row | undefined,
  caller: Caller,
  kind: string,
  key: string,
): Row {
  if (row && (row.visible || isMerchant(caller))) return row
  throw notFound(kind, key)
}

/**
 * A missing collection has no application error. Guess: the codes for a missing product, category,
 * variant or other row are made up.
 */
export function notFound(kind: string, key: string): Error {
  const message = `The ${kind} "${key}" was not found.`
  if (kind === 'collection') return plainError(404, message)
  return applicationError(404, `${kind.toUpperCase().replace(' ', '_')}_NOT_FOUND`, message)
}

export function productAt(
  { products }: Pick<CatalogState, 'products'>,
  { caller, param }: Call,
): Product {
  return found(products.get(param('id')), caller, 'product', param('id'))
}

export function collectionAt(
  { collections }: Pick<CatalogState, 'collections'>,
  { caller, param }: Call,
): Collection {
  return found(collections.get(param('id')), caller, 'collection', param('id'))
}

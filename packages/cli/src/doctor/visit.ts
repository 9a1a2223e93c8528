import {
  type Client,
  createClient,
  memoryStorage,
  type OAuthSession,
  oauthStrategy,
  type Tokens,
} from '@handcart/core'
import { cartV2, currentCart, currentCartV2 } from '@handcart/core/ecom'
import { authentication, signIn, verification } from '@handcart/core/identity'
import { redirects } from '@handcart/core/redirects'
import {
  type CartStore,
  type Catalog,
  type CatalogProductSummary,
  createCartStore,
  createCatalog,
  type ProductCartItem,
} from '@handcart/core/storefront'
import {
  catalogVersioning,
  categories,
  collections,
  products,
  productsV3,
} from '@handcart/core/stores'
import type { Target } from './target'

export const TIMEOUT_MS = 15_000

const modules = {
  authentication,
  cartV2,
  catalogVersioning,
  categories,
  collections,
  currentCart,
  currentCartV2,
  products,
  productsV3,
  redirects,
  signIn,
  verification,
}

/** What the checks so far have found, for the later ones. */
export interface Findings {
  tokens?: Tokens
  version?: 'v1' | 'v3'
  products?: CatalogProductSummary[]
  /** Set before an add, which may take effect although its answer is lost. */
  mayHaveCart?: true
  /** What the cart took. */
  item?: ProductCartItem
  lineId?: string
  /** Carts that the cleanup may have to delete by id. */
  cartIds: Set<string>
  checkoutError?: unknown
  checkoutMade?: true
}

/** One new visitor's trip through the store. */
export interface Visit {
  target: Target
  client: Client<typeof modules, OAuthSession>
  catalog: Catalog
  cart: CartStore
  found: Findings
  /** The status of each answer so far, retried attempts included. */
  statuses: (number | undefined)[]
}

export function startVisit(target: Target): Visit {
  const statuses: Visit['statuses'] = []
  const client = createClient({
    auth: oauthStrategy({ clientId: target.clientId, storage: memoryStorage() }),
    modules,
    baseUrl: target.baseUrl,
    timeoutMs: TIMEOUT_MS,
    onResponse: ({ status }) => statuses.push(status),
  })
  const [catalog, cart] = [createCatalog(client), createCartStore(client)]
  return { target, client, catalog, cart, found: { cartIds: new Set() }, statuses }
}

/**
 * Renews a refresh token in a session of its own. The answers' statuses tell a renewal from
 * the new visitor that stands in for a refused token.
 */
export async function renew(
  { client, target, statuses }: Visit,
  refreshToken: Tokens['refreshToken'],
): Promise<{ tokens: Tokens; answers: Visit['statuses'] }> {
  const stale = { accessToken: { value: '', expiresAt: 0 }, refreshToken }
  const { auth } = client.withAuth(oauthStrategy({ clientId: target.clientId, tokens: stale }))
  const before = statuses.length
  return { tokens: await auth.ensureTokens(), answers: statuses.slice(before) }
}

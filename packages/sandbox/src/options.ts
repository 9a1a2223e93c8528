import type { ProductDraft, SandboxPicture } from './catalog/drafts/types'
import { type CatalogSwitches, catalogDefaults, type Quirks } from './catalog/quirks'
import { type CommerceSwitches, commerceDefaults } from './commerce/switches'

/** How many requests the sandbox answers in a window of time before it answers 429. */
export interface RateLimit {
  requests: number
  /** Length of the window, in milliseconds on the sandbox clock. */
  perMs: number
}

/** Real milliseconds to wait before answering, fixed or chosen per request. */
export type Latency = number | ((request: { method: string; path: string }) => number)

/** Behaviour that `sandbox.configure()` can change while the sandbox runs. */
export interface SandboxSwitches extends CatalogSwitches, CommerceSwitches {
  /**
   * The exact URLs that a login may return to, custom schemes included. Default: any on loopback or
   * `https://shop.example`.
   */
  redirectUris?: string[]
  /**
   * The hosts that checkout, logout and other flows may return to. Any other shows a 403 page as
   * the shopper leaves the hosted page. Default: loopback and `shop.example`.
   */
  redirectDomains?: string[]
  /** `false` removes every Cart V1 and Checkout V1 path (404). Default `true`. */
  cartV1?: boolean
  /** `true` merges a guest's cart into the member's at sign-in. Default `false`. */
  mergeCartsAtLogin?: boolean
  /** `false` answers 403 when a shopper asks for the catalog version. Default `true`. */
  visitorsReadCatalogVersion?: boolean
  /** `false` answers 403 when a shopper reads Catalog V3's inventory items. Default `true`. */
  shoppersReadInventory?: boolean
  /** `false` leaves hidden products out of a merchant's V1 `queryProducts`. Default `true`. */
  platformizedListsHidden?: boolean
  /** `false` answers 403 when a guest reads an order that they placed. Default `true`. */
  guestsReadOrders?: boolean
  /** `true` gives a new refresh token at each refresh. Old ones stay valid. Default `false`. */
  rotateRefreshTokens?: boolean
  /** `false` fails every redirect session with 500 `No Public URL Found`. Default `true`. */
  published?: boolean
  /** `true` makes new members confirm a code sent to the mailbox. Default `false`. */
  emailVerification?: boolean
  /** `true` holds new members until `sandbox.members.approve()`. Default `false`. */
  ownerApproval?: boolean
  /**
   * `true` refuses register and login calls that carry no captcha token. Any token passes but
   * `'invalid'`, and the hosted pages ask for none. Default `false`.
   */
  captcha?: boolean
  /** `true` asks for a code from the mailbox after the password. Default `false`. */
  secondFactor?: boolean
  /**
   * `{ requests, perMs }`, past which calls get 429. Pages and pictures do not count. Default: no
   * limit.
   */
  rateLimit?: RateLimit
  /**
   * A real delay before each request: milliseconds, or `({ method, path }) => ms`. A request that is
   * aborted meanwhile has no effect. Default 0.
   */
  latency?: Latency
}

export interface SandboxOptions extends SandboxSwitches {
  /**
   * The catalog version, `'v1'` or `'v3'`. Calls for the other get 428, except that V1 reads work on
   * a V3 store, as they do on live ones. Default `'v3'`.
   */
  catalog?: 'v1' | 'v3'
  /** How many sample products, up to 1,000,000. Those past 24 are generated. Default 24. */
  productCount?: number
  /**
   * Product drafts, in place of `productCount`. The store holds them, the categories that they name,
   * and nothing else. Default: the sample products.
   */
  products?: readonly ProductDraft[]
  /** Media library files as `{ id, name, type, bytes }`, for `products` to name. Default: none. */
  pictures?: readonly SandboxPicture[]
  /** ISO 4217 code of the store's currency. Default `'USD'`, or the one that `products` name. */
  currency?: string
  /**
   * The RSA key that signs webhooks and plugin calls, as PKCS #8 PEM, so that `publicKey` stays the
   * same after a restart. Default: a new one in each process.
   */
  privateKey?: string
}

type WithoutDefault =
  | 'productCount'
  | 'products'
  | 'pictures'
  | 'privateKey'
  | 'redirectUris'
  | 'redirectDomains'
  | 'rateLimit'
  | 'deliveryCountries'
  | keyof Quirks

/** The options with their defaults filled in. */
export type Settings = Required<Omit<SandboxOptions, WithoutDefault>> &
  Pick<SandboxOptions, WithoutDefault>

export const defaultSettings: Readonly<Settings> = {
  catalog: 'v3',
  currency: 'USD',
  cartV1: true,
  mergeCartsAtLogin: false,
  visitorsReadCatalogVersion: true,
  shoppersReadInventory: true,
  platformizedListsHidden: true,
  guestsReadOrders: true,
  rotateRefreshTokens: false,
  published: true,
  emailVerification: false,
  ownerApproval: false,
  captcha: false,
  secondFactor: false,
  latency: 0,
  ...catalogDefaults,
  ...commerceDefaults,
}

import type { ProductDraft } from './catalog/drafts/types'
import type { SandboxPicture } from './catalog/given-pictures'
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
  /** Exact URLs that a sign-in may return to. Default: any on loopback or `https://shop.example`. */
  redirectUris?: string[]
  /** Hosts that other hosted flows may return to. Default: loopback and `shop.example`. */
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
  /** `true` makes each refresh answer with a new refresh token. Default `false`. */
  rotateRefreshTokens?: boolean
  /** `false` fails every redirect session, as an unpublished site does. Default `true`. */
  published?: boolean
  /** `true` makes new members confirm a code sent to the mailbox. Default `false`. */
  emailVerification?: boolean
  /** `true` holds new members until `sandbox.members.approve()`. Default `false`. */
  ownerApproval?: boolean
  /** `true` refuses register and login calls that carry no captcha token. Default `false`. */
  captcha?: boolean
  /** `true` asks for a code from the mailbox after the password. Default `false`. */
  secondFactor?: boolean
  /** Default: no limit. */
  rateLimit?: RateLimit
  /** Default: 0. */
  latency?: Latency
}

export interface SandboxOptions extends SandboxSwitches {
  /** The catalog version that the site runs. Default `'v3'`. */
  catalog?: 'v1' | 'v3'
  /** How many products to seed. Default: the built-in range, which generated products extend. */
  productCount?: number
  /** The store then holds these products, the categories that they name, and nothing else. */
  products?: readonly ProductDraft[]
  /** Picture files for `products` to name. Default: none. */
  pictures?: readonly SandboxPicture[]
  /** ISO 4217 code of the store's currency. Default `'USD'`. */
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

import type { CatalogStore } from '../catalog/store-types'
import type { Input } from '../kernel/body'
import { type Caller, type Context, isMerchant } from '../kernel/context'
import type { Cart } from './cart/model'
import type { Ledger, Order } from './orders/model'
import { createPlugins, type Plugins } from './plugins/registry'
import { type Currency, createCurrency } from './pricing/money'
import { createGiftCard, type GiftCard } from './pricing/offers'

/** The state that carts, checkouts and orders share. */
export interface Shop {
  context: Context
  catalog: CatalogStore
  currency: Currency
  giftCard: GiftCard
  plugins: Plugins
  /** By id, ordered ones included. */
  carts: Map<string, Cart>
  /** The id of each owner's current cart. */
  currentCartIds: Map<string, string>
  /** V1 checkouts, by id. */
  checkouts: Map<string, Cart>
  /** By id, oldest first. */
  orders: Map<string, Order>
  /** By the id of their order. */
  ledgers: Map<string, Ledger>
}

const GIFT_CARD_BALANCE = 25

export function createShop(context: Context, catalog: CatalogStore): Shop {
  const currency = createCurrency(context.settings.currency)
  return {
    context,
    catalog,
    currency,
    giftCard: createGiftCard(currency.fromNumber(GIFT_CARD_BALANCE)),
    plugins: createPlugins(context.settings.privateKey),
    carts: new Map(),
    currentCartIds: new Map(),
    checkouts: new Map(),
    orders: new Map(),
    ledgers: new Map(),
  }
}

/** The cart, unless it is another shopper's. */
export function visibleTo(caller: Caller, cart: Cart | undefined): Cart | undefined {
  // Guess: to anyone but its owner and the merchant, a cart or checkout does not exist.
  return isMerchant(caller) || cart?.owner.id === caller.id ? cart : undefined
}

/** One cart call: checks its input and changes a draft of the cart, or throws. */
export type Edit = (shop: Shop, draft: Cart, input: Input, caller: Caller) => void

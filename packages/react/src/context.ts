import { type AnyClient, HandcartError, type SessionSnapshot } from '@handcart/core'
import type { CartStore, Catalog } from '@handcart/core/storefront'
import { createContext, useContext } from 'react'
import { oncePer } from './once'

/** What the provider hands to the hooks. */
export interface HandcartSettings {
  /** Any client. The hooks bind the modules that they need. */
  client: AnyClient
  /** Defaults to `createCartStore(client)`. */
  cart?: CartStore
  /** Defaults to `createCatalog(client)`. */
  catalog?: Catalog
  /** The locale of `<Price>`. Defaults to the client's `language`, and then to the browser's. */
  locale?: string
  /** A server's `client.auth.getSnapshot()`, shown until the browser has read the session. */
  initialSession?: SessionSnapshot
  /** Opens a hosted page where there is no `location`, as in React Native. */
  navigate?: (url: string) => unknown
}

const contextOf = /* @__PURE__ */ oncePer(
  (create: typeof createContext) => create<HandcartSettings | undefined>(undefined),
  'context',
)

/** One context for each copy of React, however many copies of this package are loaded. */
export const HandcartContext = /* @__PURE__ */ contextOf(createContext)

export function useSettings(): HandcartSettings {
  const settings = useContext(HandcartContext)
  if (!settings?.client) {
    throw new HandcartError(
      'usage',
      'This hook needs a <HandcartProvider client={…}> above it, or for the cart a <CartProvider>',
    )
  }
  return settings
}

/** The provider's client. Name its type to reach its modules: `useClient<typeof client>()`. */
export function useClient<Client extends AnyClient = AnyClient>(): Client {
  return useSettings().client as Client
}

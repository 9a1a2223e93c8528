import { HandcartError } from '@handcart/core'
import { type ReactElement, type ReactNode, useMemo } from 'react'
import { HandcartContext, type HandcartSettings } from '../context'

export interface CartProviderProps extends HandcartSettings {
  children?: ReactNode
}

/**
 * Gives a client to `useCart`, `useCheckout` and the other hooks that cache nothing, without
 * bringing TanStack Query into the bundle. `HandcartProvider` does all that this does.
 *
 * @example
 * ```tsx
 * root.render(<CartProvider client={client}><MiniCart /></CartProvider>)
 * ```
 */
export function CartProvider(props: CartProviderProps): ReactElement {
  const { client, cart, catalog, locale, initialSession, navigate, children } = props
  if (!client?.use) throw new HandcartError('usage', 'The client prop must come from createClient')
  const settings = useMemo(
    () => ({ client, cart, catalog, locale, initialSession, navigate }),
    [client, cart, catalog, locale, initialSession, navigate],
  )
  return <HandcartContext.Provider value={settings}>{children}</HandcartContext.Provider>
}

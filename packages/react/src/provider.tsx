import { QueryClient, QueryClientContext, QueryClientProvider } from '@tanstack/react-query'
import { type ReactElement, type ReactNode, useContext, useEffect, useState } from 'react'
import { CartProvider } from './cart/cart-provider'
import type { HandcartSettings } from './context'
import { forgetOtherShoppers } from './session/forget-other-shoppers'

export interface HandcartProviderProps extends HandcartSettings {
  children?: ReactNode
}

/**
 * Gives the hooks below it a client. Reads go into the app's `QueryClient` if one is provided
 * above, and otherwise into one of the provider's own.
 *
 * @example
 * ```tsx
 * const client = createClient({ auth: oauthStrategy({ clientId }) })
 * root.render(<HandcartProvider client={client}><Shop /></HandcartProvider>)
 * ```
 */
export function HandcartProvider(props: HandcartProviderProps): ReactElement {
  const { client } = props
  // Per provider and not per client, as a server shares one client between requests.
  const [ownQueries] = useState(() => new QueryClient())
  const queries = useContext(QueryClientContext) ?? ownQueries
  useEffect(() => forgetOtherShoppers(client, queries), [client, queries])

  return (
    <QueryClientProvider client={queries}>
      <CartProvider {...props} />
    </QueryClientProvider>
  )
}

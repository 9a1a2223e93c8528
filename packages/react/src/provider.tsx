import { HandcartError } from '@handcart/core'
import { QueryClient, QueryClientContext, QueryClientProvider } from '@tanstack/react-query'
import { type ReactElement, type ReactNode, useContext, useEffect, useMemo, useState } from 'react'
import { HandcartContext, type HandcartSettings } from './context'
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
  const { client, cart, catalog, locale, initialSession, navigate, children } = props
  if (!client?.use) throw new HandcartError('usage', 'The client prop must come from createClient')
  const settings = useMemo(
    () => ({ client, cart, catalog, locale, initialSession, navigate }),
    [client, cart, catalog, locale, initialSession, navigate],
  )
  // Per provider and not per client, as a server shares one client between requests.
  const [ownQueries] = useState(() => new QueryClient())
  const queries = useContext(QueryClientContext) ?? ownQueries
  useEffect(() => forgetOtherShoppers(client, queries), [client, queries])

  return (
    <QueryClientProvider client={queries}>
      <HandcartContext.Provider value={settings}>{children}</HandcartContext.Provider>
    </QueryClientProvider>
  )
}

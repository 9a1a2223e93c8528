'use client'

import { createClient, type SessionSnapshot, serverSessionStrategy } from '@handcart/core'
import { HandcartProvider } from '@handcart/react'
import { type ReactElement, type ReactNode, useState } from 'react'

interface ProvidersProps {
  clientId: string
  baseUrl?: string
  session: SessionSnapshot
  children: ReactNode
}

export function Providers({ clientId, baseUrl, session, children }: ProvidersProps): ReactElement {
  // In state and not in the module, because the server renders this too, for every shopper.
  const [client] = useState(() =>
    createClient({ auth: serverSessionStrategy({ url: '/api/session', clientId }), baseUrl }),
  )
  return (
    <HandcartProvider client={client} initialSession={session} locale="en-US">
      {children}
    </HandcartProvider>
  )
}

'use client'

import { createClient, type SessionSnapshot, serverSessionStrategy } from '@handcart/core'
import { HandcartProvider, useMemberChange } from '@handcart/react'
import { useRouter } from 'next/navigation'
import { type ReactElement, type ReactNode, useState } from 'react'
import { SITE } from '../lib/site'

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
    <HandcartProvider client={client} initialSession={session} locale={SITE.locale}>
      <RefreshOnMemberChange />
      {children}
    </HandcartProvider>
  )
}

/** Renders the page again after a login or logout in any tab, and empties Next's cache for Back. */
function RefreshOnMemberChange(): null {
  useMemberChange(useRouter().refresh)
  return null
}

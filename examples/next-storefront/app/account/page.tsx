import { members } from '@handcart/core/identity'
import { receiptsQuery } from '@handcart/react/queries'
import { dehydrate, HydrationBoundary, QueryClient } from '@tanstack/react-query'
import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { OrderHistory } from '../../components/order-history'
import { Problem } from '../../components/problem'
import { getShopper } from '../../lib/shopper'

export const metadata: Metadata = { title: 'Account' }

interface AccountPageProps {
  searchParams: Promise<{ login_error?: string | string[] }>
}

/** `Providers` has this rendered again when the member changes. */
export default async function AccountPage(props: AccountPageProps): Promise<ReactElement> {
  const { login_error } = await props.searchParams
  const shopper = await getShopper()
  if (!shopper.auth.getSnapshot().loggedIn) return <LoginPrompt error={login_error} />

  try {
    const queries = new QueryClient()
    const [member] = await Promise.all([
      shopper.use(members).getCurrentMember({ fieldsets: ['FULL'] }),
      queries.fetchInfiniteQuery(receiptsQuery(shopper)),
    ])
    return (
      <section className="narrow">
        <h1>Your account</h1>
        <p className="muted">Logged in as {member.loginEmail}</p>
        <HydrationBoundary state={dehydrate(queries)}>
          <OrderHistory />
        </HydrationBoundary>
      </section>
    )
  } catch (error) {
    // Only a call finds out that Wix has revoked the member's tokens.
    if (!shopper.auth.getSnapshot().loggedIn) return <LoginPrompt />
    throw error
  }
}

function LoginPrompt({ error }: { error?: unknown }): ReactElement {
  return (
    <section className="narrow">
      <h1>Your account</h1>
      <Problem error={error} />
      <p>
        <a href="/api/session?action=login&returnTo=/account">Log in</a> to see your orders.
      </p>
    </section>
  )
}

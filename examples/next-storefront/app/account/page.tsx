import { orders } from '@handcart/core/ecom'
import { members } from '@handcart/core/identity'
import type { Metadata } from 'next'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { OrderRow } from '../../components/order-row'
import { Problem } from '../../components/problem'
import { getShopper } from '../../lib/shopper'

export const metadata: Metadata = { title: 'Account' }

interface AccountPageProps {
  searchParams: Promise<{ cursor?: string | string[]; login_error?: string | string[] }>
}

/** Rendered on the server alone. `Providers` has it rendered again when the member changes. */
export default async function AccountPage({
  searchParams,
}: AccountPageProps): Promise<ReactElement> {
  const { cursor, login_error } = await searchParams
  const shopper = await getShopper()
  if (!shopper.auth.getSnapshot().loggedIn) return <LoginPrompt error={login_error} />

  try {
    const [member, { orders: page = [], metadata }] = await Promise.all([
      shopper.use(members).getCurrentMember({ fieldsets: ['FULL'] }),
      shopper.use(orders).searchOrders({
        // A cursor holds the order of its list.
        sort: cursor ? undefined : [{ fieldName: 'createdDate', order: 'DESC' }],
        cursorPaging: { limit: 20, cursor: cursor?.toString() },
      }),
    ])
    const older = metadata?.hasNext !== false && metadata?.cursors?.next
    return (
      <section className="narrow">
        <h1>Your account</h1>
        <p>Logged in as {member.loginEmail}</p>
        {!cursor && !page.length && <p>No orders yet.</p>}
        <ul className="rows">
          {page.map((order) => (
            <OrderRow key={order.id} order={order} />
          ))}
        </ul>
        <nav aria-label="Orders">
          {cursor && <Link href="/account">Newest orders</Link>}
          {older && <Link href={{ query: { cursor: older } }}>Older orders</Link>}
        </nav>
      </section>
    )
  } catch (error) {
    // Only a call finds out that the platform has revoked the member's tokens.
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

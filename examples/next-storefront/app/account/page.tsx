import { orders } from '@handcart/core/ecom'
import { members } from '@handcart/core/identity'
import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactElement } from 'react'
import { getShopper } from '../../lib/shopper'

export const metadata: Metadata = { title: 'Account' }

/** Rendered on the server alone: nothing here changes while the shopper looks at it. */
export default async function AccountPage(): Promise<ReactElement> {
  const shopper = await getShopper()
  if (!shopper.auth.getSnapshot().loggedIn) redirect('/')
  const [member, { orders: recent = [] }] = await Promise.all([
    shopper.use(members).getCurrentMember({ fieldsets: ['FULL'] }),
    shopper.use(orders).searchOrders({ sort: [{ fieldName: 'createdDate', order: 'DESC' }] }),
  ])

  return (
    <section className="narrow">
      <h1>Your account</h1>
      <p>Logged in as {member.loginEmail}</p>
      {recent.length === 0 && <p>No orders yet.</p>}
      <ul className="rows">
        {recent.map(({ id, number, lineItems = [], priceSummary }) => (
          <li key={id}>
            <div>
              <h2>Order {number}</h2>
              <p>{lineItems.map(({ productName }) => productName?.original).join(', ')}</p>
            </div>
            <span>{priceSummary?.total?.formattedAmount}</span>
          </li>
        ))}
      </ul>
    </section>
  )
}

import { useAuth, useMember, useOrders } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link, Redirect } from 'wouter'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Failure } from '../ui/failure'
import { Loading, Message } from '../ui/message'
import { useTitle } from '../ui/use-title'
import { OrderCard } from './order-card'
import { ProfileForm } from './profile-form'

function Orders(): ReactElement {
  const { data: orders, error, ...pages } = useOrders({ limit: 10 })

  if (!orders) {
    if (!error) return <Loading>Loading your orders…</Loading>
    return <Failure as="h3" title="Your orders did not load" error={error} />
  }
  if (!orders.length) {
    return (
      <Message as="h3" icon="bag" title="No orders yet">
        <Link href="/" className="button secondary">
          Browse the shop
        </Link>
      </Message>
    )
  }
  return (
    <div className="stack">
      {orders.map((order) => (
        <OrderCard key={order.id} order={order} as="h3" />
      ))}
      <Alert error={error} />
      {pages.hasNextPage && (
        <Button
          className="button secondary"
          inactive={pages.isFetchingNextPage}
          onClick={() => pages.fetchNextPage()}
        >
          Show older orders
        </Button>
      )}
    </div>
  )
}

export function AccountPage(): ReactElement {
  useTitle('Your account')
  const { status, pending, logout } = useAuth()
  const { data: member, error } = useMember()
  const name = member?.contact?.firstName || member?.profile?.nickname

  if (status === 'loading') return <Loading>Loading your account…</Loading>
  if (status !== 'member') {
    return pending ? <Loading>Logging out…</Loading> : <Redirect to="/login" replace />
  }
  return (
    <div className="narrow wide">
      <div className="account-head">
        <div>
          <h1>{name ? `Hello, ${name}` : 'Your account'}</h1>
          <p className="lead">{member?.loginEmail}</p>
        </div>
        <Button className="button secondary" onClick={() => logout(`${location.origin}/`)}>
          Log out
        </Button>
      </div>
      {!member && error ? (
        <Failure title="Your account did not load" error={error} />
      ) : (
        <>
          <details className="fold">
            <summary>Your details</summary>
            {member && <ProfileForm key={member.id} member={member} />}
          </details>
          <h2>Your orders</h2>
          <Orders />
        </>
      )}
    </div>
  )
}

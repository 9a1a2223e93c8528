import { useAuth, useMember } from '@handcart/react'
import type { ReactElement } from 'react'
import { Redirect } from 'wouter'
import { OrderHistory } from '../orders/order-history'
import { Button } from '../ui/button'
import { Failure } from '../ui/failure'
import { Loading } from '../ui/message'
import { useTitle } from '../ui/use-title'
import { ProfileForm } from './profile-form'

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
          <OrderHistory />
        </>
      )}
    </div>
  )
}

import { useLoginCallback } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link, Redirect } from 'wouter'
import { Alert } from '../ui/alert'
import { Loading, Message } from '../ui/message'
import { useTitle } from '../ui/use-title'

export function CallbackPage(): ReactElement {
  useTitle('Logging in')
  const { status, returnTo, error } = useLoginCallback()

  if (status === 'pending') return <Loading>Logging you in…</Loading>
  if (status === 'success') return <Redirect to={returnTo} replace />
  return (
    <Message as="h1" icon="warning" title="We could not log you in">
      <Alert error={error} className="reason" />
      <Link href="/login" className="button">
        Try again
      </Link>
    </Message>
  )
}

import { useCart } from '@handcart/react'
import { useQueryClient } from '@tanstack/react-query'
import type { ReactElement } from 'react'
import { Alert } from './alert'
import { Button } from './button'
import { Message, type MessageProps } from './message'

interface FailureProps extends Pick<MessageProps, 'title' | 'as'> {
  error: unknown
}

/** Stands in for content that did not load. An outage fails several reads, so it retries them all. */
export function Failure({ error, ...heading }: FailureProps): ReactElement {
  const queries = useQueryClient()
  const { status, refresh } = useCart()

  function retry(): void {
    queries.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' })
    // Another failure shows as the cart's `error`.
    if (status === 'error') refresh().catch(() => {})
  }

  return (
    <Message icon="warning" {...heading}>
      <Alert error={error} className="reason" />
      <Button className="button secondary" onClick={retry}>
        Try again
      </Button>
    </Message>
  )
}

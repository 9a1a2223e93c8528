import { useReceipts } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Failure } from '../ui/failure'
import { Loading, Message } from '../ui/message'
import { ReceiptCard } from './receipt-card'

export function OrderHistory(): ReactElement {
  const { data: receipts, error, ...pages } = useReceipts({ limit: 10 })

  if (!receipts) {
    if (!error) return <Loading>Loading your orders…</Loading>
    return <Failure as="h3" title="Your orders did not load" error={error} />
  }
  if (!receipts.length) {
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
      {receipts.map((receipt) => (
        <ReceiptCard key={receipt.id} receipt={receipt} as="h3" />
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

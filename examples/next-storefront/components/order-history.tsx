'use client'

import { useReceipts } from '@handcart/react'
import type { ReactElement } from 'react'
import { OrderReceipt } from './order-receipt'
import { Problem } from './problem'

/** Starts from the server's read. The hook reads again on Back, where Next shows a kept page. */
export function OrderHistory(): ReactElement {
  const { data: receipts, error, hasNextPage, fetchNextPage, isFetchingNextPage } = useReceipts()
  return (
    <>
      {receipts?.length === 0 && <p>No orders yet.</p>}
      {receipts?.map((receipt) => (
        <OrderReceipt key={receipt.id} receipt={receipt} />
      ))}
      <Problem error={error} />
      {hasNextPage && (
        <button
          type="button"
          className="secondary"
          disabled={isFetchingNextPage}
          onClick={() => fetchNextPage()}
        >
          Older orders
        </button>
      )}
    </>
  )
}

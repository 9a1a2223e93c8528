'use client'

import type { ReceiptStatus } from '@handcart/core/storefront'
import { useReceipt } from '@handcart/react'
import type { ReactElement } from 'react'
import { OrderReceipt } from './order-receipt'
import { Problem } from './problem'

const UNCONFIRMED: ReceiptStatus[] = ['pending', 'declined', 'canceled', 'refunded']

/** Anyone can open this URL, so only an order that Wix gives this shopper is confirmed. */
export function OrderConfirmation({ orderId }: { orderId?: string }): ReactElement {
  const { data: receipt, error, isPending } = useReceipt(orderId)
  if (isPending) return <h1>One moment…</h1>
  if (!receipt) {
    return (
      <>
        <h1>Thank you for visiting</h1>
        <p>We cannot show an order here. If you have just placed one, check your e-mail for it.</p>
        <Problem error={error} />
      </>
    )
  }
  return (
    <>
      <h1>{UNCONFIRMED.includes(receipt.status) ? 'Your order' : 'Thank you for your order'}</h1>
      <OrderReceipt receipt={receipt} />
    </>
  )
}
